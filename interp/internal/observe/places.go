package observe

import (
	"math"
	"math/bits"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/lib/boardlib"
	"playlark/interp/internal/lib/planelib"
	"playlark/interp/internal/value"
	"playlark/runtime/plane"
)

// A scene is where things are, on the main board or on a tabletop.
type scene struct {
	atlas
	constantChart boardlib.Chart
	spread        planelib.Spread
	step          plane.Length // what counts on the tabletop as one cell

	groups   []group
	occupied []int // the cells that have pieces, board after board
	latest   int   // the group that was last added to
	unplaced bool  // what is being read has been placed already
	// focus is what the question is about, such as the piece that is to move.
	focus place
	// By cell and by line, if the board's pieces are plain words.
	marks, patterns []key
}

// A place is a cell, or else a point in steps.
type place struct {
	known bool
	stance
	point
}

// These are apart so that each struct has at most four fields, which Go keeps in registers.
type (
	stance struct{ cell, facing, ahead int32 } // ahead is the cell that it faces
	point  struct{ x, y float32 }
)

// A group is the things that have one role in g, such as the next seat's pieces.
type group struct {
	role         key
	owned, rival bool
	faces        bool // some member faces a cell
	members      []place
	pieces       []starlark.Value // of the members, if they are a rival's
	fromFocus    sighting
}

const (
	mostGroups = 16
	// A tabletop is taken to be so many steps across.
	stepsAcross = 24
	nowhere     = float32(unreachable)
)

func (s *scene) clearScene() {
	s.groups, s.occupied, s.marks, s.patterns = s.groups[:0], s.occupied[:0], s.marks[:0], s.patterns[:0]
	s.spread, s.step, s.focus, s.unplaced = planelib.Spread{}, plane.Units(1), place{}, false
}

func (s *scene) placeAt(cell, facing int32) place {
	return place{true, stance{cell, facing, s.next(cell, facing)}, point{}}
}

func (s *scene) placeOn(p plane.Point) place {
	return place{true, stance{none, none, none}, point{float32(p.X) / float32(s.step), float32(p.Y) / float32(s.step)}}
}

func (o *Observer) addSpot(role key, p place, side key, piece starlark.Value) {
	owned := side-ownKey < key(len(o.seats))
	if !o.summing || o.unplaced {
		return
	}
	i := o.latest
	if i >= len(o.groups) || o.groups[i].role != role {
		for i = 0; i < len(o.groups) && o.groups[i].role != role; {
			i++
		}
	}
	if i == mostGroups {
		return
	}
	if i == len(o.groups) {
		o.groups = slices.Grow(o.groups, 1)[:i+1]
		o.groups[i] = group{role: role, owned: owned, rival: owned && side != ownKey, members: o.groups[i].members[:0], pieces: o.groups[i].pieces[:0]}
	}
	if p.facing != none {
		o.cellWords[p.cell].placed = o.look
	}
	g := &o.groups[i]
	g.members, g.faces, o.latest = append(g.members, p), g.faces || p.ahead != none, i
	if g.rival {
		g.pieces = append(g.pieces, piece)
	}
	o.gist += join(role+key(p.cell), key(math.Float32bits(p.x))<<32|key(math.Float32bits(p.y)))
}

func (o *Observer) tabletop(spread planelib.Spread, at path, budget int) {
	if o.spread.Layout != nil {
		return
	}
	size := spread.Layout.Bounds().Max
	o.spread, o.step = spread, max(max(size.X, size.Y)/stepsAcross, 1)
	for i, thing := range spread.Things {
		if thing == nil {
			continue
		}
		role := at.role
		for kinds := uint64(spread.Layout.Kinds(i) >> 1); kinds != 0; kinds &= kinds - 1 {
			role += hashText(spread.Kinds[bits.TrailingZeros64(kinds)])
		}
		side, _, _ := o.sideOf(thing)
		owned := side-ownKey < key(len(o.seats))
		if owned {
			role = join(role, side)
			o.walk(thing, at, budget/len(spread.Things))
		}
		o.count(role, 1)
		o.addSpot(role, o.placeOn(spread.Layout.Shape(i).At()), side, thing)
	}
}

// locate finds a cell, a point, or a thing that is on one.
func (o *Observer) locate(v starlark.Value) place {
	v = firstOf(v)
	if p, ok := planelib.PointOf(v); ok {
		return o.placeOn(p)
	}
	switch v := v.(type) {
	case starlark.String:
		if w := o.wordOf(v); w.cell != none {
			return o.occupant(w.cell)
		}
	case *value.Record:
		_, values := v.Contents()
		if out := o.outlineOf(values); out.cell != nil {
			return o.placeAt(out.cell.cell, directionOf(out.facing))
		}
	default:
		return place{}
	}
	for i, thing := range o.spread.Things {
		if thing == v {
			return o.placeOn(o.spread.Layout.Shape(i).At())
		}
	}
	return place{}
}

// occupant returns a cell, facing as the piece on it does.
func (o *Observer) occupant(cell int32) place {
	for i := 0; i < len(o.groups) && o.cellWords[cell].placed == o.look; i++ {
		if g := &o.groups[i]; g.owned && g.members[0].facing != none {
			for _, m := range g.members {
				if m.cell == cell {
					return m
				}
			}
		}
	}
	return o.placeAt(cell, none)
}

func (o *Observer) findFocus(details []starlark.Value) {
	if len(o.groups) == 0 && o.chart.Len() == 0 {
		return
	}
	try := func(v starlark.Value) {
		if !o.focus.known {
			o.focus = o.locate(v)
		}
	}
	if origin, ok := planelib.OriginOf(o.q.Space); ok {
		o.focus = o.placeOn(origin)
	}
	try(o.q.About)
	if last := o.q.Before[0]; last.Seat == o.q.Seat {
		try(last.Value)
	}
	for _, detail := range details {
		try(detail)
	}
	for i := 0; i < len(o.things) && o.spread.Layout != nil; i++ {
		if o.things[i].own {
			try(o.things[i].value)
		}
	}
	for i := 0; o.focus.known && i < len(o.groups); i++ {
		o.survey(&o.groups[i], o.focus, &o.groups[i].fromFocus)
	}
}

// nearestFoe returns the rival's piece that is closest to the focus, or nil.
func (o *Observer) nearestFoe() (foe *value.Record) {
	least := nowhere
	for i := 0; o.focus.known && i < len(o.groups); i++ {
		if g := &o.groups[i]; g.rival && g.fromFocus.nearest < least {
			least = g.fromFocus.nearest
			foe, _ = firstOf(g.pieces[g.fromFocus.closest]).(*value.Record)
		}
	}
	return foe
}

// firstOf lets the first of a stack, or of several cells, stand for them all.
func firstOf(v starlark.Value) starlark.Value {
	if several, ok := v.(*starlark.List); ok && several.Len() > 0 {
		return several.Index(0)
	}
	return v
}
