// Package chance is the one door through which luck enters a game.
//
// Dice, decks and bags never make random numbers. They describe an [Event] and
// ask a [Source] for its outcome, so that the caller can log it, replay it,
// force it, or walk every alternative for exact odds.
package chance

import "playlark/runtime/seat"

// An Event is one uncertain choice among N alternatives, numbered from 0.
type Event struct {
	// Kind names the die ("d6") or the zone ("damage"). Outcomes of one kind
	// do not disturb those of another.
	Kind string
	// Class says what sort of luck this is.
	Class Class
	// N is the number of alternatives, at least 1.
	N int
	// Weights, if not nil, holds N relative likelihoods whose sum is positive
	// and fits an int64.
	Weights []int64
	// Labels names the alternatives. It is consulted only when a person will
	// read the outcome, and only until Choose returns.
	Labels Labeler
	// SeenBy is who learns the outcome.
	SeenBy seat.Set
}

// A Class sorts events by how a player forces them.
type Class uint8

const (
	// Roll is the throw of one die.
	Roll Class = iota
	// Draw takes one item from a deck or a bag.
	Draw
	// Pick is any other luck.
	Pick
)

// A Labeler names the alternatives of an event.
type Labeler interface {
	Label(alternative int) string
}

// A Source decides events.
type Source interface {
	// Choose returns the alternative that happens. An error stops the rule
	// that asked, and must be passed up unchanged.
	Choose(Event) (int, error)
}
