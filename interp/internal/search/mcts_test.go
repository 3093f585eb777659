package search_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"playlark/interp"
	"playlark/scripts"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// load takes a bundled game or a file in testdata, and settings such as "sealed=true".
func load(name string, settings ...string) *interp.Game {
	options := interp.Options{Params: map[string]string{}}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		options.Params[name] = value
	}
	if strings.HasSuffix(name, ".star") {
		return must(interp.Load("testdata/"+name, options))
	}
	return must(interp.LoadFS(scripts.Files, name, options))
}

// position plays lines such as "p1> bet" and ":do g.x = 1".
func position(game *interp.Game, setup interp.Setup, lines ...string) *interp.Match {
	m := must(game.NewMatch(setup))
	for _, line := range lines {
		switch first, rest, _ := strings.Cut(line, " "); first {
		case ":do":
			must(0, m.Do(rest))
		case ":arrange":
			must(0, m.Arrange(rest))
		default:
			must(0, m.Answer(strings.TrimSuffix(first, ">"), rest))
		}
	}
	return m
}

// choice is the answer that a search likes best.
func choice(m *interp.Match, seat string, iterations int) string {
	return must(m.Search(seat, iterations))[0].Answer
}

// againstRandom counts the wins and losses of a search that takes each seat in turn.
func againstRandom(game *interp.Game, iterations, games int) (wins, losses int) {
	for i := range games {
		m, own := position(game, interp.Setup{Seed: uint64(i)}), i%2
		for m.Result() == nil {
			if seat := m.Questions()[0].Seat; seat == m.Seats()[own] {
				must(0, m.Answer(seat, choice(m, seat, iterations)))
			} else {
				must(0, m.Answer(seat, must(m.Suggest(seat, "random"))))
			}
		}
		if m.Result().Winners.Has(own) {
			wins++
		} else if !m.Result().Draw {
			losses++
		}
	}
	return wins, losses
}

func TestNeverLosesAtTicTacToe(t *testing.T) {
	t.Parallel()
	if _, losses := againstRandom(load("tictactoe"), 500, 200); losses > 0 {
		t.Errorf("it lost %d games of 200", losses)
	}
}

func TestProofs(t *testing.T) {
	game := load("tictactoe")
	for moves, want := range map[string]string{
		"b2 b1":       "win",  // an edge is the wrong reply to the centre
		"a1 b2 c3":    "draw", // but the right one to opposite corners
		"b2 b1 a1 c3": "win",
		"b2 b1 a1":    "loss",
	} {
		m := position(game, interp.Setup{})
		for _, move := range strings.Fields(moves) {
			must(0, m.Answer("", move))
		}
		best := must(m.Search("", 20_000))[0]
		if best.Proven != want || want == "draw" && !slices.Contains([]string{"b1", "a2", "c2", "b3"}, best.Answer) {
			t.Errorf("after %s: got %v, want a %s", moves, best, want)
		}
	}
}

func TestWinsAtConnectFour(t *testing.T) {
	t.Parallel()
	if wins, _ := againstRandom(load("connect4"), 100, 40); wins < 38 {
		t.Errorf("it won %d games of 40", wins)
	}
}

func TestSecretsMakeNoDifference(t *testing.T) {
	type version struct {
		dice, draws string
		lines       []string
	}
	steps := func(lines ...string) version { return version{lines: lines} }
	lastCard := load("last_card.star", "cards=4", "shown=1")
	for name, c := range map[string]struct {
		game *interp.Game
		a, b version
	}{
		"a dealt card":         {load("kuhn"), version{draws: "Q J"}, version{draws: "Q K"}},
		"a card, after bets":   {load("kuhn"), version{"", "Q J", []string{"p1> check", "p2> bet"}}, version{"", "Q K", []string{"p1> check", "p2> bet"}}},
		"a roll in a local":    {load("locals.star", "clues=false"), version{dice: "1"}, version{dice: "4"}},
		"a hidden answer":      {load("hiding.star"), steps("p2> left"), steps("p2> right")},
		"a sealed answer":      {load("hiding.star", "sealed=true"), steps("p2> left"), steps("p2> right")},
		"a seal not yet given": {load("hiding.star", "sealed=true"), steps("p2> left"), steps()},
		"the rest of a hand":   {lastCard, version{"", "c0 c1 c2", []string{"p2> c0"}}, version{"", "c3 c2 c0", []string{"p2> c0"}}},
		"a story too long to replay": {
			load("long_wait.star"),
			version{"", "ace two", slices.Repeat([]string{"p2> wait"}, 700)},
			version{"", "ace three", slices.Repeat([]string{"p2> wait"}, 700)},
		},
		"a secret set by :do": {load("hiding.star"), steps("p2> left", `:do g.coin.value = "left"`), steps("p2> left", `:do g.coin.value = "right"`)},
		":do with a public part": {
			load("hiding.star"),
			steps("p2> left", `:do g.round = 2; g.coin = secret("left", seen_by = ["p2"])`),
			steps("p2> left", `:do g.round = 2; g.coin = secret("right", seen_by = ["p2"])`),
		},
		"a secret set by :arrange": {load("hiding.star"), steps("p2> left", `:arrange g.coin.value = "middle"`), steps("p2> right", `:arrange g.coin.value = "right"`)},
		"a hand set by :arrange": {
			load("kuhn"),
			version{"", "Q J", []string{`:arrange g.hands["p2"] = hand(["J"], seen_by = ["p2"])`}},
			version{"", "Q J", []string{`:arrange g.hands["p2"] = hand(["K"], seen_by = ["p2"])`}},
		},
	} {
		for seed := range uint64(3) {
			search := func(v version) []interp.Estimate {
				forced := interp.Forced{Dice: strings.Fields(v.dice), Draws: strings.Fields(v.draws)}
				return must(position(c.game, interp.Setup{Seed: seed, Forced: forced}, v.lines...).Search("p1", 120))
			}
			a, b := search(c.a), search(c.b)
			if !reflect.DeepEqual(a, b) {
				t.Errorf("%s, seed %d: %v differs from %v", name, seed, a, b)
			}
			if a[0].Finished == 0 || a[0].Finished < a[0].Playouts {
				t.Errorf("%s, seed %d: the playouts did not reach the end: %v", name, seed, a)
			}
		}
	}
}

