package observe

import "math"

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
