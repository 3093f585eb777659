// Package seat says which players may see something.
package seat

// Most is the largest number of seats that a game can have.
const Most = 64

// A Set is a set of seats, each known by its index in the game's list of players.
type Set uint64

const (
	// Nobody is the empty set.
	Nobody Set = 0
	// Everyone holds every seat, and onlookers too.
	Everyone = ^Nobody
)

// Only returns the set that holds one seat.
func Only(index int) Set { return 1 << index }

// Has reports whether the seat with this index is in s.
func (s Set) Has(index int) bool { return s&Only(index) != 0 }
