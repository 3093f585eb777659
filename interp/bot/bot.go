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

// latest names a game's latest learned bot, unless the game has a bot of that name.
const latest = "learned"

// Names lists the kinds of bot that can play a game.
func Names(game *interp.Game) []string {
	names := append([]string{Random{}.String(), Search{}.String()}, game.Bots()...)
	if !slices.Contains(names, latest) {
		names = append(names, latest)
	}
	return names
}

// Parse reads a kind of bot as a person types it: one of [Names], the path of a
// file that ends in [Extension], or either with a count of iterations, such as "greedy:200".
// learned supplies the bot of that name, and may be nil.
func Parse(typed string, game *interp.Game, learned func() (*Learned, error)) (Bot, error) {
	kind, iterations, err := cutIterations(typed)
	if err != nil {
		return nil, err
	}
	var b Bot = Script(kind)
	switch names := Names(game); {
	case kind == Search{}.String():
		return Search{Iterations: iterations}, nil
	case kind == Random{}.String():
		b = Random{}
	case slices.Contains(game.Bots(), kind):
	case strings.HasSuffix(kind, Extension):
		b, err = ReadLearned(kind, game)
	case kind == latest && learned != nil:
		b, err = learned()
	default:
		err = fmt.Errorf("there is no bot %s%s; %s can be played by %s", kind, text.Hint(kind, names), game.Name(), strings.Join(names, ", "))
	}
	if err != nil {
		return nil, err
	}
	if iterations > 0 {
		return Search{iterations, b}, nil
	}
	return b, nil
}

// mostIterations keeps a search's tree within a gigabyte or so.
const mostIterations = 1_000_000

func cutIterations(typed string) (kind string, iterations int, err error) {
	colon := strings.LastIndex(typed, ":")
	if colon < 0 || strings.HasSuffix(typed, Extension) { // a path may have a colon
		return typed, 0, nil
	}
	kind = typed[:colon]
	if iterations, err = strconv.Atoi(typed[colon+1:]); err != nil || iterations < 1 || iterations > mostIterations {
		return "", 0, fmt.Errorf("in %s, the iterations must be a whole number from 1 to %d, as in %s:500", typed, mostIterations, kind)
	}
	return kind, iterations, nil
}
