package main

import (
	"fmt"
	"path/filepath"

	"playlark/interp"
	"playlark/interp/bot"
	"playlark/scripts"
)

var cards = []string{"J", "Q", "K"}

// The four places at which Kuhn poker asks, by the answers that lead there.
const (
	opening = iota
	afterCheck
	afterBet
	afterCheckAndBet
)

var leadingTo = [][]string{opening: {}, afterCheck: {"check"}, afterBet: {"bet"}, afterCheckAndBet: {"check", "bet"}}

// A strategy is the chance of betting or calling, by place and card.
type strategy [4][3]float64

func bestResponse(p program, t trial) (string, bool, error) {
	game, err := interp.LoadFS(scripts.Files, t.game, interp.Options{})
	if err != nil {
		return "", false, err
	}
	learned, err := bot.ReadLearned(filepath.Join(p.folder, t.file()), game)
	if err != nil {
		return "", false, err
	}
	var s strategy
	for place := range s {
		for card := range cards {
			if s[place][card], err = boldness(game, learned, place, card); err != nil {
				return "", false, err
			}
		}
	}
	gain := s.exploitability()
	return fmt.Sprintf("a best response gains %.3f chips a hand", gain), gain < 0.05, nil
}

// boldness asks the bot many times. Chance in the count can only make it look easier to beat.
func boldness(game *interp.Game, b bot.Bot, place, card int) (float64, error) {
	const times = 10_000
	deal := []string{cards[card], cards[(card+1)%3]}
	if len(leadingTo[place])%2 == 1 {
		deal[0], deal[1] = deal[1], deal[0]
	}
	runner, err := game.NewRunner(2)
	if err != nil {
		return 0, err
	}
	bold := 0.0
	runner.Decide = func(d *interp.Decision) error {
		if given := runner.Answers(); given < len(leadingTo[place]) {
			return d.Give(leadingTo[place][given])
		} else if given > len(leadingTo[place]) {
			return nil
		}
		err := b.Decide(d)
		if d.Took(1) {
			bold++
		}
		return err
	}
	for seed := range uint64(times) {
		runner.Force(interp.Forced{Draws: deal})
		if _, err := runner.Play(seed); err != nil {
			return 0, err
		}
	}
	return bold / times, nil
}

// exploitability is what the best answer to a strategy gains a hand, when it takes each seat in turn.
func (s strategy) exploitability() (gain float64) {
	for own := range cards {
		// Each is the sum, over the rival's cards, of its chance of coming this way times what that pays.
		var bet, checked, folded, called, checkBack, betBack, fold, call float64
		for other := range cards {
			if other == own {
				continue
			}
			shown := -1.0
			if own > other {
				shown = 1
			}
			calls, raises := s[afterBet][other], s[afterCheck][other]
			bet += calls*2*shown + 1 - calls
			checked, folded, called = checked+(1-raises)*shown, folded-raises, called+raises*2*shown

			opens, callsLate := s[opening][other], s[afterCheckAndBet][other]
			fold, call = fold-opens, call+opens*2*shown
			checkBack, betBack = checkBack+(1-opens)*shown, betBack+(1-opens)*(callsLate*2*shown+1-callsLate)
		}
		gain += max(bet, checked+max(folded, called)) + max(fold, call) + max(checkBack, betBack)
	}
	const deals, seats = 6, 2
	return gain / deals / seats
}
