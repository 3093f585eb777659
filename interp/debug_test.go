package interp_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"playlark/interp"
	"playlark/scripts"
)

// The tests name this script's lines by their numbers.
const ledger = `def setup(g):
    g.gold, g.coins = 0, [1, 1, 0]
    return turn
def price(g):
    g.gold += 10
    return 3
def tip(g):
    g.gold += 100
GIFT = lambda g: g.coins.append(5)
def turn(g):
    act = ask("p1", "?", ["buy", "tip", "gift", "drain", "rest"])
    if act == "buy":
        g.gold = price(g)
    elif act == "tip":
        tip(g)
    elif act == "gift":
        GIFT(g)
    elif act == "drain":
        while g.coins.pop(0):
            pass
    return turn
`

func wantWhy(t *testing.T, m *interp.Match, expr string, want ...string) {
	t.Helper()
	changes, _, err := m.Why(expr, 20)
	must(t, err)
	var got []string
	for _, c := range changes {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%d: %s @%d %s", c.Step, c.Text, c.Line, c.Note)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("why %s:\n%s\nwant:\n%s", expr, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestWhyNamesTheLineThatMadeEachChange(t *testing.T) {
	m := start(t, load(t, ledger), "buy", "rest", "tip", "gift", "drain")
	must(t, m.Do("g.gold = 7"))
	must(t, m.Do("tip(g)"))
	wantWhy(t, m, "g.gold", "0: (no value) → 0 @2", "1: 0 → 10 @5", "1: 10 → 3 @13", "3: 3 → 103 @8",
		"6: 103 → 7 @0 typed at the console", "7: 7 → 107 @8")
	wantWhy(t, m, "len(g.coins)", "0: (no value) → 3 @2", "4: 3 → 4 @9", "5: 4 → 3 @19", "5: 3 → 2 @19", "5: 2 → 1 @19")
	if changes, more, err := m.Why("g.gold", 2); err != nil || !more || len(changes) != 2 || changes[0].Step != 6 {
		t.Errorf("the last two changes are %v, %v, %v", changes, more, err)
	}
}

func TestWhyAndRanUseTheRulesOfEachTime(t *testing.T) {
	m := start(t, load(t, "LIMIT = 1\n"+ledger), "tip", "rest")
	edited := load(t, "LIMIT = 2\n\n"+strings.Replace(ledger, "+= 100", "+= 200", 1))
	_, err := m.Reload(edited)
	must(t, err)
	answer(t, m, "tip")
	check := func(m *interp.Match) {
		t.Helper()
		const old = " before an edit of the file"
		wantWhy(t, m, "g.gold", "0: (no value) → 0 @3"+old, "1: 0 → 100 @9"+old, "3: 100 → 300 @10")
		wantWhy(t, m, "LIMIT", "2: 1 → 2 @0 by an edit of the rules")
		if runs, err := m.Ran("game.star", 10); err != nil || len(runs) != 1 || runs[0].Source != "g.gold += 200" {
			t.Errorf("the edited line ran as %v, %v", runs, err)
		}
		must(t, m.Undo(2))
		wantWhy(t, m, "g.gold", "0: (no value) → 0 @3"+old, "1: 0 → 100 @9"+old)
	}
	var saved bytes.Buffer
	must(t, m.Save(&saved))
	check(m)
	save, err := interp.ReadSave(saved.Bytes())
	must(t, err)
	resumed, err := save.OpenWith(edited)
	must(t, err)
	check(resumed)
}

func TestWhyGivesNoLineWhereTheRulesAreLost(t *testing.T) {
	m := start(t, load(t, ledger))
	_, err := m.Reload(load(t, strings.Replace(ledger, "= 0, [", "= 50, [", 1)))
	must(t, err)
	answer(t, m, "tip")
	wantWhy(t, m, "g.gold", "0: (no value) → 0 @0 at this step or before, under rules that the match no longer has", "1: 0 → 100 @8")
}

func TestWhyRefusesWhatItCannotFollow(t *testing.T) {
	m := start(t, load(t, ledger), "tip")
	for _, expr := range []string{`roll("d6")`, "g.coins.pop()", "asked", "g.silver"} {
		if changes, _, err := m.Why(expr, 5); err == nil {
			t.Errorf("%s gave %v", expr, changes)
		}
	}
}

func TestAReadingNamesThePartThatChanged(t *testing.T) {
	m := start(t, load(t, ledger))
	must(t, m.Do(`g.band = [record(name = "Orc", hp = 5), record(name = "Elf", hp = 3)]`))
	before, err := m.Read("g.band")
	must(t, err)
	must(t, m.Do("g.band[1].hp = 2"))
	if after, err := m.Read("g.band"); err != nil || after.Since(before) != "g.band[1].hp: 3 → 2" || after.Since(after) != "" {
		t.Errorf("got %q, %v", after.Since(before), err)
	}
}

func TestWhyFollowsAVariableOnlyInItsOwnFunction(t *testing.T) {
	m := start(t, load(t, `def double(pot):
    pot *= 2
    return pot
def setup(g):
    pot = 1
    while ask("p1", "?", ["on"]):
        pot = double(pot + 1)
`), "on", "on")
	wantWhy(t, m, "pot", "0: (no value) → 1 @5", "1: 1 → 4 @7", "2: 4 → 10 @7")
}

func TestWhyPutsALoopsVariableDownToItsHead(t *testing.T) {
	m := start(t, load(t, `def setup(g):
    for i in range(9):
        if ask("p1", "?", ["skip", "on"]) == "skip":
            continue
        say(i)
`), "skip", "on")
	wantWhy(t, m, "i", "0: (no value) → 0 @2", "1: 0 → 1 @2", "2: 1 → 2 @2")
}

func TestRanTellsOnlyOfTheLastStep(t *testing.T) {
	m := start(t, load(t, ledger), "drain")
	runs, err := m.Ran("game.star", 20)
	if err != nil || len(runs) != 2 || runs[0].Function != "turn" || !slices.Equal(runs[0].Locals, []string{`act = "drain"`}) {
		t.Errorf("got %v, %v", runs, err)
	}
	answer(t, m, "rest")
	if runs, err := m.Ran("game.star", 20); err != nil || runs != nil {
		t.Errorf("a step later, got %v, %v", runs, err)
	}
	if _, err := m.Ran("game.star", 7); !errors.Is(err, interp.ErrSetting) || !strings.Contains(err.Error(), "line 6 or 8") {
		t.Errorf("a def gave %v", err)
	}
}

// Marked rules must play every game just as the plain ones do, or its changes have no line.
func TestWhyFindsALineInEveryBundledGame(t *testing.T) {
	for _, name := range []string{"brickarena", "dragon", "hypatia", "kuhn", "pax-victoria", "zombie-pirates"} {
		game, err := interp.LoadFS(scripts.Files, name, interp.Options{})
		must(t, err)
		m := start(t, game)
		for taken := 0; taken < 25 && m.Result() == nil; taken++ {
			label, err := m.Suggest("", "random")
			must(t, err)
			answer(t, m, label)
		}
		changes, _, err := m.Why("g", 5)
		must(t, err)
		if len(changes) == 0 || slices.ContainsFunc(changes, func(c interp.Change) bool { return c.Source == "" || c.Note != "" }) {
			t.Errorf("%s: %v", name, changes)
		}
	}
}

const oneRoll = `def setup(g):
    g.face = 0
    ask("p1", "?", ["roll"])
    g.face = roll("d6")
    ask("p1", "?", ["stop"])
    end(winners = ["p1"])
`

func TestUntilTriesOtherLuckAndKeepsIt(t *testing.T) {
	firstTries := 0
	for face := 1; face <= 6; face++ {
		m, goal := start(t, load(t, oneRoll)), fmt.Sprint("g.face == ", face)
		steps, tries, err := m.Until(goal)
		if must(t, err); tries == 1 {
			firstTries++
		}
		must(t, m.Redo(steps))
		must(t, m.Undo(1))
		must(t, m.Redo(1))
		expect(t, m, goal, "not over")
	}
	if firstTries != 1 {
		t.Errorf("the match's own luck gave %d of the faces", firstTries)
	}
}

func TestUntilChangesNothingIfItFails(t *testing.T) {
	m := start(t, load(t, oneRoll), "roll")
	must(t, m.Undo(1))
	m.Force(interp.Forced{Dice: []string{"2"}})
	var before, after bytes.Buffer
	must(t, m.Save(&before))
	for expr, want := range map[string]string{"g.face == 7": "did not come true", "g.fase": "did you mean face", "g.face ==": "ends too soon"} {
		if _, _, err := m.Until(expr); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", expr, err)
		}
	}
	if must(t, m.Save(&after)); before.String() != after.String() {
		t.Errorf("the match was\n%s\nand is\n%s", &before, &after)
	}
}

func TestUntilKeepsTheWayToAFailure(t *testing.T) {
	m := start(t, load(t, strings.Replace(oneRoll, `end(winners = ["p1"])`, `fail("oops")`, 1)))
	if _, _, err := m.Until("over"); err == nil || !strings.Contains(err.Error(), "oops") || !strings.Contains(err.Error(), ":goto branch-1") {
		t.Fatal(err)
	}
	expect(t, m, "g.face == 0")
	must(t, m.Goto("branch-1"))
	expect(t, m, `options == ["stop"]`)
}
