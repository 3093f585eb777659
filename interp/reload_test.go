package interp_test

import (
	"strings"
	"testing"

	"playlark/interp"
)

func edited(t testing.TB, rules string, oldAndNew ...string) *interp.Game {
	t.Helper()
	changed := strings.NewReplacer(oldAndNew...).Replace(rules)
	if changed == rules {
		t.Fatalf("%q changed nothing", oldAndNew)
	}
	return load(t, changed)
}

func reload(t testing.TB, m *interp.Match, game *interp.Game) interp.Report {
	t.Helper()
	report, err := m.Reload(game)
	must(t, err)
	return report
}

func TestReloadKeepsThePositionAndTheNextRollUsesTheNewRule(t *testing.T) {
	m := start(t, load(t, duel))
	force(m, "3")
	answer(t, m, "strike", "take", "wait")
	before := position(m)
	if report := reload(t, m, edited(t, duel, "BONUS = 1", "BONUS = 5")); len(report.Changes) > 0 || position(m) != before {
		t.Errorf("got %+v at %s", report, position(m))
	}
	force(m, "3")
	answer(t, m, "strike", "take")
	expect(t, m, `g.hp == {"p1": 12, "p2": 16}`)
}

func TestRedoTakesAStepAgainUnderTheNewRule(t *testing.T) {
	m := start(t, load(t, duel))
	force(m, "3")
	answer(t, m, "wait", "strike", "take")
	reload(t, m, edited(t, duel, "BONUS = 1", "BONUS = 5"))
	expect(t, m, `g.hp["p2"] == 16`)
	must(t, m.Undo(1))
	must(t, m.Redo(1))
	expect(t, m, `g.hp["p2"] == 12`)
}

func TestReloadInsideANestedQuestion(t *testing.T) {
	m := start(t, load(t, duel))
	force(m, "2", "6")
	answer(t, m, "strike", "counter")
	report := reload(t, m, edited(t, duel, "BONUS = 1", "BONUS = 2"))
	expect(t, m, `asked == "p1"`, `prompt == "Reply?"`, `g.hp["p2"] == 16`, `damage == 8`)
	says(t, report.Changes, "step 2 (p2> counter) now has another result", "was: p2 takes 3", "now: p2 takes 4", `g.hp["p2"]: 17 → 16`)
}

func TestReloadNamesAnAnswerWhoseValueChanged(t *testing.T) {
	const rules = `
def setup(g):
    pot = 0
    while True:
        pot += ask("p1", "Bet?", {"low": 1, "high": 5})`
	m := start(t, load(t, rules), "low", "high", "low")
	says(t, reload(t, m, edited(t, rules, "5", "9")).Changes, "step 2 (p1> high) now has another result", "pot: 7 → 11")
}

func TestReloadMatchesOutcomesByKind(t *testing.T) {
	const rules = `
def setup(g):
    ask("p1", "?", ["go"])
    g.rolls = [roll("d6"), roll("d8"), roll("d6")]
    ask("p1", "?", ["go"])`
	m := start(t, load(t, rules))
	force(m, "1", "8", "6")
	answer(t, m, "go")
	reload(t, m, edited(t, rules, `roll("d6"), roll("d8")`, `roll("d20") > 0, roll("d6")`))
	expect(t, m, "g.rolls == [True, 1, 6]")
}

func TestReloadThatOutlawsAPastAnswer(t *testing.T) {
	game := load(t, duel)
	m := start(t, game, "strike", "counter", "take")
	before := position(m)
	report := reload(t, m, edited(t, duel, `"take", "counter"`, `"take", "dodge"`))
	says(t, report.Stopped, "step 2 (p2> counter) is no longer legal", "take, dodge")
	expect(t, m, `asked == "p2"`, `options == ["take", "dodge"]`)
	answer(t, m, "dodge")
	must(t, m.Undo(1))
	reload(t, m, game)
	must(t, m.Goto(report.Branch))
	if position(m) != before {
		t.Errorf("the old line is now %s, not %s", position(m), before)
	}
}

