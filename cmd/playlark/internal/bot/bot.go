// Package bot is the players that are not people.
package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playlark/interp"
	"playlark/runtime/text"
)

// A Kind is a way of playing. The zero value is a person.
type Kind struct {
	// Name is "random", "mcts", or the name of one of the game's own bots.
	Name string
	// Iterations is how long "mcts" thinks; 0 leaves that to it.
	Iterations int
}

// Random picks among the legal answers, each equally likely.
var Random = Kind{Name: "random"}

// MCTS looks ahead by Monte Carlo tree search.
var MCTS = Kind{Name: "mcts"}

// mostIterations keeps a search's tree within a gigabyte or so.
const mostIterations = 1_000_000

// Human is the word for a seat with no bot.
const Human = "human"

// Names lists the kinds that can play a game.
func Names(game *interp.Game) []string {
	return append([]string{Random.Name, MCTS.Name}, game.Bots()...)
}

// Parse reads a kind as a person types it.
func Parse(typed string, game *interp.Game) (Kind, error) {
	if count, counted := strings.CutPrefix(typed, MCTS.Name+":"); counted {
		n, err := strconv.Atoi(count)
		if err != nil || n < 1 || n > mostIterations {
			return Kind{}, fmt.Errorf("in %s, the iterations must be a whole number from 1 to %d, as in mcts:500", typed, mostIterations)
		}
		return Kind{MCTS.Name, n}, nil
	}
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
	if k.Iterations > 0 {
		return k.Name + ":" + strconv.Itoa(k.Iterations)
	}
	return k.Name
}

// Searches reports whether the bot needs a match's history, which a runner does not keep.
func (k Kind) Searches() bool { return k.Name == MCTS.Name }

// Suggest returns the bot's answer for a seat, without giving it.
func (k Kind) Suggest(m *interp.Match, seat string) (string, error) {
	if !k.Searches() {
		return m.Suggest(seat, k.Name)
	}
	if hasNoChoice(m, seat) {
		return Random.Suggest(m, seat)
	}
	estimates, err := m.Search(seat, k.Iterations)
	if err != nil {
		return "", err
	}
	return estimates[0].Answer, nil
}

func hasNoChoice(m *interp.Match, seat string) bool {
	return slices.ContainsFunc(m.Questions(), func(q interp.Question) bool {
		return q.Seat == seat && q.Kind == "one" && len(q.Options) == 1
	})
}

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
