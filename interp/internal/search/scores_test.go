package search_test

import (
	"testing"

	"playlark/interp"
)

func TestLearnsThatTheLowestScoreWins(t *testing.T) {
	for _, final := range []string{"points", "negated", "nothing"} {
		for _, cutOff := range []bool{false, true} {
			game := load("golf.star", "final="+final)
			if cutOff { // four strokes take longer than the longest playout
				game = load("golf.star", "final="+final, "strokes=8", "work=40000")
			}
			estimates := must(position(game, interp.Setup{Seed: 1}).Search("p1", map[bool]int{false: 200, true: 60}[cutOff]))
			if best := estimates[0]; best.Answer != "putt" || (best.Finished == 0) != cutOff {
				t.Errorf("final scores %s, cut off %v: got %v", final, cutOff, estimates)
			}
		}
	}
}

// The crown wins 5 games in 6 with no points, and gold wins half with a thousand.
func TestWinningComesBeforeScoring(t *testing.T) {
	game := load("crown.star")
	for seed := range uint64(3) {
		if got := choice(position(game, interp.Setup{Seed: seed}), "p1", 400); got != "crown" {
			t.Errorf("seed %d: it chose %s", seed, got)
		}
	}
}
