package search

import (
	"math"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
)

// A node is one seat's question, in all the playouts that look the same to that seat.
type node struct {
	edges  []*edge
	visits float64
	// best is the answer that is proven to be so, if one is.
	best *edge
}

// An edge is an answer that has been tried.
type edge struct {
	// key is the option's index where the options are sure to be the same each
	// time, and else the hash of its label.
	key   uint64
	label string // at the root, and for an answer that was sampled
	// offered counts the visits to the node in which this answer was legal.
	visits, offered float64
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

func (j *judge) promise(e *edge) float64 {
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
func (p *player) mostPromising(edges []*edge, seat int) (best *edge) {
	most := math.Inf(-1)
	for _, e := range edges {
		if e.offered++; e.visits > 0 && !e.loses(seat) {
			if promise := p.judges[seat].promise(e); promise > most || best == nil {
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
func (p *player) chooseListed(n *node, q *question.Question, width int, sealed bool) (*edge, error) {
	count, legal := listed(q.Space), n.edges
	keys, err := p.keys(q.Space, count)
	if err != nil {
		return nil, err
	}
	if p.uncertain {
		legal = slices.DeleteFunc(slices.Clone(legal), func(e *edge) bool { return !slices.Contains(keys, e.key) })
	}
	e := n.best
	if e == nil {
		e = p.mostPromising(legal, q.Seat)
	}
	// Seats that answer at once would otherwise fall into step, and learn to count on it.
	const stray = 8
	fresh, strays := n.best == nil && (len(legal) < min(count, width) || e == nil), sealed && p.luck.IntN(stray) == 0
	if e != nil && !fresh && !strays {
		q.Answer = nth(q.Space, slices.Index(keys, e.key))
		return e, nil
	}
	i := p.luck.IntN(count)
	for tried := 0; fresh && tried < count && n.edge(keys[i]) != nil; tried++ {
		i = (i + 1) % count
	}
	if q.Answer, e = nth(q.Space, i), n.edge(keys[i]); e == nil {
		e = n.grow(keys[i])
	}
	return e, nil
}

// keys returns the key of each answer, in storage that the next call reuses.
func (p *player) keys(space question.Space, count int) ([]uint64, error) {
	p.scratch = p.scratch[:0]
	for i := range count {
		key := uint64(i)
		if p.uncertain {
			label, err := space.Format(nth(space, i))
			if err != nil {
				return nil, err
			}
			key = hashText(label)
			p.Guard.Charge(stepsPerLabel)
		}
		p.scratch = append(p.scratch, key)
	}
	return p.scratch, nil
}

// chooseSampled answers a large or continuous question. The more often it is
// met, the more samples it has to choose among.
func (p *player) chooseSampled(n *node, q *question.Question) (e *edge, err error) {
	p.Guard.Charge(stepsPerSample)
	if e = n.best; e == nil && len(n.edges) >= widened(n.visits) {
		e = p.mostPromising(n.edges, q.Seat)
	}
	if e != nil {
		if q.Answer, err = q.Space.Parse(e.label, true); err == nil {
			return e, nil
		}
	}
	if number, ok := q.Space.(*question.Number); ok && len(n.edges) < 2 { // the extremes are often best, and never sampled
		q.Answer = nth(number, len(n.edges)*(number.Most-number.Least))
	} else if q.Answer, err = q.Space.Sample(p.luck); err != nil {
		return nil, err
	}
	label, err := q.Space.Format(q.Answer)
	if err != nil {
		return nil, err
	}
	if e = n.edge(hashText(label)); e == nil {
		e = n.grow(hashText(label))
		e.label = label
		return e, nil
	}
	// A repeat suggests that there are few answers, so the visit is better spent on the best.
	if best := p.mostPromising(n.edges, q.Seat); best != nil {
		if answer, err := q.Space.Parse(best.label, true); err == nil {
			q.Answer, e = answer, best
		}
	}
	return e, nil
}

// hashText is FNV-1a. Unlike Starlark's hash, it is the same in every process.
func hashText(text string) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(text) {
		hash = (hash ^ uint64(text[i])) * 1099511628211
	}
	return hash
}
