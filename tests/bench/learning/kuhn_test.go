package main

import (
	"math"
	"testing"
)

func TestExploitabilityOfKnownStrategies(t *testing.T) {
	const third = 1.0 / 3
	half := [3]float64{0.5, 0.5, 0.5}
	for want, s := range map[float64]strategy{
		0:         {opening: {third, 0, 1}, afterCheck: {third, 0, 1}, afterBet: {0, third, 1}, afterCheckAndBet: {0, 2 * third, 1}}, // Kuhn's own solution
		11.0 / 24: {half, half, half, half},
		1:         {}, // it always folds
	} {
		if got := s.exploitability(); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v can be beaten by %v, and not %v", s, want, got)
		}
	}
}
