package interp

import (
	"cmp"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/inside"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/search"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// An Estimate is what a search found out about one answer.
type Estimate struct {
	// Answer is a label that [Match.Answer] takes.
	Answer string
	// Playouts counts the imagined games that began with the answer. Finished
	// counts those that were not cut off, and Wins and Draws are the seat's among them.
	Playouts, Finished, Wins, Draws int
	// Score is the seat's mean score, or nil if the game gave none.
	Score *float64
	// Proven is "win", "draw" or "loss" if that is certain with best play, and else "".
	Proven string
	// Chance is a learned guide's judgement of the seat's chance of winning. It is nil for
	// other guides, and in a game that is played for its scores, where Score is the judgement.
	Chance *float64
}

// Search weighs the answers by Monte Carlo tree search, from what the seat can
// see. It returns at least one, the best first, and gives none of them.
// The result depends only on the seed and what the seat has seen. It stops
// early if it proves an answer best. With 0 iterations it makes 2,000, or fewer
// if they would take more than a second or two. A [Runner] must be recording.
//
// guide may be nil. Otherwise it is a bot that plays the imagined games in place of
// random answers. A learned bot judges positions instead of playing them out.
func (d *Decision) Search(iterations int, guide func(*Decision) error) (estimates []Estimate, err error) {
	origin, at, err := d.past()
	if err != nil {
		return nil, err
	}
	defer d.machine.Inspect()() // the question's own functions run on its thread
	imagined, luck := &Decision{game: d.game, seats: d.seats, machine: machine.New(d.game.rules, d.seats), past: noPast}, *d.luck()
	var advice inside.Advice
	var guided search.Guide
	if guide != nil {
		guided = imagined.guide(guide, &advice)
	}
	err = imagined.machine.Run(func() error {
		found, err := search.Run(imagined.machine, &d.game.lessons, origin, at, d.q, luck, max(iterations, 0), guided)
		for _, f := range found {
			e := Estimate{f.Answer, f.Playouts, f.Finished, f.Wins, f.Draws, f.Score, f.Proven, nil}
			if advice.ScoreOf != nil && f.Playouts > 0 {
				e.Score = new(advice.ScoreOf(f.Worth))
			} else if advice.Utility != nil && f.Playouts > 0 {
				e.Chance = &f.Worth
			}
			estimates = append(estimates, e)
		}
		return err
	})
	return estimates, err
}

// guide puts a search's questions to a bot.
func (d *Decision) guide(decide func(*Decision) error, advice *inside.Advice) search.Guide {
	ask := func(g *value.Record, q *question.Question, luck *chance.Rand) (question.Answer, error) {
		asked := *q
		asked.Answer = question.Answer{}
		d.g, d.q, d.seed, d.failure = g, &asked, luck.Uint64(), nil
		err := d.ask(decide)
		return asked.Answer, cmp.Or(d.failure, err)
	}
	guide := search.Following(ask)
	favour := guide.Evaluator
	guide.Evaluator = func(g *value.Record, q *question.Question, luck *chance.Rand) (search.Evaluation, error) {
		d.advice = advice
		favoured, err := favour(g, q, luck)
		if d.advice = nil; advice.Utility == nil {
			return favoured, err
		}
		return advice.Evaluation, err
	}
	guide.Utility = func(result *builtin.Result, seat int) float64 { return advice.Utility(result, seat) } // called only once there are values
	return guide
}

// Search is [Decision.Search] for a seat's question, with no guide.
func (m *Match) Search(seat string, iterations int) (estimates []Estimate, err error) {
	_, err = m.Decide(seat, func(d *Decision) (err error) {
		estimates, err = d.Search(iterations, nil)
		return err
	})
	return estimates, err
}
