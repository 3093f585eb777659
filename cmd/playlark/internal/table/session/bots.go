package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/interp"
	"playlark/interp/bot"
)

// Bot returns what plays a seat, or nil if a person does.
func (s *Session) Bot(seat string) bot.Bot {
	if i := slices.Index(s.match.Seats(), seat); i >= 0 {
		return s.kinds[i]
	}
	return nil
}

func isBot(b bot.Bot) bool { return b != nil }

// waitingBot returns a seat that is being asked and has a bot, or "".
func (s *Session) waitingBot() string {
	for _, q := range s.match.Questions() {
		if s.Bot(q.Seat) != nil {
			return q.Seat
		}
	}
	return ""
}

func (s *Session) thenBots(err error) error {
	if err != nil {
		return err
	}
	return s.playBots()
}

func (s *Session) playBots() error {
	if !slices.ContainsFunc(s.kinds, isBot) {
		return nil
	}
	return s.playWhile(nil, func(int) string { return s.waitingBot() })
}

// AnswerLoneOptions answers the sealed questions that leave no choice, and lets
// the bots play on. An open question with one option may be a pause that the
// rules intend, so it still waits. Only a person's answer should lead here:
// pipes and scenarios spell out every answer, and undo must be able to stop.
func (s *Session) AnswerLoneOptions() error {
	if s.match == nil {
		return nil
	}
	defer s.keep()
	return s.playWhile(nil, func(int) string {
		for _, q := range s.match.Questions() {
			if q.Sealed && q.Kind == "one" && len(q.Options) == 1 {
				return q.Seat
			}
		}
		return s.waitingBot()
	})
}

// playWhile gives answers for as long as next names a seat. They are those of
// kind, or else of the seat's own bot, or else random.
func (s *Session) playWhile(kind bot.Bot, next func(given int) string) error {
	most := s.match.Game().Options().Limits.Answers
	for given := 0; s.match.Result() == nil; given++ {
		seat := next(given)
		switch {
		case seat == "":
			return nil
		case s.interrupted():
			return fmt.Errorf("%w after %d answers", interp.ErrInterrupted, given)
		case given == most:
			return fmt.Errorf("the game has not ended after %d answers; --max-answers raises the limit", most)
		}
		player := cmp.Or[bot.Bot](kind, s.Bot(seat), bot.Random{})
		if s.BeforeBot != nil {
			s.keep()
			s.BeforeBot()
		}
		label, err := s.match.Decide(seat, player.Decide)
		if err == nil {
			err = s.match.Answer(seat, label)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// standIn lets a bot answer for whoever is asked, while more says so.
func (s *Session) standIn(typed string, more func(given int) bool) (err error) {
	if s.match.Result() != nil {
		return errors.New("the game is over")
	}
	var kind bot.Bot
	if typed != "" {
		if kind, err = catalog.Bot(typed, s.match.Game()); err != nil {
			return err
		}
	}
	return s.playWhile(kind, func(given int) string {
		if more(given) {
			return s.Asked()
		}
		return ""
	})
}

// thenOtherBots leaves a table of bots alone, so that it can be stepped through.
func (s *Session) thenOtherBots(err error) error {
	if s.skipsBots() {
		return s.thenBots(err)
	}
	return err
}

func (s *Session) step(kind string) error {
	return s.thenOtherBots(s.standIn(kind, func(given int) bool { return given == 0 }))
}

func (s *Session) turn(kind string) error {
	seat := s.Asked()
	return s.thenOtherBots(s.standIn(kind, func(given int) bool {
		if given == 0 || len(s.kinds) > 1 {
			return s.Asked() == seat
		}
		taken, _ := s.match.Steps()
		last, _ := s.match.History(interp.Designer, taken)
		return !last[0].NewPhase
	}))
}

func (s *Session) auto(argument string) error {
	first, kind := cutWord(argument)
	if _, err := strconv.Atoi(first); err != nil {
		first, kind = "", argument
	}
	n, err := count(first, -1)
	if err != nil {
		return err
	}
	return s.thenOtherBots(s.standIn(kind, func(given int) bool { return given != n }))
}

func (s *Session) seatBot(argument string) error {
	if argument == "" {
		return s.listBots()
	}
	setting := argument
	if i := strings.LastIndexAny(argument, " ="); i >= 0 {
		setting = strings.TrimRight(argument[:i], " =") + "=" + argument[i+1:]
	} else {
		return errors.New("write it as :bot SEAT KIND")
	}
	if s.match == nil {
		s.Bots = append(s.Bots, setting)
		return nil
	}
	if err := catalog.Seat(s.kinds, []string{setting}, s.match.Game(), s.match.Seats()); err != nil {
		return err
	}
	if strings.HasPrefix(setting, "all=") {
		s.Bots = nil
	}
	s.Bots = append(s.Bots, setting)
	return s.playBots()
}

func (s *Session) listBots() error {
	if err := s.Start(); err != nil {
		return err
	}
	var rows [][2]string
	for i, seat := range s.match.Seats() {
		rows = append(rows, [2]string{seat, catalog.BotName(s.kinds[i])})
	}
	s.table(rows)
	s.note("The kinds are %s and %s.", strings.Join(bot.Names(s.match.Game()), ", "), catalog.Human)
	return nil
}
