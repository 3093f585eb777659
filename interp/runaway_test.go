package interp_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"playlark/interp"
)

// limited is a game that runs some lines if p1 answers "spin", and else is won by p1.
func limited(t *testing.T, options interp.Options, lines string) *interp.Game {
	t.Helper()
	game, err := tryLoad(options, `
def has(items): return -1 in items
def forever(): forever()
def setup(g):
    g.big, g.keys = list(range(5000)), {n: n for n in range(5000)}
    return turn
def turn(g):
    if ask("p1", "Go?", ["spin", "win"]) == "spin":
        `+strings.ReplaceAll(lines, "\n", "\n        ")+`
    end(winners = ["p1"])`+declared)
	must(t, err)
	return game
}

func TestSlowOperationsCountTowardsTheStepLimit(t *testing.T) {
	options := interp.Options{Limits: interp.Limits{Steps: 200_000}}
	// A loop of 2,000 turns is far within the limit, unless each is slow.
	loop := "n, board = 0, grid(40, 40)\nwhile n < 2000:\n    n += 1\n    "
	for _, slow := range []string{
		"-1 in g.big", "has(g.big)", "sorted(g.big)", "sum(g.big)", "g.big.index(4999)", "g.big.count(1)", "g.big[1:]", "g.big + [1]",
		"g.big * 2", "g.keys.keys()", `board.flood("a1")`, strings.Repeat("n = n + 1 - 1; ", 200) + "pass",
	} {
		if err := start(t, limited(t, options, loop+slow)).Answer("", "spin"); !errors.Is(err, interp.ErrSteps) {
			t.Errorf("%.30s: got %v", slow, err)
		}
	}
	for _, quick := range []string{"-1 in g.keys", "g.big[:3]", "g.big[-2:]", "len(g.big)", "n in range(100000)", "max(*[n, 1])", "dict(a = 1)"} {
		start(t, limited(t, options, loop+quick), "spin")
	}
}

func TestARunawayInAnImaginedGameOnlyCutsItOff(t *testing.T) {
	for _, lines := range []string{"while True: pass", "while not has(g.big): pass", "forever()"} {
		m := start(t, limited(t, interp.Options{Limits: interp.Limits{Steps: 200_000}}, lines))
		first, err := m.Search("", 50)
		must(t, err)
		again, err := m.Search("", 50)
		if must(t, err); first[0].Answer != "win" || asJSON(t, first) != asJSON(t, again) {
			t.Errorf("%s: the searches gave %v and %v", lines, first, again)
		}
		is(t, m.Answer("", "spin"), interp.ErrLimit)
	}
}

func TestStoppingASearchBlamesNoLine(t *testing.T) {
	stop := false
	m := start(t, limited(t, interp.Options{Interrupted: func() bool { return stop }}, "for _ in range(1000): pass"))
	stop = true
	_, err := m.Search("", 50)
	if is(t, err, interp.ErrInterrupted); errors.As(err, new(*interp.Error)) {
		t.Errorf("the error has a place: %v", err)
	}
}

func TestOnlyTheScriptThatTakesMemoryIsStopped(t *testing.T) {
	held := make([]byte, 200<<20) // as a long history is
	defer runtime.KeepAlive(held)
	runtime.GC()
	options := interp.Options{Limits: interp.Limits{MemoryMB: 64, Steps: 1 << 40}}
	start(t, limited(t, options, "for _ in range(2000000): pass"), "spin")

	hog := start(t, limited(t, options, "s = []\nfor _ in range(600):\n    s.append('x' * 1000000)\n    for _ in range(20000): pass"))
	bystander, err := limited(t, options, "for _ in range(1000): pass").NewRunner(0)
	must(t, err)
	bystander.Decide = func(d *interp.Decision) error {
		says(t, hog.Answer("", "spin"), "--max-memory")
		return d.Give("spin")
	}
	_, err = bystander.Play(1)
	must(t, err)
}

func TestWhatAQuestionsFunctionsChangeIsPutBack(t *testing.T) {
	for _, asking := range []string{
		`ask("p1", "Which?", [1, 2], label = meddle)`,
		`ask_some("p1", "Which?", [1, 2], label = lambda x: meddle(x))`,
		`ask_point("p1", "Where?", tabletop(10, 10), legal = lambda p: meddle(p) != "")`,
	} {
		game := load(t, `
load("count.star", tick = "count")
def setup(g):
    g.n, g.list, g.dict, g.set, g.pile = 0, [], {}, set(), pile(["a"] * 9)
    return turn
def turn(g):
    mine = []
    def meddle(x):
        return tick(g, mine)
    for _ in g.players:
        `+asking+`
    end(scores = {"p1": g.n + len(g.list) + len(g.dict) + len(g.set) + len(mine), "p2": len(g.pile)})
`, "count.star", `
def count(g, mine):
    g.n += 1
    g.list.append(1); g.dict[g.n] = 1; g.set.add(g.n); g.pile.put("b"); mine.append(1)
    return "option %d" % g.n
`)
		runner, err := game.NewRunner(0)
		must(t, err)
		simulated, err := runner.Play(1)
		must(t, err)
		m := start(t, game)
		for m.Result() == nil {
			label, err := m.Decide("", nil)
			must(t, err)
			answer(t, m, label)
		}
		want := "[0 9] [0 9]"
		if strings.HasPrefix(asking, "ask_point") { // each of the two asks tries one point itself
			want = "[10 11] [10 11]"
		}
		if got := fmt.Sprint(simulated.Scores, m.Result().Scores); got != want {
			t.Errorf("%s: simulated and played, the scores are %s", asking, got)
		}
	}
}
