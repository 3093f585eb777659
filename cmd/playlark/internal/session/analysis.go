package session

import "playlark/cmd/playlark/internal/odds"

func (s *Session) odds(expr string) error {
	result, err := odds.Of(expr, s.match, odds.Sampling{Seed: s.match.Seed(), Interrupted: s.Options.Interrupted})
	if err != nil {
		return err
	}
	for _, line := range result.Lines(s.Style.Width) {
		s.say("%s", line)
	}
	return nil
}
