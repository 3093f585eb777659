package interp_test

import (
	"slices"
	"strings"
	"testing"

	"playlark/interp"
)

const duel = `
BONUS = 1

def setup(g):
    g.hp = {p: 20 for p in g.players}
    g.turns = turns(g.players)
    return turn

def turn(g):
    p = g.turns.next()
    foe = g.turns.after(p)
    for _ in range(2):
        if ask(p, "Act?", ["strike", "wait"]) == "strike":
            strike(g, p, foe)
    return turn

def strike(g, p, foe):
    damage = roll("d6") + BONUS
    reply = ask(foe, "Reply?", ["take", "counter"], about = damage)
    g.hp[foe] -= damage
    say(foe, "takes", damage)
    if g.hp[foe] <= 0:
        end(winners = [p])
    if reply == "counter":
        strike(g, foe, p)
`

func TestAnswersMayBeLabelsPrefixesOrNumbers(t *testing.T) {
	m := start(t, load(t, `
def setup(g):
    ask("p1", "Where?", ["North", "north-east", "a10", "South"])
    return setup`))
	for typed, want := range map[string]string{"NORTH": "North", "north-": "north-east", "4": "South", " s ": "South", "a": "a10"} {
		if got, err := m.Check("", typed); got != want {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"nor", "5", "0", "", "a1", "west"} {
		_, err := m.Check("", typed)
		is(t, err, interp.ErrIllegal)
	}
	_, err := m.Check("p2", "North")
	says(t, err, "p2 is not being asked", "p1")
}

func TestAResponseToAResponseIsJustACall(t *testing.T) {
	m := start(t, load(t, duel))
	force(m, "1", "2", "3")
	answer(t, m, "strike", "counter", "counter", "take")
	expect(t, m, `g.hp == {"p1": 17, "p2": 14}`, `asked == "p1"`, `prompt == "Act?"`)
}

func TestUndoThenTheSameAnswerRollsTheSame(t *testing.T) {
	m := start(t, load(t, strings.Replace(duel, "d6", "d1000000", 1)), "strike")
	first, _ := m.Eval("damage")
	must(t, m.Undo(1))
	expect(t, m, `prompt == "Act?"`)
	answer(t, m, "strike")
	expect(t, m, "damage == "+first)
	if len(m.Marks()) != 0 {
		t.Errorf("repeating an answer made the branches %v", m.Marks())
	}
}

func TestAnAddedRollShiftsNoOther(t *testing.T) {
	rules := strings.Replace(duel, "20", "2000", 1)
	answers := slices.Repeat([]string{"strike", "take"}, 10)
	plain := start(t, load(t, rules), answers...)
	added := start(t, load(t, strings.Replace(rules, "    damage =", "    roll(\"d8\")\n    damage =", 1)), answers...)
	if position(plain) != position(added) {
		t.Errorf("got %s, want %s", position(added), position(plain))
	}
}

func TestAnotherAnswerKeepsTheOldLineAsABranch(t *testing.T) {
	m := start(t, load(t, duel), "strike", "take", "wait", "wait")
	old := position(m)
	must(t, m.Undo(4))
	answer(t, m, "wait")
	says(t, m.Redo(1), "nothing to redo")
	other := position(m)
	must(t, m.Goto("branch-1"))
	if position(m) != old {
		t.Errorf("got %s, want %s", position(m), old)
	}
	must(t, m.Goto("branch-2"))
	if position(m) != other {
		t.Errorf("got %s, want %s", position(m), other)
	}
}

func TestTheEndCanBeUndone(t *testing.T) {
	m := start(t, load(t, duel))
	must(t, m.Arrange(`g.hp["p2"] = 1`))
	answer(t, m, "strike", "take")
	expect(t, m, `over`, `winners == ["p1"]`, `asked == None`)
	is(t, m.Answer("", "wait"), interp.ErrIllegal)
	must(t, m.Undo(1))
	expect(t, m, `not over`, `prompt == "Reply?"`)
}

func TestTwoReferencesStayOneThing(t *testing.T) {
	m := start(t, load(t, `
def setup(g):
    g.unit = record(hp = 3, friend = None)
    g.unit.friend = g.unit
    g.army = {g.unit: [g.unit]}
    return turn
def turn(g):
    ask("p1", "?", ["hit"])
    g.unit.hp -= 1
    return turn`), "hit", "hit")
	must(t, m.Undo(1))
	m, err := reopened(t, m).Open(interp.Options{})
	must(t, err)
	answer(t, m, "hit")
	expect(t, m, "g.army[g.unit][0].friend.hp == 1")
}

func TestDo(t *testing.T) {
	m := start(t, load(t, duel))
	before := position(m)
	says(t, m.Do(`g.hp["p1"] = 5; 1 // 0`), "zero")
	says(t, m.Do(`BONUS = 5`), "BONUS", ":set")
	if position(m) != before {
		t.Errorf("a failed statement left %s", position(m))
	}

	force(m, "4")
	must(t, m.Do(`strike(g, "p2", "p1")`))
	expect(t, m, `prompt == "Reply?"`)
	answer(t, m, "take")
	expect(t, m, `g.hp["p1"] == 15`, `prompt == "Act?"`)

	must(t, m.Do(`g.hp["p1"] = 1; ask("p1", "Sure?", ["yes"]); 1 // 0`))
	says(t, m.Answer("", "yes"), "zero", "taken back")
	expect(t, m, `g.hp["p1"] == 15`, `prompt == "Act?"`)
}

func TestDoLeavesThePendingOptionsAsTheyWere(t *testing.T) {
	m := start(t, load(t, `
def setup(g):
    g.cards = [record(name = "ace"), record(name = "king")]
    g.played = ask("p1", "?", g.cards)
    return rest
def rest(g):
    ask("p1", "Done?", ["yes"])`))
	must(t, m.Do(`g.cards[0].name = "joker"; g.cards.pop()`))
	expect(t, m, `options == ["ace", "king"]`)
	answer(t, m, "ace")
	expect(t, m, `g.played.name == "joker"`)
}

func TestArrangeAndPhaseAreOneUndoStepEach(t *testing.T) {
	m := start(t, load(t, duel), "strike")
	before := position(m)
	must(t, m.Arrange(`g.hp["p1"] = 7`))
	expect(t, m, `g.hp["p1"] == 7`, `asked == "p1"`, `prompt == "Act?"`)
	must(t, m.StartPhase("turn"))
	expect(t, m, `g.hp["p1"] == 7`, `asked == "p2"`)
	says(t, m.StartPhase("trun"), "did you mean turn")
	says(t, m.Arrange(`strike(g, "p1", "p2")`), "use :do")
	must(t, m.Undo(2))
	if position(m) != before {
		t.Errorf("got %s, want %s", position(m), before)
	}
}

func TestExpressionsChangeNothing(t *testing.T) {
	m := start(t, load(t, duel))
	force(m, "6")
	before := position(m)
	for _, expr := range []string{`g.hp.clear()`, `g.turns.next()`, `roll("d6")`} {
		_, err := m.Eval(expr)
		must(t, err)
	}
	_, err := m.Eval(`strike(g, "p1", "p2")`)
	says(t, err, "may not ask")
	if position(m) != before || len(m.Forced().Dice) != 1 {
		t.Errorf("they left %s and %v", position(m), m.Forced())
	}
}

func TestAFailedComparisonShowsBothSides(t *testing.T) {
	m := start(t, load(t, duel))
	says(t, m.Expect(`g.hp["p1"] == 19`), "expected: 19", "actual:   20")
	says(t, m.Expect(`asked == "p1" and (len(options) > 5)`), "expected: > 5", "actual:   2")
	says(t, m.Expect(`"flee" in options`), `["strike", "wait"]`)
	says(t, m.Expect(`over`), "actual:   False")
}

const auction = `
def setup(g):
    g.bids = ask_all(g.players, "Bid?", lambda p: range(4))
    g.luck = roll("d1000000")
    return rest
def rest(g):
    ask("p1", "Done?", ["yes"])
game(name = "A", players = 3, start = setup)`

func TestSealedAnswersComeInAnyOrderAndStayHidden(t *testing.T) {
	game := load(t, auction)
	inOrder, backwards := start(t, game, "1", "2", "3"), start(t, game)
	must(t, backwards.Answer("p3", "3"))
	is(t, backwards.Answer("p3", "0"), interp.ErrIllegal)
	for viewer, want := range map[string]string{"p1": "", "p3": "3"} {
		if steps, _ := backwards.History(viewer, 1); steps[0].Text != want || len(steps[0].Log) > 0 {
			t.Errorf("%s sees %+v", viewer, steps[0])
		}
	}
	backwards, err := reopened(t, backwards).OpenWith(game)
	must(t, err)
	must(t, backwards.Answer("p2", "2"))
	must(t, backwards.Answer("p1", "1"))
	if position(inOrder) != position(backwards) || logOf(t, inOrder, "p1") != logOf(t, backwards, "p1") {
		t.Errorf("the order mattered:\n%s\n%s", logOf(t, inOrder, "p1"), logOf(t, backwards, "p1"))
	}
	says(t, logOf(t, backwards, "p2"), "p1> 1\np2> 2\np3> 3\n")
}

const cards = `
def setup(g):
    g.deck = deck(["ace", "king", "queen"], name = "cards")
    g.bag = bag(["red", "blue"], name = "gems")
    g.got = []
    return turn
def turn(g):
    what = ask("p1", "?", ["card", "both", "roll"])
    if what == "roll":
        g.got.extend([pick(["x"]), roll("d6"), roll("d4")])
    if what == "both":
        g.got.append(g.bag.draw())
    if what != "roll":
        g.got.append(g.deck.draw())
    return turn`

func TestForcedLuck(t *testing.T) {
	m := start(t, load(t, cards))
	m.Force(interp.Forced{Draws: []string{"cards: QUEEN", "blue"}, Dice: []string{"6", "4"}})
	answer(t, m, "both", "roll")
	expect(t, m, `g.got == ["blue", "queen", "x", 6, 4]`)

	force(m, "2", "5", "3")
	says(t, m.Answer("", "roll"), "d4 cannot give the forced 5")
	if left := m.Forced().Dice; !slices.Equal(left, []string{"2", "3"}) {
		t.Errorf("%v are left; want all but the impossible one", left)
	}
	m.Force(interp.Forced{Draws: []string{"queen"}})
	says(t, m.Answer("", "card"), "cards cannot give the forced queen")

	must(t, m.Undo(2))
	must(t, m.Redo(2))
	expect(t, m, `g.got == ["blue", "queen", "x", 6, 4]`)
}

func TestSeveralDrawsCanBeForcedAtOnce(t *testing.T) {
	m := start(t, load(t, cards))
	m.Force(interp.Forced{Draws: []string{"cards: king, queen,joker"}})
	answer(t, m, "card", "card")
	expect(t, m, `g.got == ["king", "queen"]`)
	says(t, m.Answer("", "card"), "cannot give the forced joker")
	answer(t, m, "card")
}

func TestASeatSeesOnlyItsOwnSecrets(t *testing.T) {
	m := start(t, load(t, `
def setup(g):
    g.role = secret(pick(["MARKED"], seen_by = ["p1"]), seen_by = ["p1"])
    say("you are", g.role.value, seen_by = ["p1"])
    print("debugging MARKED")
    ask("p1", "Whisper MARKED?", ["MARKED"], seen_by = [])
    return turn
def turn(g):
    ask("p1", "Now MARKED?", ["MARKED"])
    return turn
def view(g, seat, question):
    return [str(g.role.value), question.prompt + question.name, str(question.options), str(question.labels)]
def spy(g, question):
    g.role.reveal()
game(name = "S", players = 2, start = setup, view = view, bots = [spy])`), "MARKED")
	must(t, m.Do(`g.role.value = "MARKED"`))
	for viewer, want := range map[string]bool{"p1": true, "p2": false, interp.Designer: true} {
		steps, err := m.History(viewer, 0)
		must(t, err)
		view, err := m.View(viewer)
		must(t, err)
		for _, shown := range []any{steps, view} {
			if text := asJSON(t, shown); strings.Contains(text, "MARKED") != want {
				t.Errorf("%q is shown %s", viewer, text)
			}
		}
	}
	_, err := m.Suggest("p1", "spy")
	says(t, err, "frozen")
}

func TestTheDesignerIsShownSecretsAndTheLogIsNot(t *testing.T) {
	m := start(t, load(t, `
def setup(g):
    g.spy = record(role = secret("mole"), cards = hand(["ace"], seen_by = ["p1"]))
    say(g.spy, [g.spy.role])
    ask("p1", "?", ["go"])`))
	shown, err := m.Eval("g.spy")
	must(t, err)
	says(t, shown, `secret("mole")`, `hand["ace"]`)
	expect(t, m, `log == ["record(role = secret(?), cards = hand[?]) [secret(?)]"]`)
}

func TestWhereShowsCallsAndVariables(t *testing.T) {
	m := start(t, load(t, strings.Replace(duel, "    reply =", "    later = [lambda: damage for gone in [1]]\n    reply =", 1)))
	force(m, "3")
	answer(t, m, "strike")
	frames := m.Where()
	if len(frames) != 2 || frames[0].Function != "strike" || frames[0].Line != 20 || frames[1].Function != "turn" {
		t.Fatalf("got %+v", frames)
	}
	if says(t, frames[0].Locals, "damage = 4", `foe = "p2"`); len(frames[0].Locals) != 4 || len(frames[1].Locals) != 3 {
		t.Errorf("g and a comprehension's variable should be left out, and no more: %+v", frames)
	}
	answer(t, m, "take")
	changes, err := m.Diff("")
	must(t, err)
	says(t, changes, `g.hp["p2"]: 20 → 16`)
}
