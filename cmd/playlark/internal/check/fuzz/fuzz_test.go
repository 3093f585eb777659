package fuzz

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/check/scenario"
	"playlark/interp"
	"playlark/interp/bot"
)

// The rule fails once both seats have bid 2 at the same time and the curse has
// been drawn, which takes two answers if the first card is the curse.
const cursed = `
def setup(g):
    g.cards = deck(["card %d" % i for i in range(40)] + ["curse"], name = "fate")
    g.cursed = False
    return auction
def auction(g):
    if not g.cards:
        end()
    bids = ask_all(g.players, "Bid?", [0, 1, 2])
    if g.cards.draw() == "curse":
        g.cursed = True
    if g.cursed and bids["p1"] == 2 and bids["p2"] == 2:
        fail("ruin")
    return auction
game(name = "Cursed", players = 2, start = setup)`

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func huntIn(t testing.TB, source catalog.Game, games int64) Hunt {
	game, err := source.Load(interp.Options{})
	check(t, err)
	return Hunt{Game: game, Games: games, Seed: 1, Jobs: 1, Tables: []bot.Table{{bot.Random{}, bot.Random{}}}}
}

func TestShrinkingForcesDrawsAndKeepsSealedAnswers(t *testing.T) {
	source := catalog.Game{Path: t.TempDir()}
	check(t, os.WriteFile(filepath.Join(source.Path, catalog.MainFile), []byte(cursed), 0o666))
	hunt := huntIn(t, source, 6)
	catch, err := hunt.Run(context.Background())
	check(t, err)
	hunt.Jobs = 4
	if again, _ := hunt.Run(context.Background()); !reflect.DeepEqual(catch, again) || len(catch.Faults) != 1 {
		t.Fatalf("one job found %+v, and four %+v", catch, again)
	}
	fault := catch.Faults[0]
	check(t, Writer{hunt, catch, source, source.Path}.Write(context.Background(), fault))
	if fault.Answers <= 2 || fault.ScenarioAnswers != 2 {
		t.Errorf("%d answers were shrunk to %d", fault.Answers, fault.ScenarioAnswers)
	}
	results := new(scenario.Runner).Run(scenario.File{Path: fault.Scenario})
	if len(results) != 1 || !strings.Contains(results[0].Failure, "game.star:13:13: fail: ruin") {
		t.Errorf("the scenario gave %+v", results)
	}
}

func TestAHuntWhoseTimeIsUpStartsNoGame(t *testing.T) {
	hunt := huntIn(t, catalog.Game{Path: "pig", Bundled: true}, 5)
	for wait, want := range map[time.Duration]int64{-time.Second: 0, time.Hour: 5} {
		hunt.Until = time.Now().Add(wait)
		catch, err := hunt.Run(context.Background())
		if check(t, err); catch.Games != want || catch.Interrupted {
			t.Errorf("with %v left, wanted %d games, and got %+v", wait, want, catch)
		}
	}
}

func BenchmarkHunt(b *testing.B) {
	for _, name := range []string{"hypatia", "brickarena", "pax-victoria"} {
		b.Run(name, func(b *testing.B) {
			_, err := huntIn(b, catalog.Game{Path: name, Bundled: true}, int64(b.N)).Run(context.Background())
			check(b, err)
		})
	}
}
