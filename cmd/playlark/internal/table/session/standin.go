package session

// Step lets a bot give one answer: the asked seat's own bot, or else a random one.
func (s *Session) Step() error { return s.inMatch(func() error { return s.step("") }) }

// Turn is Step, until another seat is asked.
func (s *Session) Turn() error { return s.inMatch(func() error { return s.turn("") }) }

// Auto is Step, until the game ends.
func (s *Session) Auto() error { return s.inMatch(func() error { return s.auto("") }) }

// SeatBot hands a seat to a kind of bot, or back to a person.
func (s *Session) SeatBot(seat, kind string) error {
	return s.inMatch(func() error { return s.seatBot(seat + "=" + kind) })
}
