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

// A sighting is how a group lies round a place.
type sighting struct {
	nearest                      float32
	closest                      int // a member, or none
	here, beside, around, passed int
	aimed, ahead, aimedAhead     int
}

// survey leaves out the focus, which is about to move or turn.
func (o *Observer) survey(g *group, p place, s *sighting) {
	*s = sighting{nearest: nowhere, closest: none}
	if onBoard := p.cell != none; onBoard != (g.members[0].cell != none) {
		return
	} else if !onBoard {
		o.surveyTabletop(g, p, s)
		return
	}
	distances, skipped, saved := o.from(p.cell), p.cell, uint8(0)
	if o.focus.known && o.focus.cell != none && o.focus.cell != p.cell && g.owned {
		skipped, saved, distances[o.focus.cell] = o.focus.cell, distances[o.focus.cell], unreachable
	}
	// This loop has no branch, as each would be a surprise. A distance of 0 wraps round, and is never the least.
	tally, least := uint64(0), uint64(unreachable-1)<<32
	for i := range g.members {
		d := distances[g.members[i].cell]
		tally, least = tally+tallies[d], min(least, uint64(d-1)<<32|uint64(i))
	}
	s.here, s.beside, s.around = int(uint16(tally)), int(uint16(tally>>16)), int(tally>>32)
	if s.nearest = float32(least>>32 + 1); s.nearest < nowhere {
		s.closest = int(uint32(least))
	}
	for i := 0; s.around > 0 && (g.faces || p.ahead != none) && i < len(g.members); i++ {
		m := &g.members[i]
		near := oneIf(distances[m.cell]-1 < 2)
		s.aimed += near & oneIf(m.ahead == p.cell)
		s.ahead += near & oneIf(m.cell == p.ahead)
		s.aimedAhead += near & oneIf(m.ahead == p.ahead) & oneIf(p.ahead != none)
	}
	if distances[skipped] = saved; s.here > 0 && !g.owned {
		s.nearest = 0
	}
}

// tallies count, by distance, a member as here, beside and around, each in its own bits.
var tallies = [unreachable + 1]uint64{1, 1<<16 + 1<<32, 1 << 32}

