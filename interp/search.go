package interp

import (
	"playlark/interp/internal/machine"
	"playlark/interp/internal/search"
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
}

// Search weighs the answers by Monte Carlo tree search, from what the seat can
// see. It returns at least one, the best first, and gives none of them.
// The result depends only on the seed and what the seat has seen. It stops
// early if it proves an answer best. With 0 iterations it makes 2,000, or fewer
// if they would take more than a second or two. A [Runner] must be recording.
func (d *Decision) Search(iterations int) (estimates []Estimate, err error) {
	origin, at, err := d.past()
	if err != nil {
		return nil, err
	}
	defer d.machine.Inspect()() // the question's own functions run on its thread
	runner, luck := machine.New(d.game.rules, d.seats), *d.luck()
	err = runner.Run(func() error {
		found, err := search.Run(runner, &d.game.lessons, origin, at, d.q, luck, max(iterations, 0), search.Guide{})
		for _, estimate := range found {
			estimates = append(estimates, Estimate(estimate))
		}
		return err
	})
	return estimates, err
}

// Search is [Decision.Search] for a seat's question.
func (m *Match) Search(seat string, iterations int) (estimates []Estimate, err error) {
	_, err = m.Decide(seat, func(d *Decision) (err error) {
		estimates, err = d.Search(iterations)
		return err
	})
	return estimates, err
}
