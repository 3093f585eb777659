package search_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"playlark/interp"
)

// playTricks plays a game in which choose answers for p1, and the others play at random.
func playTricks(game *interp.Game, seed int, choose func(*interp.Match) string) *interp.Result {
	m := position(game, interp.Setup{Seed: uint64(seed)})
	for m.Result() == nil {
		if seat := m.Questions()[0].Seat; seat == "p1" {
			must(0, m.Answer(seat, choose(m)))
		} else {
			must(0, m.Answer(seat, must(m.Suggest(seat, "random"))))
		}
	}
	return m.Result()
}

// A random player takes a quarter of the 8 hearts: 32 in 16 deals, give or take 9.
func TestBeatsRandomAtTakingTricks(t *testing.T) {
	t.Parallel()
	game, hearts := load("tricks.star"), 0.0
	for seed := range 16 {
		hearts += playTricks(game, seed, func(m *interp.Match) string { return choice(m, "p1", 32) }).Scores[0]
	}
	if hearts > 16 {
		t.Errorf("it took %v hearts", hearts)
	}
}

// A playout from a world that does not fit is left out of the count, or fails before the end.
func TestAShortSearchImaginesWholeHands(t *testing.T) {
	t.Parallel()
	const iterations = 8
	for seed, settings := range [][]string{{"ranks=13"}, {"ranks=13", "deals=3"}, {"undealt=1", "deals=3"}} {
		playTricks(load("tricks.star", settings...), seed, func(m *interp.Match) string {
			estimates, finished := must(m.Search("p1", iterations)), 0
			for _, e := range estimates {
				finished += e.Finished
			}
			if finished != iterations {
				t.Errorf("%v, after %d answers: got %v", settings, m.Answers(), estimates)
			}
			return estimates[0].Answer
		})
	}
}

// p2 has shown that it has no clubs. In the two deals p3 and p4 have each other's last cards.
func TestOtherHandsMakeNoDifference(t *testing.T) {
	game := load("tricks.star", "ranks=4")
	search := func(seed uint64, third, fourth string) []interp.Estimate {
		draws := slices.Concat(strings.Fields("C0 H0 S0 S1  D0 D1 H1 H2  C1 D2 D3"), []string{third}, strings.Fields("C2 S2 S3"), []string{fourth})
		m := position(game, interp.Setup{Seed: seed, Forced: interp.Forced{Draws: draws}},
			"p1> S0, S1", "p2> D0, D1", "p3> D2, D3", "p4> S2, S3", "p1> C0", "p2> H1", "p3> C1", "p4> C2", "p4> S0")
		return must(m.Search("p1", 60))
	}
	for seed := range uint64(3) {
		if a, b := search(seed, "C3", "H3"), search(seed, "H3", "C3"); !reflect.DeepEqual(a, b) {
			t.Errorf("seed %d: %v differs from %v", seed, a, b)
		}
	}
}

// The first deal is the same in both matches. In the second, p3 and p4 have each other's hands.
func TestOtherHandsMakeNoDifferenceInALaterDeal(t *testing.T) {
	game := load("tricks.star", "ranks=2", "deals=2")
	search := func(rest string) []interp.Estimate {
		draws := strings.Fields("C0 C1  D0 D1  H0 H1  S0 S1    C0 H1  C1 D0 " + rest)
		m := position(game, interp.Setup{Seed: 1, Forced: interp.Forced{Draws: draws}})
		for range 4 + 8 + 4 {
			seat := m.Questions()[0].Seat
			must(0, m.Answer(seat, must(m.Suggest(seat, "random"))))
		}
		return must(m.Search("p1", 60))
	}
	if a, b := search("D1 H0  S0 S1"), search("S0 S1  D1 H0"); !reflect.DeepEqual(a, b) || a[0].Finished == 0 {
		t.Errorf("%v differs from %v", a, b)
	}
}

func BenchmarkSearchOfHiddenHands(b *testing.B) {
	game := load("tricks.star", "ranks=13")
	for seed := 0; b.Loop(); seed++ {
		playTricks(game, seed, func(m *interp.Match) string { return choice(m, "p1", 10) })
	}
}
