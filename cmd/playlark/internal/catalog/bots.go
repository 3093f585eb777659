package catalog

import (
	"fmt"
	"slices"
	"strings"

	"playlark/interp/bot"
	"playlark/runtime/text"
)

// Human is the word for a seat with no bot.
const Human = "human"

// IsHuman reports whether a seat has no bot.
func IsHuman(b bot.Bot) bool { return b == nil }

// A FindBot returns the bot that a person means, or nil for [Human].
type FindBot func(typed string) (bot.Bot, error)

// BotName returns what a [FindBot] reads.
func BotName(b bot.Bot) string {
	if b == nil {
		return Human
	}
	return fmt.Sprint(b)
}

// LearnedIn returns the learned bot that plays or guides, or nil.
func LearnedIn(b bot.Bot) *bot.Learned {
	if search, ok := b.(bot.Search); ok {
		b = search.Guide
	}
	learned, _ := b.(*bot.Learned)
	return learned
}

// Seat reads settings such as "p2=random" and "all=greedy" into a table, which
// has an entry for each seat. A named seat overrides "all", in any order.
func Seat(table bot.Table, settings, seats []string, find FindBot) error {
	for _, forAll := range []bool{true, false} {
		for _, setting := range settings {
			seat, typed, ok := strings.Cut(setting, "=")
			if !ok {
				return fmt.Errorf("%q does not say which seat: write it as %s=%s, or all=%s", setting, seats[len(seats)-1], setting, setting)
			}
			if (seat == AllSeats) != forAll {
				continue
			}
			if err := SeatOne(table, seat, typed, seats, find); err != nil {
				return err
			}
		}
	}
	return nil
}

// AllSeats stands for every seat in a setting.
const AllSeats = "all"

// SeatOne gives one seat of a table, or [AllSeats], to the bot that a person means.
func SeatOne(table bot.Table, seat, typed string, seats []string, find FindBot) error {
	if seat != AllSeats && !slices.ContainsFunc(seats, func(name string) bool { return strings.EqualFold(name, seat) }) {
		return fmt.Errorf("%s is not a seat%s; the seats are %s", seat, text.Hint(seat, seats), strings.Join(seats, ", "))
	}
	kind, err := find(typed)
	if err != nil {
		return err
	}
	for i, name := range seats {
		if seat == AllSeats || strings.EqualFold(name, seat) {
			table[i] = kind
		}
	}
	return nil
}