func TestReloadThatFailsChangesNothing(t *testing.T) {
	game := load(t, duel)
	m := start(t, game, "strike")
	before := position(m)
	for _, edit := range [][]string{
		{`roll("d6") + BONUS`, `1 // 0`, "t/game.star:18"},
		{`roll("d6") + BONUS`, `g.rage`, ":replay", ":do"},
		{"def turn(g):", "def go(g):\n    say(1)", "turn, which the rules no longer define", ":rename turn = go"},
	} {
		broken := strings.Replace(duel, edit[0], edit[1], 1)
		if edit[0] == "def turn(g):" {
			broken = strings.ReplaceAll(broken, "return turn", "return go")
		}
		_, err := m.Reload(load(t, broken))
		says(t, err, edit[2:]...)
		if m.Game() != game || position(m) != before {
			t.Errorf("%q left the match at %s", edit[1], position(m))
		}
	}
	answer(t, m, "take")
}

func TestARuleThatFailsInPlayCanBeMended(t *testing.T) {
	m := start(t, edited(t, duel, "-= damage", "-= damage // 0"), "strike")
	before := position(m)
	says(t, m.Answer("", "take"), "t/game.star:20", "called from turn at t/game.star:14")
	if position(m) != before {
		t.Errorf("got %s, want %s", position(m), before)
	}
	reload(t, m, load(t, duel))
	answer(t, m, "take")
	expect(t, m, `g.hp["p2"] < 20`)
}

func TestUndoShowsAPhaseThatTheRulesNowRefuse(t *testing.T) {
	m := start(t, load(t, duel), "strike", "take")
	before := position(m)
	answer(t, m, "wait")
	reload(t, m, edited(t, duel, `"take", "counter"`, `"dodge"`))
	must(t, m.Undo(1))
	if position(m) != before {
		t.Errorf("got %s, want %s", position(m), before)
	}
	must(t, m.Undo(1))
	says(t, m.Answer("", "take"), "not an option", "dodge")
	expect(t, m, `options == ["take", "counter"]`)
	answer(t, m, "dodge")
}

func TestEditingARowOrAFunctionChangesTheOneInPlay(t *testing.T) {
	const rules = `
CARDS = table("cards.csv")
def power(card):
    return card.cost * 2
def setup(g):
    g.card, g.power = CARDS[1], power
    return turn
def turn(g):
    ask("p1", "?", ["go"])`
	m := start(t, load(t, rules, "cards.csv", "name,cost\nimp,1\norc,3\n"))
	reload(t, m, load(t, strings.Replace(rules, "* 2", "* 10", 1), "cards.csv", "name,cost\nelf,2\nimp,1\norc,4\n"))
	expect(t, m, `g.card.name == "orc"`, `g.power(g.card) == 40`)
}

func TestReloadSaysWhenOnlyAReplayWouldApplyAnEdit(t *testing.T) {
	m := start(t, load(t, duel), "wait")
	if reload(t, m, edited(t, duel, "BONUS = 1", "BONUS = 2")).Setup || !reload(t, m, edited(t, duel, "20", "30")).Setup {
		t.Error("only the edit of the starting hit points changes the set-up")
	}
	expect(t, m, `g.hp["p1"] == 20`)
}

func TestReplay(t *testing.T) {
	m := start(t, load(t, duel), "wait", "wait", "strike", "take", "wait", "wait")
	report, err := m.Replay(edited(t, duel, "    return turn\n\ndef turn", "    g.rage = 0\n    return turn\n\ndef turn"))
	must(t, err)
	if taken, _ := m.Steps(); taken != 6 || report.Stopped != "" {
		t.Errorf("a new field stopped it at step %d: %+v", taken, report)
	}
	expect(t, m, "g.rage == 0")

	report, err = m.Replay(edited(t, duel, "BONUS = 1", "BONUS = 2"))
	must(t, err)
	says(t, report.Stopped, "step 4 (p1> take)")
	if taken, ahead := m.Steps(); taken != 4 || ahead != 2 {
		t.Errorf("it stands at step %d with %d ahead", taken, ahead)
	}
	must(t, m.Redo(2))
}

func TestRepeatableStartsFromACheckpointOnlyIfThePastChanged(t *testing.T) {
	m := start(t, load(t, duel), "strike", "take", "wait")
	for _, c := range []struct {
		bonus      string
		checkpoint bool
	}{{"BONUS = 0 + 1", false}, {"BONUS = 2", true}} {
		reload(t, m, edited(t, duel, "BONUS = 1", c.bonus))
		answer(t, m, "strike", "take", "wait")
		again, checkpoint, err := m.Repeatable()
		must(t, err)
		if (checkpoint != "") != c.checkpoint || asJSON(t, again.Facts()) != asJSON(t, m.Facts()) {
			t.Errorf("with %s it starts from %q and ends at %s", c.bonus, checkpoint, position(again))
		}
	}
}
