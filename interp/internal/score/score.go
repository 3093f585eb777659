// Package score finds a game's running scores: the place in g that says who is
// ahead before the end.
//
// [Each] lists the places that might. A [Finder] is fed finished games, and
// gives a [Scoring], which reads the running scores from any g.
package score

import (
	"math"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// A Place is g.Record.Dict[seat].Field. Record and Field may be empty.
type Place struct{ Record, Dict, Field string }

func (p Place) String() string {
	dotted := func(name string) string {
		if name == "" {
			return ""
		}
		return "." + name
	}
	return "g" + dotted(p.Record) + dotted(p.Dict) + "[seat]" + dotted(p.Field)
}

// Each visits each place that now holds a number for every seat, secret or
// not. It writes the numbers in room, if they fit.
func Each(g *value.Record, seats []starlark.Value, room []float64, visit func(Place, []float64)) {
	each(g, "", seats, room, visit)
}

func each(record *value.Record, within string, seats []starlark.Value, room []float64, visit func(Place, []float64)) {
	var few [fewSeats]starlark.Value
	for name, v := range record.Fields() {
		if inner, ok := v.(*value.Record); ok && within == "" {
			each(inner, name, seats, room, visit)
		} else if dict, ok := v.(*starlark.Dict); ok && dict.Len() == len(seats) {
			entries := bySeat(dict, seats, few[:0])
			if entries == nil {
				continue
			}
			if first, ok := entries[0].(*value.Record); ok {
				for field := range first.Fields() {
					if found := numbers(entries, field, true, room); found != nil {
						visit(Place{within, name, field}, found)
					}
				}
			} else if found := numbers(entries, "", true, room); found != nil {
				visit(Place{within, name, ""}, found)
			}
		}
	}
}

// fewSeats can be read without allocating.
const fewSeats = 8

func (p Place) read(g *value.Record, seats []starlark.Value, room []float64) []float64 {
	if p.Record != "" {
		if g, _ = g.Field(p.Record).(*value.Record); g == nil {
			return nil
		}
	}
	return finite(numbers(bySeat(g.Field(p.Dict), seats, make([]starlark.Value, 0, fewSeats)), p.Field, true, room))
}

var names = []string{"score", "scores", "points", "vp", "victory_points"}

// named reads the open scores that a field's name gives away, or returns nil.
func named(g *value.Record, seats []starlark.Value, room []float64) []float64 {
	var few [fewSeats]starlark.Value
	for _, name := range names {
		entries := bySeat(g.Field(name), seats, few[:0])
		if entries == nil && len(seats) == 1 {
			entries = append(few[:0], g.Field(name))
		}
		if found := finite(numbers(entries, "", false, room)); found != nil {
			return found
		}
	}
	for _, v := range g.Fields() {
		entries := bySeat(v, seats, few[:0])
		for _, name := range names {
			if found := finite(numbers(entries, name, false, room)); found != nil {
				return found
			}
		}
	}
	return nil
}

// bySeat appends each seat's entry in a dict. It returns nil if one has none.
func bySeat(v starlark.Value, seats, entries []starlark.Value) []starlark.Value {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return nil
	}
	for _, seat := range seats {
		entry, found, _ := dict.Get(seat)
		if !found {
			return nil
		}
		entries = append(entries, entry)
	}
	return entries
}

// numbers reads each entry, or a field of each. It returns nil unless all are numbers.
func numbers(entries []starlark.Value, field string, secrets bool, room []float64) (found []float64) {
	room = room[:0]
	for _, v := range entries {
		if field != "" {
			record, ok := v.(*value.Record)
			if !ok {
				return nil
			}
			v = record.Field(field)
		}
		if secret, ok := v.(*value.Secret); ok && secrets {
			v = secret.Value()
		}
		number, ok := starlark.AsFloat(v)
		if !ok {
			return nil
		}
		room = append(room, number)
		found = room
	}
	return found
}

func finite(figures []float64) []float64 {
	if slices.ContainsFunc(figures, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }) {
		return nil
	}
	return figures
}