// surveyTabletop also counts what lies near the line from the focus. The conversions stop fused arithmetic.
func (o *Observer) surveyTabletop(g *group, p place, s *sighting) {
	from, least := o.focus, nowhere*nowhere
	dx, dy := p.x-from.x, p.y-from.y
	length := float32(dx*dx) + float32(dy*dy)
	for i, m := range g.members {
		if m.x == from.x && m.y == from.y && from.known {
			continue
		}
		squared := float32((m.x-p.x)*(m.x-p.x)) + float32((m.y-p.y)*(m.y-p.y))
		if squared < least {
			least, s.closest = squared, i
		}
		s.beside += oneIf(squared <= 2)
		s.around += oneIf(squared <= 16)
		along, across := float32((m.x-from.x)*dx)+float32((m.y-from.y)*dy), float32((m.x-from.x)*dy)-float32((m.y-from.y)*dx)
		s.passed += oneIf(from.known && along > 0 && along <= length && across*across <= length)
	}
	s.nearest = damped(least)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// band is finest for short distances.
func band(distance float32) key {
	if distance < 5 {
		return key(distance)
	}
	return 1 + key(2*damped(distance))
}

// surround describes a place by what is near it, and a move by what it comes closer to.
func (o *Observer) surround(at key, p place, move bool) {
	move = move && o.focus.known && (p.cell == none) == (o.focus.cell == none)
	s := new(sighting)
	for i := range o.groups {
		g := &o.groups[i]
		k := join(at, g.role)
		o.survey(g, p, s)
		o.some(k, hereKey, s.here)
		if s.around+s.passed > 0 {
			o.some(k, besideKey, s.beside)
			o.some(k, aroundKey, s.around)
			o.some(k, passedKey, s.passed)
			o.some(k, aimedKey, s.aimed)
			o.some(k, aheadKey, s.ahead)
			o.some(k, aimedAheadKey, s.aimedAhead)
		}
		if s.nearest < nowhere {
			o.distance(k, s.nearest, g.fromFocus.nearest, move)
		}
		if o.bearings(k, p, g, s); !move || !g.rival || at != o.topic {
			continue
		}
		if s.beside+s.here > 0 {
			o.sort = contactSort
		} else if s.nearest < g.fromFocus.nearest {
			o.sort = max(o.sort, approachSort)
		}
	}
	if p.cell == none {
		if move {
			o.number(join(at, strideKey), math.Sqrt(float64(float32((p.x-o.focus.x)*(p.x-o.focus.x))+float32((p.y-o.focus.y)*(p.y-o.focus.y)))))
		}
		return
	}
	o.emit(join(join(at, terrainKey), o.terrains[p.cell]), 1)
	for _, l := range o.landmarks {
		if move && l.distance[p.cell] != l.distance[o.focus.cell] {
			o.emit(join(at, l.key), closeness(float32(l.distance[p.cell]), float32(l.distance[o.focus.cell])))
		}
	}
	if move {
		stride := float32(o.from(o.focus.cell)[p.cell])
		o.emit(join(at, strideKey), min(stride, stepsAcross)/4)
		o.emit(join(at, strideKey+1+band(stride)), 1)
		o.emit(join(at, aheadKey+key(oneIf(p.cell == o.focus.ahead))), 1)
	}
	if len(o.patterns) > 0 {
		for _, line := range o.through[p.cell] {
			if o.patterns[line] != 0 {
				o.emit(join(at, o.patterns[line]), 1)
			}
		}
	}
}

func (o *Observer) some(at, what key, n int) {
	if n > 0 {
		o.count(join(at, what), float32(n))
	}
}

// watchful is how near a piece must be for its facing to matter.
const watchful = 6

// bearings tell how far a piece would have to turn to face the closest of a group, and that one to face it.
func (o *Observer) bearings(k key, p place, g *group, s *sighting) {
	if s.closest == none {
		return
	}
	closest, gap := &g.members[s.closest], key(min(s.nearest, 3))<<4
	if p.facing != none {
		turns := o.turns(p, closest.cell)
		o.count(join(k, bearingKey+turns), 1)
		o.count(join(k, bearingKey+turns+gap), 1)
	}
	if closest.facing != none && s.nearest <= watchful {
		o.count(join(k, facesKey+o.turns(*closest, p.cell)+gap), 1)
	}
}

func (o *Observer) distance(k key, now, before float32, move bool) {
	o.emit(join(k, nearKey+band(now)), 1)
	if !move {
		o.emit(join(k, farKey), min(now, stepsAcross)/8)
	} else if now != before {
		o.emit(join(k, closerKey), closeness(now, before))
	}
}

// closeness makes the most of the first step.
func closeness(now, before float32) float32 {
	return float32(sign(before-now)) * damped(min(max(before-now, now-before), stepsAcross))
}

// relateGroups counts each side's pieces by how far they are from each other group.
func (o *Observer) relateGroups() {
	const mostPairs = 2000
	owned, all := 0, 0
	for i := range o.groups {
		owned, all = owned+oneIf(o.groups[i].owned)*len(o.groups[i].members), all+len(o.groups[i].members)
	}
	if owned*all > mostPairs || len(o.patterns) > 0 {
		return
	}
	for i := range o.groups {
		for j := 0; o.groups[i].owned && j < len(o.groups); j++ {
			if j == i {
				continue
			}
			k := join(o.groups[i].role, o.groups[j].role)
			for _, m := range o.groups[i].members {
				s := new(sighting)
				o.survey(&o.groups[j], m, s)
				o.count(join(k, band(s.nearest)), 1)
				if s.nearest <= watchful {
					o.bearings(k, m, &o.groups[j], s)
				}
			}
		}
	}
}
