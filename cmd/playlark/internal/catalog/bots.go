package catalog

import (
	"fmt"
	"strings"

	"playlark/interp"
	"playlark/interp/bot"
	"playlark/runtime/text"
)

// Human is the word for a seat with no bot.
const Human = "human"

// IsHuman reports whether a seat has no bot.
func IsHuman(b bot.Bot) bool { return b == nil }

// Bot finds the bot that a person means, or nil for [Human].
func Bot(typed string, game *interp.Game) (bot.Bot, error) {
	if typed == Human {
		return nil, nil
	}
	return bot.Parse(typed, game)
}

// BotName returns what [Bot] reads.
func BotName(b bot.Bot) string {
	if b == nil {
		return Human
	}
	return fmt.Sprint(b)
}

// Seat reads settings such as "p2=random" and "all=greedy" into a table, which
// has an entry for each seat. A named seat overrides "all", in any order.
func Seat(table bot.Table, settings []string, game *interp.Game, seats []string) error {
	for _, forAll := range []bool{true, false} {
		for _, setting := range settings {
			seat, typed, ok := strings.Cut(setting, "=")
			if !ok {
				return fmt.Errorf("%q does not say which seat: write it as %s=%s, or all=%s", setting, seats[len(seats)-1], setting, setting)
			}
			if (seat == AllSeats) != forAll {
				continue
			}
			if err := SeatOne(table, seat, typed, game, seats); err != nil {
				return err
			}
		}
	}
	return nil
}

// AllSeats stands for every seat in a setting.
const AllSeats = "all"

// SeatOne gives one seat of a table, or [AllSeats], to the bot that a person means.
func SeatOne(table bot.Table, seat, typed string, game *interp.Game, seats []string) error {
	kind, err := Bot(typed, game)
	if err != nil {
		return err
	}
	found := false
	for i, name := range seats {
		if seat == AllSeats || strings.EqualFold(name, seat) {
			table[i], found = kind, true
		}
	}
	if !found {
		return fmt.Errorf("%s is not a seat%s; the seats are %s", seat, text.Hint(seat, seats), strings.Join(seats, ", "))
	}
	return nil
}
