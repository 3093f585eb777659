package sim

import (
	"reflect"
	"testing"

	"playlark/runtime/chance"
)

func TestWilsonIntervals(t *testing.T) {
	// With no successes the upper end is z²/(n+z²), and at one half it is 1/2 + z/(2√(n+z²)).
	near(t, "0 of 10", rateOf(0, 10).High, 3.841459/13.841459, 1e-6)
	near(t, "10 of 10", rateOf(10, 10).Low, 10/13.841459, 1e-6)
	near(t, "50 of 100", rateOf(50, 100).High, 0.596168, 1e-6)
}

func TestStudentsT(t *testing.T) {
	for freedom, want := range map[int64]float64{5: 2.571, 10: 2.228, 30: 2.042} {
		near(t, "t", student95(freedom), want, 0.004)
	}
}

func TestSumsLoseNothingToLargeFigures(t *testing.T) {
	var s sum
	for _, x := range []float64{1e30, 0.25, -1e30, 1e10 + 0.5, -1e10} {
		s.put(x)
	}
	near(t, "the total", s.total(), 0.75, 0)
}

func TestPointsAreBinnedAlikeInAnyOrder(t *testing.T) {
	var whole, merged pointTally
	var parts [2]pointTally
	rand := chance.NewRand(1)
	for i := range 20_000 {
		x, y := float64(rand.IntN(4000))/100-20, float64(rand.IntN(4000))/100
		whole.put(x, y)
		parts[min(i/50, 1)].put(x, y)
	}
	merged.add(&parts[1])
	merged.add(&parts[0])
	// 40 by 40 in squares of 1 is 1,600, and in squares of a half is too many.
	if points := whole.points(); len(points) != 1600 || points[0].X != -19.5 || !reflect.DeepEqual(points, merged.points()) {
		t.Errorf("there are %d squares, and %d when merged", len(points), len(merged.points()))
	}
}

func TestFormulasStayText(t *testing.T) {
	for cell, want := range map[string]string{"=1+1": "'=1+1", " @a": "' @a", "-x": "'-x", "+x": "'+x", "\tx": "'\tx", "a=b": "a=b", "": ""} {
		if got := asText(cell); got != want {
			t.Errorf("%q became %q", cell, got)
		}
	}
}