func TestUsesWhatItCanDeduce(t *testing.T) {
	suggests := func(m *interp.Match, seat, want string) {
		t.Helper()
		if got := choice(m, seat, 300); got != want {
			t.Errorf("%s, seed %d: it chose %s, not %s", m.Game().Name(), m.Seed(), got, want)
		}
	}
	for seed := range uint64(3) {
		setup := func(dice, draws string) interp.Setup {
			return interp.Setup{Seed: seed, Forced: interp.Forced{Dice: strings.Fields(dice), Draws: strings.Fields(draws)}}
		}
		face := strconv.Itoa(int(seed) + 1)
		suggests(position(load("locals.star"), setup(face, "")), "p1", face)
		suggests(position(load("kuhn"), setup("", "Q K"), "p1> bet"), "p2", "call")
		suggests(position(load("kuhn"), setup("", "Q J"), "p1> bet"), "p2", "fold")
		suggests(position(load("urns.star"), setup("", "blue blue")), "p1", "mostly blue")

		m := position(load("last_card.star", "cards=12", "shown=11"), setup("", ""))
		for m.Questions()[0].Seat == "p2" {
			must(0, m.Answer("p2", must(m.Suggest("p2", "random"))))
		}
		suggests(m, "p1", strings.Trim(must(m.Eval("g.deck.draw()")), `"`))
	}
}

// With its own card changed by hand, no replay fits what the seat sees.
func TestNoCardIsInTwoPlacesAfterArrange(t *testing.T) {
	for seed := range uint64(5) {
		setup := interp.Setup{Seed: seed, Forced: interp.Forced{Draws: []string{"J", "Q"}}}
		m := position(load("kuhn"), setup, `:arrange g.deck.remove("K", to = g.hands["p1"]); g.hands["p1"].remove("J", to = g.deck, seen_by = [])`, "p1> check", "p2> bet")
		if best := must(m.Search("p1", 200))[0]; best.Answer != "call" || best.Wins != best.Playouts {
			t.Errorf("seed %d: a king must win every showdown, but got %v", seed, best)
		}
	}
}

func TestKindsOfQuestionAndResult(t *testing.T) {
	is := func(want string) func(string) bool { return func(got string) bool { return got == want } }
	for kind, c := range map[string]struct {
		players int
		good    func(answer string) bool
	}{
		"solo":    {1, is("a d6 of thousands")},
		"some":    {1, is("4, 2")},
		"team":    {4, is("p3")},
		"endless": {2, is("1000")},
		"number":  {1, func(got string) bool { return math.Abs(float64(must(strconv.Atoi(got))-700_000)) < 50_000 }},
		"point": {1, func(got string) bool {
			var x, y float64
			must(fmt.Sscanf(strings.NewReplacer("(", "", ")", "", ",", " ").Replace(got), "%f %f", &x, &y))
			return math.Hypot(x-15, y-5) < 3
		}},
	} {
		m := position(load("choices.star", "kind="+kind), interp.Setup{Seed: 1, Players: c.players})
		if got := choice(m, "p1", 600); !c.good(got) {
			t.Errorf("%s: it chose %s", kind, got)
		}
	}
}

func TestSearchLeavesTheMatchAlone(t *testing.T) {
	setup := interp.Setup{Seed: 7}
	searched, untouched := position(load("pig"), setup), position(load("pig"), setup)
	for range 6 {
		if first := must(searched.Search("", 20)); !reflect.DeepEqual(first, must(searched.Search("", 20))) {
			t.Error("two searches of one position differ")
		}
		must(0, searched.Answer("", "roll"))
		must(0, untouched.Answer("", "roll"))
	}
	if !slices.Equal(searched.Facts(), untouched.Facts()) || !reflect.DeepEqual(must(searched.History("", 0)), must(untouched.History("", 0))) {
		t.Error("searching changed the match")
	}
}

func TestSearchCannotForeseeDice(t *testing.T) {
	for seed := range uint64(6) {
		m := position(load("choices.star"), interp.Setup{Seed: seed})
		if best := must(m.Search("p1", 1000))[0]; math.Abs(*best.Score-3500) > 400 {
			t.Errorf("seed %d: a d6 of thousands is put at %v", seed, *best.Score)
		}
	}
}

func TestSearchCanBeInterrupted(t *testing.T) {
	polls := 0
	game := must(interp.LoadFS(scripts.Files, "connect4", interp.Options{Interrupted: func() bool { polls++; return polls > 50 }}))
	if _, err := position(game, interp.Setup{}).Search("", 1_000_000); !errors.Is(err, interp.ErrInterrupted) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSearch(b *testing.B) {
	const iterations = 1000
	for _, name := range []string{"tictactoe", "connect4"} {
		b.Run(name, func(b *testing.B) {
			m := position(load(name), interp.Setup{Seed: 1})
			made := 0
			for b.Loop() {
				for _, e := range must(m.Search("", iterations)) {
					made += e.Playouts
				}
			}
			b.ReportMetric(float64(made)/b.Elapsed().Seconds(), "iterations/s")
		})
	}
}
