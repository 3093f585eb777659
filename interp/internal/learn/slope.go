package learn

import "playlark/interp/internal/learn/vector"

// A slope is the gradient of a table, and what Adam remembers of it.
type slope struct {
	gradient, mean, square []float32
	constants              vector.Step // here, or each move would allocate them
}

func (s *slope) fit(t *table) {
	more := make([]float32, len(t.weights)-len(s.gradient))
	s.gradient, s.mean, s.square = append(s.gradient, more...), append(s.mean, more...), append(s.square, more...)
}

// A memory is how much of Adam's mean square comes from gradients, and not from the zero that it began with.
type memory float32

const keepMean, keepSquare = 0.9, 0.995

// move takes one step with the weights from one index to another.
func (s *slope) move(t *table, from, to int, rate float32, m *memory) {
	*m = memory(float32(keepSquare**m)) + (1 - keepSquare)
	s.constants = vector.Step{
		Keep: keepMean, KeepSquare: keepSquare, Take: 1 - keepMean, TakeSquare: 1 - keepSquare,
		Rate: rate * vector.Sqrt(float32(*m)), Least: 1e-3, Cleared: 1e-15,
	}
	vector.Adam(t.weights[from:to], s.gradient[from:to], s.mean[from:], s.square[from:], &s.constants)
}

// A denseSlope moves all its rows at every step.
type denseSlope struct {
	slope
	memory memory
}

func (s *denseSlope) step(t *table, rate float32) { s.move(t, 0, len(t.weights), rate, &s.memory) }

// A sparseSlope moves only the rows of the features that a batch had.
type sparseSlope struct {
	slope
	features []usage
	// Room for standardStep.
	means []vector.Term
	shift []float32
}

type usage struct {
	sum, square float32 // of the feature, in this batch
	variance    float32 // in recent batches that had it
	memory      memory
}

func (s *sparseSlope) fit(t *table) {
	s.slope.fit(t)
	s.features = append(s.features, make([]usage, t.rows()-len(s.features))...)
}

func (s *sparseSlope) add(delta []float32, terms []vector.Term) {
	vector.Scatter(s.gradient, delta, terms)
	features := s.features // or each store would read it again
	for _, t := range terms {
		u := &features[t.Row]
		u.sum, u.square = u.sum+t.X, u.square+float32(t.X*t.X)
	}
}

func (s *sparseSlope) step(t *table, rate float32) {
	for row := range s.features {
		if s.features[row].square > 0 {
			s.moveRow(t, row, rate)
		}
	}
}

func (s *sparseSlope) moveRow(t *table, row int, rate float32) {
	u := &s.features[row]
	u.sum, u.square = 0, 0
	s.move(t, row*t.width, (row+1)*t.width, rate, &u.memory)
}

// standardStep learns as if every feature had a mean of 0, and much the same spread. Otherwise the hundreds that
// are nearly always there move as one, and drown the few that tell positions apart. The first row holds the means' part.
func (s *sparseSlope) standardStep(t *table, rate float32) {
	const leastVariance, usualVariance = 0.01, 0.1
	choices := s.features[0].sum
	s.means = s.means[:0]
	for row := 1; row < len(s.features); row++ {
		if u := &s.features[row]; u.square > 0 {
			mean, young := u.sum/choices, float32(1-u.memory)
			u.variance += float32(max(young*young, 0.02) * (max(u.square/choices-float32(mean*mean), 0) - u.variance))
			s.means = append(s.means, vector.Term{Row: int32(row), X: -mean})
		}
	}
	vector.Scatter(s.gradient, s.gradient[:t.width], s.means)
	s.shift = zeros(s.shift, t.width)
	vector.Gather(s.shift, t.weights, s.means)
	vector.Blend(s.shift, s.shift, -1, 0, 0)
	for _, m := range s.means {
		s.moveRow(t, int(m.Row), rate*vector.Sqrt(usualVariance/(s.features[m.Row].variance+leastVariance)))
	}
	vector.Gather(s.shift, t.weights, s.means)
	s.moveRow(t, 0, rate)
	vector.Blend(t.row(0), s.shift, 1, 1, 0)
}

// slopes go with the tables of a network.
type slopes struct {
	state, option  sparseSlope
	hidden, output denseSlope
}

func (s *slopes) fit(n *Network) {
	s.state.fit(&n.state)
	s.option.fit(&n.option)
	s.hidden.fit(&n.hidden)
	s.output.fit(&n.output)
}

// step takes Adam's usual rate. The answers' features move less as caution rises from 0 to 1.
func (s *slopes) step(n *Network, rate, caution float32) {
	const sparsePart, densePart = 2, 0.2 // every choice moves the dense tables
	s.state.standardStep(&n.state, rate*sparsePart)
	s.option.step(&n.option, rate*sparsePart*(1-float32(0.7*caution)))
	s.hidden.step(&n.hidden, rate*densePart)
	s.output.step(&n.output, rate*densePart)
}
