package vector

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(n int) []float32 {
	v := make([]float32, n)
	for i := range v {
		v[i] = float32(rand.NormFloat64())
	}
	return v
}

func TestThisProcessorGivesTheBitsOfPlainGo(t *testing.T) {
	const rows = 5
	terms := []Term{{3, 0.3}, {0, -1.7}, {3, 2.1}, {4, 1}}
	step := &Step{0.9, 0.99, 0.1, 0.01, 0.003, 1e-6, 1e-15}
	for _, width := range []int{Block, 2 * Block, 2*Block + Tail, 3 * Block, 4 * Block} {
		start := noise(4 * rows * width)
		for i := 3 * rows * width; i < len(start); i++ {
			start[i] *= start[i] // Adam's squares
		}
		run := func(use func(a, b, c, d []float32)) []float32 {
			all := slices.Clone(start)
			use(all[:width], all[rows*width:2*rows*width], all[2*rows*width:][:width], all[3*rows*width:][:width])
			return all
		}
		for name, both := range map[string][2]func(a, b, c, d []float32){
			"Gather":  {func(a, b, _, _ []float32) { Gather(a, b, terms) }, func(a, b, _, _ []float32) { gather(a, b, terms) }},
			"Scatter": {func(a, b, _, _ []float32) { Scatter(b, a, terms) }, func(a, b, _, _ []float32) { scatter(b, a, terms) }},
			"Dot":     {func(a, _, c, d []float32) { d[0] = Dot(a, c) }, func(a, _, c, d []float32) { d[0] = dot(a, c) }},
			"Dots":    {func(a, b, c, _ []float32) { Dots(a, b, c, terms) }, func(a, b, c, _ []float32) { dots(a, b, c, terms) }},
			"Rectify": {func(a, _, _, _ []float32) { Rectify(a) }, func(a, _, _, _ []float32) { rectify(a) }},
			"Gate":    {func(a, b, c, _ []float32) { Gate(a, b, c, 0.7) }, func(a, b, c, _ []float32) { gate(a, b, c, 0.7) }},
			"Blend":   {func(a, b, _, _ []float32) { Blend(a, b, 0.3, 0.9, 0.1) }, func(a, b, _, _ []float32) { blend(a, b, 0.3, 0.9, 0.1) }},
			"Adam":    {func(a, b, c, d []float32) { Adam(b, a, c, d, step) }, func(a, b, c, d []float32) { adam(b, a, c, d, step) }},
		} {
			if name == "Dot" && width%Block != 0 {
				continue
			}
			if got := run(both[0]); !slices.Equal(got, run(both[1])) || slices.Equal(got, start) {
				t.Errorf("%s of %d differs, or does nothing", name, width)
			}
		}
	}
}

func TestPositivesAreKeptInOrder(t *testing.T) {
	units := make([]float32, 3*Block) // the second block has none
	units[0], units[7], units[8], units[31], units[40], units[95] = 1, -2, 3, 4, float32(math.NaN()), 1e-30
	want := []Term{{5, 1}, {13, 3}, {36, 4}, {100, 1e-30}}
	for _, find := range []func([]Term, []float32, int32) int{Positives, positives} {
		into := make([]Term, len(units))
		if got := into[:find(into, units, 5)]; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestExpAndLogAreNearTheTruth(t *testing.T) {
	for x := float32(-30); x < 30; x += 0.037 {
		if want := math.Exp(float64(x)); math.Abs(float64(Exp(x))/want-1) > 1e-5 || math.Abs(float64(Log(float32(want))-x)) > 1e-5 {
			t.Fatalf("at %v, Exp gives %v and Log of that %v", x, Exp(x), Log(float32(want)))
		}
	}
}
