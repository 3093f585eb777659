package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playlark/interp"
)

// FilesChanged reloads the rules if they differ from those last read, and
// reports whether there was anything to tell. A failure is told once.
func (s *Session) FilesChanged() (told bool, err error) {
	game, err := s.reread()
	if err == nil && s.rejected == "" && s.game != nil && s.match != nil && maps.Equal(game.Files(), s.game.Files()) {
		return false, nil
	}
	defer s.keep()
	if err == nil {
		err = s.adopt(game, s.reloaded(game))
	}
	if err == nil {
		return true, s.playBots()
	}
	if err.Error() == s.rejected {
		return false, nil
	}
	s.rejected = err.Error()
	return true, s.notReloaded(err)
}

func (s *Session) reread() (*interp.Game, error) {
	if s.game == nil {
		return s.read(s.Options)
	}
	return s.game.Reload()
}

func (s *Session) reload(string) error {
	game, err := s.reread()
	if err == nil {
		err = s.adopt(game, s.reloaded(game))
	}
	return s.thenBots(s.notReloaded(err))
}

// change reloads with other options.
func (s *Session) change(options interp.Options, headline string) error {
	game, err := s.read(options)
	if err != nil {
		return err
	}
	defer s.keep()
	if s.match != nil && !s.Scenario {
		// With nothing played there is no position to keep, and the set-up may depend on the options.
		if taken, ahead := s.match.Steps(); taken+ahead == 0 {
			return s.thenBots(s.setUpAgain(game, headline+" and reloaded"))
		}
	}
	return s.thenBots(s.adopt(game, headline+" and reloaded"))
}

func (s *Session) setUpAgain(game *interp.Game, headline string) error {
	if _, err := s.match.Replay(game); err != nil {
		return err
	}
	s.take(game)
	s.announce("%s.", headline)
	return nil
}

func (s *Session) notReloaded(err error) error {
	if err == nil || s.match == nil {
		return err
	}
	return fmt.Errorf("%w\nThe old rules stay in force, and the match is as it was", err)
}

// reloaded names the files that differ from those in force.
func (s *Session) reloaded(game *interp.Game) string {
	var changed []string
	if s.match != nil {
		old, now := s.match.Game().Files(), game.Files()
		for _, name := range slices.Sorted(maps.Keys(now)) {
			if old[name] != now[name] {
				changed = append(changed, name)
			}
		}
	}
	if changed == nil {
		return "Rules reloaded"
	}
	return "Rules reloaded (" + strings.Join(changed, ", ") + ")"
}

func (s *Session) adopt(game *interp.Game, headline string) error {
	if s.match == nil {
		s.take(game)
		if s.Scenario {
			return nil
		}
		if err := s.newMatch(s.Seed, s.Players); err != nil {
			return err
		}
		s.announce("%s.", headline)
		s.greet()
		return nil
	}
	old := s.match.Game()
	report, err := s.match.Reload(game)
	if err != nil {
		return err
	}
	s.take(game)
	if s.tell(headline, report, "The position is the same."); report.Setup {
		s.note("These rules would set the game up otherwise. :replay applies that to this match.")
	}
	s.tellParams(old, game)
	return nil
}

func (s *Session) take(game *interp.Game) { s.game, s.Options, s.rejected = game, game.Options(), "" }

func (s *Session) replay(string) error {
	game, err := s.reread()
	if err != nil {
		return err
	}
	report, err := s.match.Replay(game)
	if err != nil {
		return err
	}
	s.take(game)
	s.tell("Replayed the match", report, "There is no difference.")
	return nil
}

const mostChangesTold = 20

func (s *Session) tell(headline string, report interp.Report, unchanged string) {
	if s.skipLog(); len(report.Changes) == 0 && report.Stopped == "" {
		s.announce("%s. %s", headline, unchanged)
		return
	}
	s.announce("%s. That changed:", headline)
	for _, change := range report.Changes[:min(len(report.Changes), mostChangesTold)] {
		s.say("  %s", change)
	}
	if more := len(report.Changes) - mostChangesTold; more > 0 {
		s.say("  and %d more", more)
	}
	if report.Stopped != "" {
		s.say("  Play stops here: %s.", report.Stopped)
	}
	if report.Branch != "" {
		s.say("  The old line of play is kept as %s.", report.Branch)
	}
}
