package observe_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"playlark/interp"
	"playlark/interp/internal/inside"
	"playlark/interp/internal/observe"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
	"playlark/scripts"
)

// The observer reads the true g for speed. This holds it to the mask that a script's bot gets.
func TestTheTrueStateShowsNoMoreThanItsMaskedCopy(t *testing.T) {
	mains, _ := fs.Glob(scripts.Files, "*/game.star")
	for _, main := range mains {
		t.Run(path.Dir(main), func(t *testing.T) {
			t.Parallel()
			game, err := interp.LoadFS(scripts.Files, path.Dir(main), interp.Options{})
			if err != nil {
				t.Fatal(err)
			}
			runner, _ := game.NewRunner(0)
			var seasoned observe.Observer
			enough := errors.New("enough")
			runner.Decide = func(d *interp.Decision) error {
				if runner.Answers() > 800 {
					return enough
				} else if runner.Answers()%7 > 0 {
					return nil
				}
				asked := inside.Open(d)
				m, masked := asked.Machine, *asked.Question
				mask := value.NewMask(m.Rules.Constants, seat.Only(d.Seat()))
				masked.About = mask.Copy(masked.About)
				want := new(observe.Observer).Look(m.Rules, m.Seats, mask.Copy(asked.G).(*value.Record), &masked)
				if got := seasoned.Look(m.Rules, m.Seats, asked.G, asked.Question); len(got) == 0 || !slices.Equal(got, want) {
					t.Fatalf("after %d answers it finds %d features in g, and %d in the masked copy", runner.Answers(), len(got), len(want))
				}
				return nil
			}
			if _, err := runner.Play(3); err != nil && err != enough {
				t.Fatal(err)
			}
		})
	}
}

// lookAt plays a script of one question, and returns its features, and those of its options with their sorts, by label.
func lookAt(t *testing.T, script string) (state []observe.Feature, options map[string][]observe.Feature, bySort map[observe.Sort][]string) {
	game, err := interp.LoadFS(fstest.MapFS{"small/game.star": {Data: []byte(script)}}, "small", interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	options, bySort = map[string][]observe.Feature{}, map[observe.Sort][]string{}
	runner, _ := game.NewRunner(0)
	runner.Decide = func(d *interp.Decision) error {
		var o observe.Observer
		asked := inside.Open(d)
		state = slices.Clone(o.Look(asked.Machine.Rules, asked.Machine.Seats, asked.G, asked.Question))
		labels, err := d.Labels()
		for i, label := range labels {
			features, sort := o.Option(asked.Question.Space.Option(i), "")
			options[label], bySort[sort] = slices.Clone(features), append(bySort[sort], label)
		}
		return err
	}
	if _, err := runner.Play(1); err != nil {
		t.Fatal(err)
	}
	return state, options, bySort
}

// placementFeatures returns what a learned bot sees of each placement of a straight road beside a first one.
func placementFeatures(t *testing.T, first string) map[string][]observe.Feature {
	state, seen, _ := lookAt(t, `
ROAD = record(name = "Road", sides = "road field road field")
def turn(g):
    g.map = tile_board()
    g.map.place(ROAD, "`+first+`")
    ask("p1", "Where?", g.map.placements(ROAD))
    end()
game(name = "Roads", players = 1, start = turn)`)
	seen["the board"] = state
	return seen
}

func TestAPlacementIsSeenByWhatItJoinsAndNotByItsCell(t *testing.T) {
	here, there := placementFeatures(t, "m50"), placementFeatures(t, "c7")
	if !slices.Equal(here["the board"], there["the board"]) || !slices.Equal(here["m51 r0"], there["c6 r0"]) {
		t.Error("the same road looks different elsewhere on the table")
	}
	if slices.Equal(here["m51 r0"], here["n50 r0"]) {
		t.Error("lengthening a road looks the same as lying beside it")
	}
}

func TestAnswersAreSortedByHowTheyNearARival(t *testing.T) {
	_, _, bySort := lookAt(t, `
def turn(g):
    g.board = grid(9, 9, neighbours = 8)
    for cell, owner in {"c5": "p1", "a1": "p1", "h5": "p2"}.items():
        g.board[cell] = record(owner = owner, facing = "n")
    ask("p1", "Where?", ["stay", "e", "w", "g5", "g6", "d5", "f5", "b5", "b2"], about = "c5")
    end()
game(name = "Duel", players = 2, start = turn)`)
	// b2 is beside a piece, but its own.
	want := [][]string{{"b5", "b2"}, {"d5", "f5"}, {"e", "g5", "g6"}, {"stay", "w"}}
	if got := slices.SortedFunc(maps.Values(bySort), slices.Compare); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

// The rival's totals are the same in each pair of positions. Only which of its pieces is hurt differs.
func TestTheNearestFoeIsToldFromTheRest(t *testing.T) {
	for name, setup := range map[string]string{
		"board": `
    g.board = grid(15, 15)
    g.board["a1"], g.board["a3"], g.board["a9"] = own, near, far
    ask("p1", "Fight?", ["yes", "no"], about = "a1")`,
		"stacks": `
    g.board = grid(15, 15)
    g.stacks = {"a1": [own], "a3": [near], "a9": [far]}
    ask("p1", "Fight?", ["yes", "no"], about = "a1")`,
	} {
		look := func(nearHealth, farHealth int) (seen map[uint32]float32) {
			script := fmt.Sprintf(`
def turn(g):
    own, near, far = [record(owner = owner, health = health) for owner, health in [("p1", 3), ("p2", %d), ("p2", %d)]]%s
    end()
game(name = "Duel", players = 2, start = turn)`, nearHealth, farHealth, setup)
			state, _, _ := lookAt(t, script)
			seen = map[uint32]float32{}
			for _, f := range state {
				seen[f.Key] += f.X
			}
			return seen
		}
		if maps.Equal(look(1, 3), look(3, 1)) {
			t.Errorf("%s: a hurt foe close by looks the same as one far off", name)
		}
	}
}
