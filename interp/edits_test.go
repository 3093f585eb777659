package interp_test

import (
	"slices"
	"strings"
	"testing"

	"playlark/interp"
)

const dealt = `
CARDS = table("cards.csv")
def setup(g):
    g.card = CARDS[1]
    return turn
def turn(g):
    ask("p1", "?", ["go"])
    return turn`

const monsters = "ID,Title,Power\n1,Troll,3\n2,Drake,5\n3,Imp,1\n"

func TestARowKeepsItsIdentity(t *testing.T) {
	for _, c := range []struct{ edit, rows, card, notice string }{
		{"sorted", "2,Drake,5\n3,Imp,1\n1,Troll,3", "Drake 5", ""},
		{"sorted and edited", "3,Imp,1\n1,Troll,4\n2,Drake,6", "Drake 6", ""},
		{"inserted and numbered again", "1,Troll,3\n2,Orc,5\n3,Drake,5\n4,Imp,1", "Drake 5", ""},
		{"renamed", "2,Wyvern,5\n1,Troll,3\n3,Imp,1", "Wyvern 5", ""},
		{"renamed and edited", "2,Wyvern,7\n1,Troll,3\n3,Imp,1", "Wyvern 7", ""},
		{"deleted", "1,Troll,3\n3,Imp,1", "Drake 5", "Drake is no longer in the rules"},
		{"deleted and numbered again", "1,Troll,3\n2,Imp,1", "Drake 5", "Drake is no longer in the rules"},
		{"one of two", "1,Troll,3\n2,Wyvern,5\n3,Wyrm,5\n4,Imp,1", "Drake 5", ":rename Drake = Wyvern"},
	} {
		t.Run(c.edit, func(t *testing.T) {
			m := start(t, load(t, dealt, "cards.csv", monsters), "go")
			report := reload(t, m, load(t, dealt, "cards.csv", "ID,Title,Power\n"+c.rows))
			if says(t, report.Notices, c.notice); c.notice == "" && report.Notices != nil {
				t.Errorf("got %q", report.Notices)
			}
			answer(t, m, "go")
			m, err := reopened(t, m).Open(interp.Options{})
			must(t, err)
			expect(t, m, `"%s %d" % (g.card.title, g.card.power) == "`+c.card+`"`)
			must(t, m.Seek(0))
			expect(t, m, `g.card.title == "Drake" and g.card.power == 5`)
		})
	}
}

func TestADeletedRowIsFoundAgain(t *testing.T) {
	game := load(t, dealt, "cards.csv", monsters)
	m := start(t, game, "go")
	reload(t, m, load(t, dealt, "cards.csv", strings.Replace(monsters, "2,Drake,5\n", "", 1)))
	expect(t, m, "g.card not in CARDS")
	reload(t, m, game)
	expect(t, m, "g.card == CARDS[1]")

	split := load(t, dealt, "cards.csv", "ID,Title,Power\n1,Troll,3\n2,Wyvern,5\n3,Wyrm,5\n4,Imp,1")
	reload(t, m, split)
	m.Rename("Drake", "Wyrm")
	reload(t, m, split)
	expect(t, m, "g.card == CARDS[2]")
}

func TestACardDrawnAndPlayedInThisPhaseIsFollowed(t *testing.T) {
	const rules = `
CARDS = table("cards.csv")
def setup(g):
    g.card = pick(CARDS)
    ask("p1", "?", ["play " + g.card.name, "pass"])
    ask("p1", "?", ["go"])`
	m, err := load(t, rules, "cards.csv", "name,cost\nimp,1\norc,3\nelf,2").NewMatch(interp.Setup{Forced: interp.Forced{Draws: []string{"orc"}}})
	must(t, err)
	answer(t, m, "play orc")
	reload(t, m, load(t, rules, "cards.csv", "name,cost\nogre,3\nelf,2\nimp,1"))
	expect(t, m, `g.card.name == "ogre"`, `options == ["go"]`)
}

func TestADeletedCardThatThisPhaseDealtStays(t *testing.T) {
	rules := strings.Replace(dealt, "    return turn\ndef turn(g):\n", "    g.card = pick(CARDS)\n", 1)
	rules = strings.Replace(rules, "return turn", `ask("p1", "?", ["stop"])`, 1)
	m, err := load(t, rules, "cards.csv", monsters).NewMatch(interp.Setup{Seed: 1})
	must(t, err)
	title, err := m.Eval("g.card.title")
	must(t, err)
	title = strings.Trim(title, `"`)
	rows := slices.DeleteFunc(strings.Fields(monsters), func(row string) bool { return strings.Contains(row, title) })
	game := load(t, rules, "cards.csv", strings.Join(rows, "\n"))
	says(t, reload(t, m, game).Notices, title+" is no longer in the rules")
	answer(t, m, "go")
	m, err = reopened(t, m).OpenWith(game)
	must(t, err)
	expect(t, m, `g.card.title == "`+title+`"`)
	expect(t, start(t, game), "len(CARDS) == 2")
}

func TestRenamedNamesAreFollowedOrSettled(t *testing.T) {
	const rules = `
COSTS = [1, 2]
def double(n):
    return 2 * n
def setup(g):
    g.costs, g.rule = COSTS, double
    return turn
def turn(g):
    g.last = ask("p1", "?", ["hit", "wait"])
    ask("p1", "?", ["go"])
    return turn`
	m := start(t, load(t, rules), "hit")
	reload(t, m, edited(t, rules, "COSTS", "PRICES", "double", "twice", " turn", " move"))
	expect(t, m, "g.costs == PRICES", "g.rule == twice", `phase == "move"`)

	m = start(t, load(t, rules), "hit")
	game := edited(t, rules, "COSTS", "PRICES", "[1, 2]", "[1, 3]", `"hit"`, `"strike"`)
	_, err := m.Reload(game)
	says(t, err, ":rename COSTS = PRICES")
	m.Rename("COSTS", "PRICES")
	says(t, reload(t, m, game).Stopped, ":rename hit = ")
	m.Rename("hit", "strike")
	must(t, m.Redo(1))
	expect(t, m, "g.costs == [1, 3]", `g.last == "strike"`)
}

func TestRedoAndOpeningSayWhatEditedRulesChange(t *testing.T) {
	m := start(t, load(t, duel))
	force(m, "3", "6")
	answer(t, m, "strike", "counter")
	stronger := edited(t, duel, "BONUS = 1", "BONUS = 5")
	opened, err := reopened(t, m).OpenWith(stronger)
	must(t, err)
	says(t, opened.Changes().Changes, `g.hp["p2"]: 16 → 12`)

	must(t, m.Undo(2))
	reload(t, m, stronger)
	must(t, m.Redo(2))
	report := m.Changes()
	says(t, report.Changes, `g.hp["p2"]: 16 → 12`)
	must(t, m.Goto(report.Branch))
	expect(t, m, `g.hp["p2"] == 16`)
}
