package bot

import (
	"slices"

	"playlark/interp"
)

// A Table is a bot for each seat.
type Table []Bot

// Decide passes the question to the bot in the asked seat.
func (t Table) Decide(d *interp.Decision) error { return t[d.Seat()].Decide(d) }

// NewRunner returns a runner at which these bots play. They may change seats between games.
func (t Table) NewRunner(game *interp.Game) (*interp.Runner, error) {
	runner, err := game.NewRunner(len(t))
	if err != nil {
		return nil, err
	}
	runner.Decide, runner.Record = t.Decide, slices.ContainsFunc(t, searches)
	return runner, nil
}

func searches(b Bot) bool {
	searcher, ok := b.(interface{ Searches() bool })
	return ok && searcher.Searches()
}
