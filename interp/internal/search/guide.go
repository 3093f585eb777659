package search

import (
	"cmp"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/belief"
	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

// A Guide is what a search is told about playing well. Any field may be nil.
// Its functions get the whole g of a world: they must mask it for the seat that
// is asked, and change nothing. An error of theirs cuts off one iteration.
type Guide struct {
	// Rollout answers outside the tree, in place of a random answer.
	Rollout Policy
	// Evaluator is called once for each new node.
	Evaluator func(g *value.Record, q *question.Question, luck *chance.Rand) (Evaluation, error)
	// Utility puts a finished game on the scale of the evaluator's values.
	// Without it a win is 1, a loss 0, and a draw 1 divided by the seats.
	Utility func(result *builtin.Result, seat int) float64
}

// A Policy returns a legal answer.
type Policy func(g *value.Record, q *question.Question, luck *chance.Rand) (question.Answer, error)

// An Evaluation has priors, values or both. The search does not keep its slices.
type Evaluation struct {
	// Priors make the node select by PUCT. If they add up to less than 1, the
	// rest goes to other answers, which the search lists or samples.
	Priors []Prior
	// Values are for any of the seats. An iteration stops as soon as each seat
	// that chose on its path has one. Until then it takes the likeliest answers,
	// so an evaluator may value only the seat that is asked.
	Values []Value
}

// A Prior is a legal answer, and the probability that it is the best.
type Prior struct {
	Answer      question.Answer
	Probability float64
}

// A Value is what a position is worth to a seat, from 0 to 1.
type Value struct {
	Seat  int
	Worth float64
}

// Following returns the guide that rolls out with a policy, and favours its answers in the tree.
func Following(policy Policy) Guide {
	const favour = 0.5
	return Guide{Rollout: policy, Evaluator: func(g *value.Record, q *question.Question, luck *chance.Rand) (Evaluation, error) {
		answer, err := policy(g, q, luck)
		return Evaluation{Priors: []Prior{{answer, favour}}}, err
	}}
}

// evaluate notes the evaluator's values, gives its likeliest answer, and returns its priors.
func (s *searcher) evaluate(q *question.Question) ([]Prior, error) {
	defer s.Inspect()()
	found, err := s.guide.Evaluator(s.G, q, s.luck)
	if err != nil {
		return nil, err
	}
	for _, v := range found.Values {
		// A value from before the root's answer says nothing about that answer.
		if s.valuing = true; s.begun && !s.valued.Has(v.Seat) {
			s.values[v.Seat], s.valued = v.Worth, s.valued|seat.Only(v.Seat)
		}
	}
	if len(found.Priors) > 0 {
		q.Answer = slices.MaxFunc(found.Priors, func(a, b Prior) int { return cmp.Compare(a.Probability, b.Probability) }).Answer
	}
	return found.Priors, nil
}

// expand gives new nodes their priors. Past the root, a new node is the iteration's leaf.
func (s *searcher) expand(questions []*question.Question) error {
	for _, q := range questions {
		if n := s.node(q); n != nil && !n.evaluated {
			priors, err := s.evaluate(q)
			if err == nil {
				err = s.addPriors(n, q.Space, priors)
			}
			if err != nil {
				return err
			}
			s.inTree = !s.begun
		}
	}
	return nil
}

func (s *searcher) addPriors(n *node, space question.Space, priors []Prior) (err error) {
	defer s.Inspect()()
	n.evaluated, n.unnamed = true, 1
	for _, prior := range priors {
		if !(prior.Probability > 0) {
			continue
		}
		key, label := uint64(prior.Answer.Option), ""
		if s.uncertain || listed(space) == 0 {
			if label, err = space.Format(prior.Answer); err != nil {
				return err
			}
			key = belief.Hash(label)
		} else if number, ok := space.(*question.Number); ok {
			chosen, _ := prior.Answer.Value.(starlark.Int).Int64() // it is in the range
			key = uint64(chosen - int64(number.Least))
		}
		e := n.edge(key)
		if e == nil {
			e = n.grow(key)
			e.label, n.named = label, n.named+1
		}
		e.prior += prior.Probability
		n.unnamed -= prior.Probability
	}
	return nil
}

// evaluateLeaf ends the iteration if that gives every seat on the path a value.
func (s *searcher) evaluateLeaf(questions []*question.Question) error {
	for _, q := range questions {
		if s.choosers&^s.valued != seat.Nobody && q.Answer.Value == nil {
			if _, err := s.evaluate(q); err != nil {
				return err
			}
		}
	}
	if s.choosers&^s.valued == seat.Nobody {
		return machine.ErrSuspended
	}
	return nil
}

// revalue puts the iteration's rewards on the evaluator's scale.
func (s *searcher) revalue() {
	for i := range s.judges {
		j := &s.judges[i]
		if j.valued = true; s.valued.Has(i) {
			j.latest.merit = s.values[i]
		} else if s.result != nil && s.guide.Utility != nil {
			j.latest.merit = s.guide.Utility(s.result, i)
		}
	}
}

// puctExploration is the constant of PUCT, for worth from 0 to 1.
const puctExploration = 1.25

// puct returns the best of a node's legal edges that is not proven to lose. If
// the node may grow, it returns nil when a new answer promises more.
func (s *searcher) puct(n *node, legal []*edge, q *question.Question, mayGrow bool) (best *edge) {
	// The answers that the evaluator did not name share what it left, and are let in by degrees.
	others := widened(n.visits)
	if count := listed(q.Space); count > 0 {
		others = min(others, count-n.named)
	}
	otherPrior := max(n.unnamed, 0) / float64(max(others, 1))

	// An answer that has not been tried is taken to be as good as the mean of those that have.
	j, all, visits := &s.judges[q.Seat], reward{}, 0.0
	for _, e := range legal {
		all.add(&e.sum)
		visits += e.visits
	}
	untried, bonus := j.worth(&all, max(visits, 1)), puctExploration*math.Sqrt(visits+1)

	most := math.Inf(-1)
	for _, e := range legal {
		// Each answer at the root gets a few visits, as a hint tells of them all, and an evaluator has blind spots.
		if n == &s.root && s.valuing && len(legal) <= s.rootWidth && e.visits*float64(4*len(legal)) <= visits && !e.loses(q.Seat) {
			return e
		}
		worth := untried
		if e.visits > 0 {
			worth = j.worth(&e.sum, e.visits)
		}
		if promise := worth + bonus*cmp.Or(e.prior, otherPrior)/(1+e.visits); promise > most && !e.loses(q.Seat) {
			best, most = e, promise
		}
	}
	const rounding = 1e-6 // priors that are meant to add up to 1 may fall short by this
	if mayGrow && n.unnamed > rounding && len(legal) < n.named+others && untried+float64(bonus*otherPrior) > most {
		return nil
	}
	return best
}
