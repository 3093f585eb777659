package bot

import (
	"fmt"

	"playlark/interp"
)

// Search looks ahead by Monte Carlo tree search.
type Search struct {
	// Iterations is how long it thinks; 0 leaves that to it.
	Iterations int
	// Guide, if not nil, is the bot whose answers it tries first. See [interp.Decision.Search].
	Guide Bot
}

func (s Search) Decide(d *interp.Decision) error {
	if d.Kind() == "one" && d.Len() == 1 {
		return nil
	}
	estimates, err := s.Weigh(d)
	if err != nil {
		return err
	}
	return d.Give(estimates[0].Answer)
}

// Weigh returns what the search finds out about each answer, the best first.
func (s Search) Weigh(d *interp.Decision) ([]interp.Estimate, error) {
	if s.Guide == nil {
		return d.Search(s.Iterations, nil)
	}
	return d.Search(s.Iterations, s.Guide.Decide)
}

func (Search) Searches() bool { return true }

func (s Search) String() string {
	name := "mcts"
	if s.Guide != nil {
		name = fmt.Sprint(s.Guide)
	}
	if s.Iterations == 0 {
		return name
	}
	return fmt.Sprintf("%s:%d", name, s.Iterations)
}
