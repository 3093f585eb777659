package search

import (
	"cmp"
	"slices"

	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

const (
	// usualPlayouts is how many a search makes unless it is told, if usualSteps are enough for them.
	usualPlayouts  = 2000
	fewestPlayouts = 30
	// patience is how many of them may pass with nothing to tell the answers apart.
	patience   = 300
	usualSteps = 30_000_000 // a second or two

	// A playout is cut off after a number of steps between these.
	shortHorizon = 20_000
	longHorizon  = 500_000

	mostWorlds = 100
	// Imagining worlds may take so many steps for each playout that is wanted, up to a limit.
	imaginingStepsEach = 20_000
	imaginingSteps     = 10_000_000
)

// An Estimate is what a search found out about one answer.
type Estimate struct {
	Answer                          string
	Playouts, Finished, Wins, Draws int
	Score                           *float64
	Proven                          string
}

// Run searches a pending question, within the Run of a machine that is not the
// match's own. origin is where the match began. It returns legal answers, the
// best first, and at least one.
// With 0 playouts it takes a second or two at most.
func Run(m *machine.Machine, lessons *Lessons, origin *history.Checkpoint, at *history.Position, q *question.Question, luck chance.Rand, playouts int) ([]Estimate, error) {
	compass, err := lessons.compass(m)
	if err != nil {
		return nil, err
	}
	s := newStory(m, origin, at, q)
	im := &imaginer{Machine: m, story: s, luck: &luck, barred: map[holding]bool{}, copier: value.NewCopier(m.Rules.Constants), copySteps: 50 + len(s.ending)/2}
	wanted := cmp.Or(playouts, usualPlayouts)
	worlds, err := im.worlds(min(1+wanted/4, mostWorlds), min(wanted, imaginingSteps/imaginingStepsEach)*imaginingStepsEach)
	if err != nil {
		return nil, err
	}
	p := &player{imaginer: im, compass: compass, nodes: map[uint64]*node{}, rootWidth: wanted / 4, private: make([]uint64, len(m.Seats))}
	for range m.Seats {
		p.judges = append(p.judges, judge{compass: &p.compass, merits: noSpan, margins: noSpan})
	}
	if len(worlds) > 0 {
		if err := p.search(worlds, playouts); err != nil {
			return nil, err
		}
	}
	return p.estimates(q)
}

func (p *player) search(worlds []*world, playouts int) error {
	wanted := cmp.Or(playouts, usualPlayouts)
	// With no running scores only the end tells anything, so fewer, longer playouts are better.
	p.horizon = min(max(2*usualSteps/wanted, shortHorizon), longHorizon)
	if playouts == 0 && runningScores(worlds[0].g, p.Seats) == nil {
		p.horizon = longHorizon
	}
	weights := weigh(worlds)
	limit, finished := p.Thread.Steps+usualSteps, false
	for i := 0; i < wanted && p.root.best == nil && (playouts > 0 || i < fewestPlayouts || p.Thread.Steps < limit); i++ {
		chosen, _ := p.luck.Choose(chance.Event{N: len(worlds), Weights: weights})
		if err := p.playout(worlds[chosen]); err != nil {
			return err
		}
		if finished = finished || p.result != nil; i == fewestPlayouts/2 && !finished {
			p.horizon = shortHorizon // the end is out of reach
		}
		if playouts == 0 && i == patience && !finished && !p.judges[p.story.seat].margins.varies() {
			break
		}
	}
	return nil
}

// weigh favours the worlds in which what the seat saw was likelier to happen.
func weigh(worlds []*world) (weights []int64) {
	const finest = 1 << 20
	heaviest := slices.MaxFunc(worlds, func(a, b *world) int { return cmp.Compare(a.weight, b.weight) }).weight
	for _, w := range worlds {
		weights = append(weights, 1+int64(w.weight/heaviest*finest))
	}
	return weights
}

func (p *player) estimates(q *question.Question) (estimates []Estimate, err error) {
	defer p.Inspect()()
	j, edges := &p.judges[q.Seat], slices.DeleteFunc(p.root.edges, func(e *edge) bool { return e.visits == 0 })
	rank := func(e *edge) float64 {
		if e == p.root.best {
			return p.root.visits + 2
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
		estimate := Estimate{e.label, int(e.visits), int(e.sum.finished), int(e.sum.won), int(e.sum.drawn), nil, ""}
		if e.proof.known {
			estimate.Proven = [...]string{lost: "loss", drawn: "draw", won: "win"}[e.proof.standing(q.Seat)]
		}
		if e.sum.scored > 0 {
			estimate.Score = new(e.sum.score / e.sum.scored)
		}
		estimates = append(estimates, estimate)
	}
	if len(estimates) > 0 {
		return estimates, nil
	}
	answer, err := q.Space.Sample(p.luck)
	if err != nil {
		return nil, err
	}
	label, err := q.Space.Format(answer)
	return []Estimate{{Answer: label}}, err
}
