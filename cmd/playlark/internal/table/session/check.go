package session

import (
	"errors"
	"fmt"

	"playlark/interp"
)

func (s *Session) print(expr string) error {
	shown, err := s.match.Eval(expr)
	if err == nil {
		s.say("%s", shown)
	}
	return err
}

func (s *Session) expect(expr string) error {
	if err := s.match.Expect(expr); err != nil {
		return err
	}
	s.pass()
	return nil
}

func (s *Session) illegal(line string) error {
	label, err := s.match.Check(s.splitAnswer(line))
	if err == nil {
		return fmt.Errorf("%s is legal\n  expected: a refusal\n  actual:   it is taken as %s", line, label)
	}
	if !errors.Is(err, interp.ErrIllegal) {
		return err
	}
	s.pass()
	return nil
}

func (s *Session) pass() {
	if s.checks++; !s.Scenario {
		s.say("ok")
	}
}
