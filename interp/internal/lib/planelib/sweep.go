package planelib

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
	"playlark/runtime/plane"
)

// A path is a straight move that is being worked out.
type path struct {
	layout       *plane.Layout
	start        *plane.Shape
	self         int
	kinds, stops plane.Kinds

	passed, stoppers []plane.Contact
	end              plane.Point
	facing           plane.Angle
	distance         plane.Length
}

var sweepFields = []string{"passed", "stopped_by", "end", "facing", "distance"}

func sweep(a *args) starlark.Value {
	t := a.tabletop()
	s, self := a.what(0)
	to := a.place(1)
	p := path{layout: t.layout, start: s, self: self, kinds: a.kinds(2), stops: a.kindsOrNone(3)}
	p.follow(to, a.Bool(4))
	if heading := p.facing; heading != s.Facing() && (p.distance == 0 || p.endsOnStopper(heading, (*plane.Shape).Overlaps)) {
		p.follow(to, false)
		if len(p.stoppers) == 0 && !p.endsOnStopper(heading, (*plane.Shape).Touches) {
			p.facing = heading
		}
	}
	return value.NewRecord(sweepFields, []starlark.Value{t.list(p.passed), t.list(p.stoppers), &point{p.end}, degrees(p.facing), units(p.distance)})
}

func (p *path) follow(to plane.Point, turn bool) {
	var move plane.Move
	move.Set(p.start, to, turn)
	p.end, p.facing, p.distance = to, move.Facing(), p.start.At().Distance(to)
	contacts := p.layout.Sweep(nil, &move, p.kinds|p.stops, p.self)
	p.passed, p.stoppers = contacts[:0], nil
	for _, contact := range contacts {
		if len(p.stoppers) > 0 && contact.Distance > p.distance+plane.Tolerance {
			break
		}
		if p.layout.Kinds(contact.Item)&p.stops == 0 {
			p.passed = append(p.passed, contact)
		} else if p.stoppers = append(p.stoppers, contact); len(p.stoppers) == 1 {
			p.end, p.distance = contact.At, contact.Distance
		}
	}
}

// endsOnStopper reports whether the footprint, at the end of the path and with
// a facing, meets anything that stops moves.
func (p *path) endsOnStopper(facing plane.Angle, meets func(s, t *plane.Shape) bool) bool {
	var last *plane.Shape
	for i := range p.layout.Around(plane.Box{Min: p.end, Max: p.end}.Grown(p.start.Reach()), p.stops) {
		if i == p.self {
			continue
		}
		if last == nil {
			last = p.start.Placed(p.end, facing)
		}
		if meets(last, p.layout.Shape(i)) {
			return true
		}
	}
	return false
}
