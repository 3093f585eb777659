package search

import (
	"math"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/belief"
	"playlark/interp/internal/question"
)

// A node is an information set: one seat's question, in all the iterations that look the same to that seat.
type node struct {
	edges  []*edge
	visits float64
	// best is the answer that is proven to be so, if one is.
	best *edge

	// evaluated is whether the evaluator has seen the node. It named so many
	// answers, and left so much probability for the others.
	evaluated bool
	named     int
	unnamed   float64
}

// An edge is an answer that has been tried, or that the evaluator named.
type edge struct {
	// key is the option's index where the options are sure to be the same each
	// time, and else the hash of its label.
	key   uint64
	label string // at the root, and for an answer that was sampled
	// offered counts the visits to the node in which this answer was legal.
	visits, offered float64
	prior           float64 // 0 unless the evaluator named it
	sum             reward
	proof           proof
}

const (
	// exploration is the constant of UCB1, for worth from 0 to 1.
	exploration = 0.9
	// mostNumbers is the widest ask_number that is tried number by number.
	mostNumbers = 64
)

// widened is how many answers a node may have tried after so many visits.
func widened(visits float64) int { return 4 + int(2*math.Sqrt(visits)) }

// roughLog is within 0.06 of the natural logarithm, and unlike math.Log is the same on every processor.
func roughLog(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	return (float64(exponent-2) + float64(2*fraction)) * math.Ln2
}

func (j *judge) ucb1(e *edge) float64 {
	return j.worth(&e.sum, e.visits) + float64(exploration*math.Sqrt(roughLog(e.offered)/e.visits))
}

func (n *node) edge(key uint64) *edge {
	for _, e := range n.edges {
		if e.key == key {
			return e
		}
	}
	return nil
}

func (n *node) grow(key uint64) *edge {
	e := &edge{key: key, offered: 1}
	n.edges = append(n.edges, e)
	return e
}

// mostPromising counts the edges as offered, and returns the best for a seat.
// It passes over those that are proven to lose, or have not been judged yet.
func (s *searcher) mostPromising(edges []*edge, seat int) (best *edge) {
	most := math.Inf(-1)
	for _, e := range edges {
		if e.offered++; e.visits > 0 && !e.loses(seat) {
			if promise := s.judges[seat].ucb1(e); promise > most || best == nil {
				best, most = e, promise
			}
		}
	}
	return best
}

// listed returns how many answers a question has, or 0 if they must be sampled.
func listed(space question.Space) int {
	switch space := space.(type) {
	case *question.One:
		return space.Len()
	case *question.Number:
		if width := space.Most - space.Least; width >= 0 && width < mostNumbers {
			return width + 1
		}
	}
	return 0
}

func nth(space question.Space, i int) question.Answer {
	if number, ok := space.(*question.Number); ok {
		return question.Answer{Value: starlark.MakeInt(number.Least + i), Option: question.Unlisted}
	}
	return space.(*question.One).Pick(i)
}

// chooseListed answers a question whose answers can be counted. It tries up to
// width of them before it goes back to any.
func (s *searcher) chooseListed(n *node, q *question.Question, width int, sealed bool) (*edge, error) {
	count, legal := listed(q.Space), n.edges
	keys, err := s.keys(q.Space, count)
	if err != nil {
		return nil, err
	}
	if s.uncertain {
		legal = slices.DeleteFunc(slices.Clone(legal), func(e *edge) bool { return !slices.Contains(keys, e.key) })
	}
	e := s.proven(n)
	if e == nil && n.named > 0 {
		e, width = s.puct(n, legal, q, true), 0
	} else if e == nil {
		e = s.mostPromising(legal, q.Seat)
	}
	// Seats that answer at once would otherwise fall into step, and learn to count on it.
	const stray = 8
	fresh, strays := n.best == nil && (len(legal) < min(count, width) || e == nil), sealed && s.luck.IntN(stray) == 0
	if e != nil && !fresh && !strays {
		q.Answer = nth(q.Space, slices.Index(keys, e.key))
		return e, nil
	}
	i := s.luck.IntN(count)
	for tried := 0; fresh && tried < count && n.edge(keys[i]) != nil; tried++ {
		i = (i + 1) % count
	}
	if q.Answer, e = nth(q.Space, i), n.edge(keys[i]); e == nil {
		e = n.grow(keys[i])
	}
	return e, nil
}

// keys returns the key of each answer, in storage that the next call reuses.
func (s *searcher) keys(space question.Space, count int) ([]uint64, error) {
	s.scratch = s.scratch[:0]
	for i := range count {
		key := uint64(i)
		if s.uncertain {
			label, err := space.Format(nth(space, i))
			if err != nil {
				return nil, err
			}
			key = belief.Hash(label)
			s.Guard.Charge(belief.StepsPerLabel)
		}
		s.scratch = append(s.scratch, key)
	}
	return s.scratch, nil
}

// chooseSampled answers a large or continuous question. The more often it is
// met, the more samples it has to choose among.
func (s *searcher) chooseSampled(n *node, q *question.Question) (e *edge, err error) {
	s.Guard.Charge(belief.StepsPerSample)
	if e = s.proven(n); e == nil && n.named > 0 {
		e = s.puct(n, n.edges, q, true)
	} else if e == nil && len(n.edges) >= widened(n.visits) {
		e = s.mostPromising(n.edges, q.Seat)
	}
	if e != nil {
		if q.Answer, err = q.Space.Parse(e.label, true); err == nil {
			return e, nil
		}
	}
	if number, ok := q.Space.(*question.Number); ok && n.named == 0 && len(n.edges) < 2 { // the extremes are often best, and never sampled
		q.Answer = nth(number, len(n.edges)*(number.Most-number.Least))
	} else if q.Answer, err = q.Space.Sample(s.luck); err != nil {
		return nil, err
	}
	label, err := q.Space.Format(q.Answer)
	if err != nil {
		return nil, err
	}
	if e = n.edge(belief.Hash(label)); e == nil {
		e = n.grow(belief.Hash(label))
		e.label = label
		return e, nil
	}
	// A repeat suggests that there are few answers, so the visit is better spent on the best.
	best := s.mostPromising(n.edges, q.Seat)
	if n.named > 0 {
		best = s.puct(n, n.edges, q, false)
	}
	if best != nil {
		if answer, err := q.Space.Parse(best.label, true); err == nil {
			q.Answer, e = answer, best
		}
	}
	return e, nil
}
