package stats

import (
	"math"
	"testing"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, not %v", what, got, want)
	}
}

func TestWilsonIntervals(t *testing.T) {
	// With no successes the upper end is z²/(n+z²), and at one half it is 1/2 + z/(2√(n+z²)).
	near(t, "0 of 10", RateOf(0, 10).High, 3.841459/13.841459, 1e-6)
	near(t, "10 of 10", RateOf(10, 10).Low, 10/13.841459, 1e-6)
	near(t, "50 of 100", RateOf(50, 100).High, 0.596168, 1e-6)
}

func TestStudentsT(t *testing.T) {
	for freedom, want := range map[int64]float64{5: 2.571, 10: 2.228, 30: 2.042} {
		near(t, "t", Student95(freedom), want, 0.004)
	}
}

func TestSumsLoseNothingToLargeFigures(t *testing.T) {
	var s Sum
	for _, x := range []float64{1e30, 0.25, -1e30, 1e10 + 0.5, -1e10} {
		s.Put(x)
	}
	near(t, "the total", s.Value(), 0.75, 0)
}
