package interp_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"go.starlark.net/starlark"

	"playlark/interp"
)

func saved(t *testing.T, m *interp.Match) string {
	var save bytes.Buffer
	must(t, m.Save(&save))
	return save.String()
}

func TestARecordedRunnerSavesWhatAMatchDoes(t *testing.T) {
	const longest = 300
	enough := errors.New("enough")
	eachGame(t, func(t *testing.T, game *interp.Game) {
		runner, err := game.NewRunner(0)
		must(t, err)
		given := 0
		runner.Record, runner.Decide = true, func(*interp.Decision) error {
			if given++; given > longest {
				return enough
			}
			return nil
		}
		if _, err := runner.Play(7); err != enough {
			must(t, err)
		}
		recorded, err := runner.Match()
		must(t, err)
		played, err := game.NewMatch(interp.Setup{Seed: 7})
		must(t, err)
		playOn(t, played, "random", longest)
		if saved(t, recorded) != saved(t, played) {
			t.Error("the saves differ")
		}
	})
}

const guessing = `
def setup(g):
    g.pin = secret(roll("d6"), seen_by = "p1")
    return turn
def turn(g):
    guess = ask_number("p2", "Guess?", 2, 5, about = g.pin)
    end(winners = ["p1" if 6 // (guess - roll("d6")) else "p2"])
game(name = "Guess", players = 2, start = setup)`

func TestADecisionShowsItsSeatsViewAtAMatchAndARunner(t *testing.T) {
	game, asked := load(t, guessing), 0
	look := func(d *interp.Decision) error {
		g, about := d.State()
		pin, _ := g.Attr("pin")
		seen, _ := pin.(starlark.HasAttrs).Attr("value")
		if least, most := d.Range(); least != 2 || most != 5 || seen.String() != "?" || about != pin {
			t.Errorf("saw %v and %v, from %d to %d", seen, about, least, most)
		}
		asked++
		return d.Give("3")
	}
	match, err := game.NewMatch(interp.Setup{})
	must(t, err)
	if label, err := match.Decide("", look); label != "3" || err != nil {
		t.Errorf("got %q, %v", label, err)
	}
	runner, err := game.NewRunner(0)
	must(t, err)
	runner.Decide = func(d *interp.Decision) error {
		runner.Force(interp.Forced{Dice: []string{"1"}})
		return look(d)
	}
	if _, err := runner.Play(1); err != nil || asked != 2 {
		t.Errorf("asked %d times, with %v", asked, err)
	}
}

func TestARunnersHistoryHasTheStepThatFailed(t *testing.T) {
	runner, err := load(t, guessing).NewRunner(0)
	must(t, err)
	runner.Record, runner.Decide = true, func(d *interp.Decision) error {
		runner.Force(interp.Forced{Dice: []string{"4"}})
		return d.Give("4")
	}
	runner.Force(interp.Forced{Dice: []string{"2", "6"}}) // the 6 is not used, and is dropped
	if _, err := runner.Play(1); err == nil {
		t.Fatal("6 // 0 did not fail")
	}
	steps := runner.History()
	if len(steps) != 2 || steps[1].Text != "4" || !slices.Equal(slices.Concat(steps[0].Luck.Dice, steps[1].Luck.Dice), []string{"2", "4"}) {
		t.Errorf("got %+v", steps)
	}
	if match, err := runner.Match(); err != nil || match.Answers() != 0 {
		t.Errorf("the match is not at the last question: %v", err)
	}
}
