package search

import (
	"cmp"
	"slices"

	"playlark/interp/internal/belief"
	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/score"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

const (
	// usualIterations is how many a search makes unless it is told, if usualSteps are enough for them.
	usualIterations  = 2000
	fewestIterations = 30
	// patience is how many of them may pass with nothing to tell the answers apart.
	patience   = 300
	usualSteps = 30_000_000 // a second or two

	// An iteration is cut off after a number of steps between these.
	shortHorizon = 20_000
	longHorizon  = 500_000

	mostWorlds = 100
	// Sampling worlds may take so many steps for each iteration that is wanted, up to a limit.
	samplingStepsEach = 20_000
	samplingSteps     = 10_000_000
)

// An Estimate is what a search found out about one answer.
type Estimate struct {
	Answer                          string
	Playouts, Finished, Wins, Draws int
	Score                           *float64
	Proven                          string
	// Worth is the mean of the evaluator's values, if it gave any.
	Worth float64
}

// Run searches a pending question, within the Run of a machine that is not the
// match's own. origin is where the match began. It returns legal answers, the
// best first, and at least one.
// With 0 iterations it takes a second or two at most.
func Run(m *machine.Machine, lessons *Lessons, origin *history.Checkpoint, at *history.Position, q *question.Question, luck chance.Rand, iterations int, guide Guide) ([]Estimate, error) {
	m.Imagining = true
	defer func() { m.Imagining = false }()
	scoring, err := lessons.scoring(m)
	if err != nil {
		return nil, err
	}
	if guide.Rollout == nil && guide.Evaluator == nil {
		scoring.Place = score.Place{} // plain search goes by names alone, as its answers must not change between releases
	}
	wanted, seats := cmp.Or(iterations, usualIterations), len(m.Seats)
	s := &searcher{
		Machine: m, guide: guide, seat: q.Seat, luck: &luck, scoring: scoring, nodes: map[uint64]*node{}, rootWidth: wanted / 4,
		private: make([]uint64, seats), running: make([]float64, seats), values: make([]float64, seats),
	}
	s.judges = slices.Repeat([]judge{{scoring: &s.scoring, merits: noSpan, margins: noSpan}}, seats)
	s.belief, err = belief.New(m, origin, at, q, s.luck, min(1+wanted/4, mostWorlds), min(wanted, samplingSteps/samplingStepsEach)*samplingStepsEach)
	if err == nil && len(s.belief.Worlds) > 0 {
		err = s.search(iterations)
	}
	if err != nil {
		return nil, err
	}
	defer m.Inspect()()
	if estimates := s.estimates(q); len(estimates) > 0 {
		return estimates, nil
	}
	return s.unsearched(at.G, *q)
}

func (s *searcher) search(iterations int) error {
	wanted := cmp.Or(iterations, usualIterations)
	// With no running scores only the end tells anything, so fewer, longer rollouts are better.
	s.horizon = min(max(2*usualSteps/wanted, shortHorizon), longHorizon)
	if iterations == 0 && s.scoring.Running(s.belief.Worlds[0].Checkpoint(), s.Seats, s.running) == nil {
		s.horizon = longHorizon
	}
	limit, finished := s.Thread.Steps+usualSteps, false
	for i := 0; i < wanted && s.proven(&s.root) == nil && (iterations > 0 || i < fewestIterations || s.Thread.Steps < limit); i++ {
		if err := s.iterate(s.belief.Draw()); err != nil {
			return err
		}
		if finished = finished || s.result != nil; i == fewestIterations/2 && !finished {
			s.horizon = shortHorizon // the end is out of reach
		}
		if iterations == 0 && i == patience && !finished && !s.valuing && !s.judges[s.seat].margins.varies() {
			break
		}
	}
	return nil
}

func (s *searcher) estimates(q *question.Question) (estimates []Estimate) {
	j, edges := &s.judges[q.Seat], slices.DeleteFunc(s.root.edges, func(e *edge) bool { return e.visits == 0 })
	rank := func(e *edge) float64 {
		if e == s.root.best {
			return s.root.visits + 2
		} else if e.loses(q.Seat) {
			return -1
		}
		return e.visits + j.worth(&e.sum, e.visits)
	}
	slices.SortStableFunc(edges, func(a, b *edge) int { return cmp.Compare(rank(b), rank(a)) })
	for _, e := range edges {
		if _, err := q.Space.Parse(e.label, true); err != nil {
			continue // it was legal only in a world that does not quite fit
		}
		estimate := Estimate{e.label, int(e.visits), int(e.sum.finished), int(e.sum.won), int(e.sum.drawn), nil, "", e.sum.merit / e.visits}
		if e.proof.known {
			estimate.Proven = [...]string{lost: "loss", drawn: "draw", won: "win"}[e.proof.standing(q.Seat)]
		}
		if e.sum.scored > 0 {
			estimate.Score = new(e.sum.score / e.sum.scored)
		}
		estimates = append(estimates, estimate)
	}
	return estimates
}

// unsearched answers the real question as a rollout would, when no iteration
// has. So a guide that always fails is reported.
func (s *searcher) unsearched(g *value.Record, q question.Question) (_ []Estimate, err error) {
	s.G, q.Answer = g, question.Answer{}
	if s.guide.Evaluator != nil {
		_, err = s.evaluate(&q)
	}
	if err == nil {
		err = s.rollout(&q)
	}
	if err != nil {
		return nil, err
	}
	label, err := q.Space.Format(q.Answer)
	return []Estimate{{Answer: label}}, err
}
