package interp_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playlark/interp"
)

// firstFailure loads a game and plays it at random until something goes wrong.
func firstFailure(options interp.Options, main string, more ...string) error {
	game, err := tryLoad(options, main, more...)
	if err != nil {
		return err
	}
	m, err := game.NewMatch(interp.Setup{})
	for i := 0; err == nil && i < 10 && m.Result() == nil; i++ {
		var label string
		if label, err = m.Suggest("", "random"); err == nil {
			err = m.Answer("", label)
		}
	}
	return err
}

func TestEachMistakeInAPhaseSaysWhereAndWhatToDo(t *testing.T) {
	const top = "LIMITS = {\"hand\": [7]}\nORC = record(name = \"orc\", hp = 3)\ndef setup(g):\n    "
	for body, want := range map[string][]string{
		`pass`:                             {":3:", "returned nothing", "return setup"},
		`return "setup"`:                   {":3:", "no quotes"},
		`return lambda g: None`:            {":3:", "top level"},
		`rol("d6")`:                        {":4:5", "did you mean roll"},
		`roll("d6", seenby = [])`:          {":4:", "did you mean seen_by"},
		`ORC.hit_points`:                   {":4:", "no field hit_points", "name, hp"},
		`copy(ORC).hpp = 1`:                {":4:", "did you mean hp"},
		`g.player`:                         {":4:", "did you mean players"},
		`LIMITS["hnad"]`:                   {":4:", `did you mean "hand"`},
		`ORC.hp -= 1`:                      {":4:", "frozen", "copy"},
		`LIMITS["hand"].append(1)`:         {":4:", "frozen", "copy"},
		`ask("p3", "?", [1])`:              {":4:", "not a seat", "p1, p2"},
		`ask("p1", "?", [])`:               {":4:", "no options"},
		`deck([1]).draw(2)`:                {":4:", "draw"},
		`param("x", 1)`:                    {":4:", "top level"},
		`end(winners = ["nobody"])`:        {":4:", "not a seat"},
		`ask("p1", "?", [ORC, copy(ORC)])`: {":4:", `two different options have the label "orc"`},
		`ask("p1", "?", [1], label = lambda n: roll("d6"))`:            {":4:", "may not roll"},
		"g.units = [record(on_hit = lambda: 1)]\n    return setup":     {":3:", "g.units[0].on_hit"},
		"g.n = range(3)\n    g.f = g.players.append\n    return setup": {":3:", "cannot be kept"},
	} {
		t.Run(body, func(t *testing.T) {
			err := firstFailure(interp.Options{}, top+body+declared)
			says(t, err, append(want, "t/game.star")...)
			if _, placed := errors.AsType[*interp.Error](err); !placed {
				t.Errorf("%v is not an *interp.Error", err)
			}
		})
	}
}

func TestMistakesInDeclaringAGame(t *testing.T) {
	const setup = "def setup(g):\n    return setup\n"
	for last, want := range map[string]string{
		``: "never calls game()",
		`game(name = "T", players = (3, 2), start = setup)`:                  "players must be",
		`game(name = "T", players = 2, start = setup(None), veiw = None)`:    "did you mean view",
		`game(name = "T", players = 2, start = setup, view = setup)`:         "must take (g, seat, question)",
		`game(name = "T", players = 2, start = setup, seats = ["a"])`:        "too few",
		`game(name = "T", players = 2, start = setup, seats = ["a", "A"])`:   "two seats",
		`game(name = "T", players = 2, start = setup, bots = {"random": 1})`: "must be a function",
		`X = roll("d6")`:                    "start function",
		`param("x", 1); param("x", 2)`:      "already declared",
		`load("@std/seat.star", "others")`:  "did you mean seats.star",
		`load("cards.csv", "rows")`:         `table("cards.csv")`,
		`X = table("none.csv")`:             "no file t/none.csv",
		`load("../other/game.star", "x")`:   "outside the game's folder",
		`load("/etc/anything.star", "x")`:   "outside the game's folder",
		`X = table("sub/../../secret.csv")`: "outside the game's folder",
		`load("@std/../../go.mod", "x")`:    "outside the game's folder",
	} {
		_, err := tryLoad(interp.Options{}, setup+last)
		says(t, err, "t/game.star:", want)
	}
}

func TestACycleOfLoadsIsNamed(t *testing.T) {
	_, err := tryLoad(interp.Options{}, `load("a.star", "a")`, "a.star", "load(\"b.star\", \"b\")\na = 1", "b.star", "load(\"a.star\", \"a\")\nb = 1")
	says(t, err, "t/b.star:1", "a.star → b.star → a.star")
}

func TestEveryStaticErrorOfEveryFileComesAtOnce(t *testing.T) {
	_, err := tryLoad(interp.Options{}, "load(\"a.star\", \"a\")\nx = nope\ny = nada\n", "a.star", "def a(:\n    pass\n")
	says(t, err, "t/game.star:2:5: ", "t/game.star:3:5: ", "t/a.star:1:")
	_, err = tryLoad(interp.Options{}, "load(\"a.star\", \"a\")\nx = (1 +\n", "a.star", "a = nope\n")
	says(t, err, "t/game.star:", "t/a.star:1:5: ")
}

