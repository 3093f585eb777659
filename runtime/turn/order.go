// Package turn says who plays next. It knows players only by their place at
// the table, counted from 0.
package turn

import "slices"

// Nobody is the place returned where there is none.
const Nobody = -1

// An Order goes round a table. Its fields are exported so that it can be saved.
//
// A round lasts until play has moved on as many places as the table has,
// whichever way it went. Extra turns do not move it.
type Order struct {
	Places   []Place
	Current  int   // whose turn it is
	Marker   int   // the last place reached in the ordinary way
	Lead     int   // who starts a new round at the next ordinary turn
	Extras   []int // who is owed an extra turn, in order
	Reversed bool
	Round    int // 0 before the first turn
	Left     int // places yet to be reached in this round
}

// A Place is the standing of one player.
type Place struct {
	Out   bool
	Skips int // turns yet to be missed
}

// NewOrder returns the order of n players, at least 1, with the first to lead.
func NewOrder(n int) Order { return Order{Places: make([]Place, n), Current: Nobody, Marker: Nobody} }

// Clone returns a copy that shares nothing with o.
func (o *Order) Clone() Order {
	clone := *o
	clone.Places, clone.Extras = slices.Clone(o.Places), slices.Clone(o.Extras)
	return clone
}

// Valid reports whether an order that was read from a file is safe to use.
func (o *Order) Valid() bool {
	within := func(place int) bool { return Nobody <= place && place < len(o.Places) }
	return len(o.Places) > 0 && within(o.Current) && within(o.Marker) && within(o.Lead) &&
		(o.Marker != Nobody || o.Lead != Nobody) && o.Left >= 0 &&
		!slices.ContainsFunc(o.Extras, func(place int) bool { return place == Nobody || !within(place) })
}

// Playing returns how many players have not dropped out.
func (o *Order) Playing() (n int) {
	for _, place := range o.Places {
		if !place.Out {
			n++
		}
	}
	return n
}

// Next starts the next turn and returns whose it is, or Nobody if all are out.
func (o *Order) Next() int {
	if len(o.Extras) > 0 {
		o.Current = o.Extras[0]
		o.Extras = slices.Delete(o.Extras, 0, 1)
		return o.Current
	}
	if !slices.ContainsFunc(o.Places, func(place Place) bool { return !place.Out }) {
		return Nobody
	}
	for {
		if o.Lead != Nobody {
			o.Marker, o.Lead, o.Left = o.Lead, Nobody, 0
		} else {
			o.Marker = o.beside(o.Marker)
		}
		if o.Left == 0 {
			o.Round, o.Left = o.Round+1, len(o.Places)
		}
		o.Left--
		switch place := &o.Places[o.Marker]; {
		case place.Out:
		case place.Skips > 0:
			place.Skips--
		default:
			o.Current = o.Marker
			return o.Current
		}
	}
}

func (o *Order) beside(place int) int {
	if o.Reversed {
		if place == 0 {
			return len(o.Places) - 1
		}
		return place - 1
	}
	if place++; place == len(o.Places) {
		return 0
	}
	return place
}

// Upcoming returns what Next would, and whether that would start a new round.
func (o *Order) Upcoming() (place int, newRound bool) {
	trial := o.Clone()
	place = trial.Next()
	return place, place == Nobody || trial.Round != o.Round
}

// After returns the first player still in after a place, in the direction of
// play, or Nobody. It takes no account of skips and extra turns.
func (o *Order) After(place int) int {
	for range o.Places {
		if place = o.beside(place); !o.Places[place].Out {
			return place
		}
	}
	return Nobody
}

// From lists the players still in, in the direction of play, from a place.
func (o *Order) From(place int) []int {
	places := make([]int, 0, len(o.Places))
	for range o.Places {
		if !o.Places[place].Out {
			places = append(places, place)
		}
		place = o.beside(place)
	}
	return places
}

// Skip makes a player miss some of their ordinary turns. With Nobody, it is
// whoever would take the next one.
func (o *Order) Skip(place, turns int) {
	if place == Nobody {
		trial := o.Clone()
		trial.Extras = nil
		if place = trial.Next(); place == Nobody {
			return
		}
	}
	o.Places[place].Skips += turns
}

// Extra gives a player who is still in a turn before play moves on.
func (o *Order) Extra(place int) {
	if !o.Places[place].Out {
		o.Extras = append(o.Extras, place)
	}
}

// Drop takes a player out, with any turns that they were owed or had to miss.
func (o *Order) Drop(place int) {
	o.Places[place] = Place{Out: true}
	o.Extras = slices.DeleteFunc(o.Extras, func(owed int) bool { return owed == place })
}

// Add seats a new player after the last place.
func (o *Order) Add() {
	// The round grows only if it has yet to cross the gap where they sit down.
	gap := len(o.Places) - 1 - o.Marker
	if o.Reversed {
		gap = o.Marker
	}
	if o.Round > 0 && gap <= o.Left {
		o.Left++
	}
	o.Places = append(o.Places, Place{})
}
