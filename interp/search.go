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

// Search weighs a seat's answers by Monte Carlo tree search, from what that
// seat can see. It returns at least one, the best first, and changes nothing.
// The result depends only on the seed and what the seat has seen. It stops
// early if it proves an answer best. With 0 iterations it makes 2,000, or fewer
// if they would take more than a second or two.
func (m *Match) Search(seat string, iterations int) (estimates []Estimate, err error) {
	q, err := m.pending(seat)
	if err != nil {
		return nil, err
	}
	runner := machine.New(m.game.rules, m.seats)
	origin, luck := m.beginning(m.replayer, nil).Checkpoint, machine.BotRand(m.Seed(), m.at.Answers, q.Seat)
	err = m.replayer.Run(func() error { // the question's own functions run on the match's thread
		defer m.replayer.Inspect()()
		return runner.Run(func() error {
			found, err := search.Run(runner, &m.game.lessons, origin, m.at, q, luck, max(iterations, 0))
			for _, estimate := range found {
				estimates = append(estimates, Estimate(estimate))
			}
			return err
		})
	})
	return estimates, m.explain(err)
}