func TestAnErrorInALoadedFileIsShownThere(t *testing.T) {
	_, err := tryLoad(interp.Options{}, `load("a.star", "a")`, "a.star", "\na = 1 // 0")
	says(t, err, "t/a.star:2:", "a = 1 // 0")
	_, err = tryLoad(interp.Options{}, `X = table("c.csv")`, "c.csv", "name,name\n1,2\n")
	says(t, err, "t/c.csv:1")
}

func TestLoadCannotLeaveTheFolderByALink(t *testing.T) {
	top := t.TempDir()
	folder := filepath.Join(top, "my game")
	must(t, os.Mkdir(folder, 0o777))
	must(t, os.WriteFile(filepath.Join(top, "outside.star"), []byte("x = 1"), 0o666))
	must(t, os.WriteFile(filepath.Join(folder, "inside.star"), []byte("x = 1"), 0o666))
	for link, target := range map[string]string{"out.star": "../outside.star", "up": top, "in.star": filepath.Join(folder, "inside.star")} {
		must(t, os.Symlink(target, filepath.Join(folder, link)))
	}
	for name, allowed := range map[string]bool{"out.star": false, "up/outside.star": false, "in.star": true} {
		must(t, os.WriteFile(filepath.Join(folder, "game.star"), []byte(`load("`+name+"\", \"x\")\ndef setup(g):\n    end()"+declared), 0o666))
		if _, err := interp.Load(folder, interp.Options{}); allowed {
			must(t, err)
		} else {
			says(t, err, "game.star:1:", "leads out of the game's folder")
		}
	}
}

func TestParams(t *testing.T) {
	const rules = `
N, ON, SIDE = param("size", 3), param("fog", False), param("side", "red", choices = ["red", "blue"])
def setup(g):
    end()` + declared
	game, err := tryLoad(interp.Options{Params: map[string]string{"size": "4.5", "fog": "On", "side": "blue"}}, rules)
	must(t, err)
	expect(t, start(t, game), `(N, ON, SIDE) == (4.5, True, "blue")`)
	for setting, want := range map[string]string{"sise=4": "did you mean size", "size=big": "a number", "size=NaN": "a number", "fog=2": "true or false", "side=green": "red, blue"} {
		name, value, _ := strings.Cut(setting, "=")
		_, err := game.With(interp.Options{Params: map[string]string{name: value}})
		is(t, err, interp.ErrSetting)
		says(t, err, want)
	}
}

func TestTheUsualNumberOfPlayers(t *testing.T) {
	for players, want := range map[string]int{"3": 3, "(2, 6)": 2, "(2, 6, 4)": 4} {
		game := load(t, "def setup(g):\n    end()\ngame(name = \"T\", start = setup, players = "+players+")")
		if got := len(start(t, game).Seats()); got != want {
			t.Errorf("players = %s seats %d, want %d", players, got, want)
		}
		_, err := game.Seats(7)
		is(t, err, interp.ErrSetting)
	}
}

func TestInvariantsAreCheckedAtEachCheckpoint(t *testing.T) {
	m := start(t, load(t, duel+`
def alive(g):
    return g.hp["p2"] > 15
game(name = "T", players = 2, start = setup, invariants = [alive])`))
	force(m, "6")
	answer(t, m, "strike", "take")
	err := m.Answer("", "wait")
	is(t, err, interp.ErrInvariant)
	says(t, err, "t/game.star:27", "alive", "after the phase turn")
	says(t, m.Arrange(`g.hp.clear()`), "t/game.star:28", "in the invariant alive", "after :arrange")
}

func TestARunawayRuleIsStoppedAndTheMatchSurvives(t *testing.T) {
	stop := false
	game, err := tryLoad(interp.Options{Limits: interp.Limits{Steps: 200_000, Depth: 100}, Interrupted: func() bool { return stop }}, `
def spin(g):
    while True:
        pass
def dive(g):
    return dive(g) or 1
def idle(g):
    return idle
def rest(g):
    ask("p1", "?", ["again"])
def setup(g):
    return ask("p1", "?", {"spin": spin, "dive": dive, "idle": idle, "rest": rest})`+declared)
	must(t, err)
	m := start(t, game)
	says(t, m.Answer("", "spin"), "t/game.star:", "def spin", "--max-steps")
	says(t, m.Answer("", "idle"), "t/game.star:", "--max-steps")
	err = m.Answer("", "dive")
	says(t, err, "t/game.star:6", "--max-depth")
	if len(err.Error()) > 1000 {
		t.Errorf("the message is %d bytes long", len(err.Error()))
	}
	stop = true
	is(t, m.Answer("", "spin"), interp.ErrInterrupted)
	stop = false
	answer(t, m, "rest")
	expect(t, m, `phase == "rest"`)
}

func TestALargeFileIsRefused(t *testing.T) {
	_, err := tryLoad(interp.Options{Limits: interp.Limits{FileKB: 1}}, strings.Repeat("# comment\n", 200))
	says(t, err, "t/game.star", "--max-file")
}
