// Package bot is the players that are not people.
//
// A [Bot] answers a question. The same bot plays at a match, through
// [interp.Match.Decide], and in bulk, at the runner of a [Table].
//
// A bot may also have these methods:
//
//	String() string  // its name in reports
//	Searches() bool  // true if it calls Decision.Search, which needs a recorded game
package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playlark/interp"
	"playlark/runtime/text"
)

// A Bot answers a question with one of the Decision's methods. If it gives no
// answer, a random one is taken. Those of this package can be shared between goroutines.
type Bot interface {
	Decide(*interp.Decision) error
}

// Random picks among the legal answers, each equally likely.
type Random struct{}

func (Random) Decide(d *interp.Decision) error { return d.Random() }
func (Random) String() string                  { return "random" }

// A Script is one of the game's own bots, by its name.
type Script string

func (s Script) Decide(d *interp.Decision) error { return d.Consult(string(s)) }
func (s Script) String() string                  { return string(s) }

// Search looks ahead by Monte Carlo tree search.
type Search struct {
	// Iterations is how long it thinks; 0 leaves that to it.
	Iterations int
}

// mostIterations keeps a search's tree within a gigabyte or so.
const mostIterations = 1_000_000

func (s Search) Decide(d *interp.Decision) error {
	if d.Kind() == "one" && d.Len() == 1 {
		return nil
	}
	estimates, err := d.Search(s.Iterations)
	if err != nil {
		return err
	}
	return d.Give(estimates[0].Answer)
}

func (Search) Searches() bool { return true }

func (s Search) String() string {
	if s.Iterations == 0 {
		return "mcts"
	}
	return "mcts:" + strconv.Itoa(s.Iterations)
}

// Names lists the kinds of bot that can play a game.
func Names(game *interp.Game) []string {
	return append([]string{Random{}.String(), Search{}.String()}, game.Bots()...)
}

// Parse reads a kind of bot as a person types it.
func Parse(typed string, game *interp.Game) (Bot, error) {
	if count, counted := strings.CutPrefix(typed, "mcts:"); counted {
		n, err := strconv.Atoi(count)
		if err != nil || n < 1 || n > mostIterations {
			return nil, fmt.Errorf("in %s, the iterations must be a whole number from 1 to %d, as in mcts:500", typed, mostIterations)
		}
		return Search{n}, nil
	}
	switch names := Names(game); {
	case typed == Random{}.String():
		return Random{}, nil
	case typed == Search{}.String():
		return Search{}, nil
	case !slices.Contains(names, typed):
		return nil, fmt.Errorf("there is no bot %s%s; %s can be played by %s", typed, text.Hint(typed, names), game.Name(), strings.Join(names, ", "))
	}
	return Script(typed), nil
}
