// Package bot is the players that are not people.
package bot

import (
	"fmt"
	"slices"
	"strings"

	"playlark/interp"
	"playlark/runtime/text"
)

// A Kind is a way of playing. The zero value is a person.
type Kind struct {
	// Name is "random", or the name of one of the game's own bots.
	Name string
}

// Random picks among the legal answers, each equally likely.
var Random = Kind{Name: "random"}

// Human is the word for a seat with no bot.
const Human = "human"

// Names lists the kinds that can play a game.
func Names(game *interp.Game) []string { return append([]string{Random.Name}, game.Bots()...) }

// Parse reads a kind as a person types it.
func Parse(typed string, game *interp.Game) (Kind, error) {
	switch names := Names(game); {
	case typed == Human:
		return Kind{}, nil
	case !slices.Contains(names, typed):
		return Kind{}, fmt.Errorf("there is no bot %s%s; %s can be played by %s", typed, text.Hint(typed, names), game.Name(), strings.Join(names, ", "))
	}
	return Kind{Name: typed}, nil
}

// IsHuman reports whether there is no bot.
func (k Kind) IsHuman() bool { return k.Name == "" }

func (k Kind) String() string {
	if k.IsHuman() {
		return Human
	}
	return k.Name
}

// Suggest returns the bot's answer for a seat, without giving it.
func (k Kind) Suggest(m *interp.Match, seat string) (string, error) { return m.Suggest(seat, k.Name) }

// Seat reads settings such as "p2=random" and "all=greedy" into kinds, which
// has an entry for each seat. A named seat overrides "all", in any order.
func Seat(kinds []Kind, settings []string, game *interp.Game, seats []string) error {
	named := make([]bool, len(seats))
	for _, setting := range settings {
		seat, typed, ok := strings.Cut(setting, "=")
		if !ok {
			return fmt.Errorf("%q does not say which seat: write it as %s=%s, or all=%s", setting, seats[len(seats)-1], setting, setting)
		}
		kind, err := Parse(typed, game)
		if err != nil {
			return err
		}
		found := false
		for i, name := range seats {
			if own := strings.EqualFold(name, seat); own || seat == "all" && !named[i] {
				kinds[i], named[i], found = kind, own, true
			}
		}
		if !found && seat != "all" {
			return fmt.Errorf("%s is not a seat%s; the seats are %s", seat, text.Hint(seat, seats), strings.Join(seats, ", "))
		}
	}
	return nil
}
