package learn

import (
	"math"
	"slices"
	"testing"

	"playlark/interp/internal/learn/vector"
)

// alikeAnswers returns a learner, and a choice among answers that have one and the same feature.
func alikeAnswers(n int) (*Learner, sample) {
	l := NewLearner(nil, NewJudge([]string{"p1", "p2"}), 1)
	l.addRows(&l.Network.option, 1, 0.03)
	l.slopes.fit(&l.Network)
	e := new(Episode)
	e.Reset(2)
	e.terms = []vector.Term{{Row: 1, X: 1}}
	prior := -vector.Log(float32(n))
	e.candidates = slices.Repeat([]candidate{{0, 1, prior}}, n)
	e.add(choice{last: int32(n), log: prior}, make([]float32, mostValues))
	return l, sample{e, 0, 1}
}

// No weight can make one of these answers likelier than another, so the true gradient is 0.
func TestSmallPullsAreNotLost(t *testing.T) {
	l, s := alikeAnswers(48)
	l.back.perAdvantage, s.episode.choices[0].advantage = 1, 0.04 // each of the others is pulled by under 0.001
	l.descend(s)
	for unit, slope := range l.slopes.option.gradient {
		if math.Abs(float64(slope)) > 1e-6 {
			t.Fatalf("unit %d has the slope %g", unit, slope)
		}
	}
}

func TestClosedUnitsAreDrawnBack(t *testing.T) {
	l, s := alikeAnswers(2)
	n := &l.Network
	n.output.row(0)[0], n.hidden.row(0)[0] = -5, -5
	l.pass.position(n, nil)
	context, second := l.pass.context()[0], l.pass.second[0]
	if context >= 0 || second >= 0 {
		t.Fatalf("the units begin open, at %g and %g", context, second)
	}
	for range 200 {
		l.descend(s)
		l.slopes.step(n, 0.02, 0)
	}
	if l.pass.context()[0] < context/4 || l.pass.second[0] < second/4 {
		t.Errorf("the units went from %g and %g to %g and %g", context, second, l.pass.context()[0], l.pass.second[0])
	}
}

// The first feature is always there. The second goes with the gradient. Only what the gradients have in common may move the mean.
func TestOnlyWhatVariesIsLearned(t *testing.T) {
	for _, common := range []float32{0, 1} {
		weights := table{width: vector.Block, weights: make([]float32, 3*vector.Block)}
		var s sparseSlope
		s.fit(&weights)
		s.add(slices.Repeat([]float32{common + 1}, vector.Block), []vector.Term{always, {Row: 1, X: 1}, {Row: 2, X: 1}})
		s.add(slices.Repeat([]float32{common - 1}, vector.Block), []vector.Term{always, {Row: 1, X: 1}})
		s.standardStep(&weights, 0.01)
		bias, constant, telling := weights.row(0)[0], weights.row(1)[0], weights.row(2)[0]
		if constant != 0 || telling >= 0 {
			t.Errorf("with %g in common, the features' weights are %g and %g", common, constant, telling)
		}
		if mean := bias + telling/2; (mean < -1e-6) != (common > 0) || mean > 1e-6 {
			t.Errorf("with %g in common, the mean moved by %g", common, mean)
		}
	}
}
