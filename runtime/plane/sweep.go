package plane

import (
	"cmp"
	"math"
	"slices"
)

// A Move is a shape sliding in a straight line.
//
// It meets whatever it touches on the way, except that it is free to leave, or
// slide along, something that it only touches at the start.
type Move struct {
	start  *Shape
	moving Shape // start, turned if the move turns it
	step   Point
	bounds Box
}

// Set begins a move. If turn, the shape first turns on the spot to face the
// way it goes. What it brushes in turning is met only if it lies ahead.
func (m *Move) Set(s *Shape, to Point, turn bool) {
	m.start, m.step = s, to.Sub(s.at)
	facing := s.facing
	if turn {
		facing = s.Heading(to)
	}
	m.moving.Set(s, s.at, facing)
	from := m.moving.bounds
	m.bounds = from.Union(Box{from.Min.Add(m.step), from.Max.Add(m.step)})
}

// Heading returns the direction of a point, or the shape's facing if it is there already.
func (s *Shape) Heading(to Point) Angle {
	if to == s.at {
		return s.facing
	}
	return s.at.Direction(to)
}

// Facing returns the way the shape faces while it moves.
func (m *Move) Facing() Angle { return m.moving.facing }

// A Contact is where a move first meets an item.
type Contact struct {
	Item     int
	At       Point  // the moving shape's position
	Distance Length // how far it has come
}

const never = 2.0 // a fraction of a move that is past its end

// meets returns where the move first meets a shape, if it does.
func (m *Move) meets(t *Shape) (Contact, bool) {
	s := &m.moving
	if !m.bounds.near(&t.bounds, Tolerance) {
		return Contact{}, false
	}
	if apart := float64(s.Reach() + t.Reach() + Tolerance); squaredGap(s.at, s.at.Add(m.step), t.at) > apart*apart {
		return Contact{}, false
	}
	if s.facing != m.start.facing && t.at.Sub(s.at).dot(m.step) <= 0 && s.Overlaps(t) && !m.start.Overlaps(t) {
		return Contact{}, false
	}
	first, touching := never, s.Touches(t)
	if touching && s.Overlaps(t) {
		return Contact{At: s.at}, true
	}
	var sRoom, tRoom [3]Point
	for i := range s.pieces() {
		for j := range t.pieces() {
			first = min(first, convexContact(s.piece(i, &sRoom), t.piece(j, &tRoom), m.step, s.radius+t.radius, touching))
		}
	}
	if first > 1 {
		return Contact{}, false
	}
	return Contact{At: s.at.Add(m.step.scaled(first)), Distance: round(float64(first * m.step.length()))}, true
}

// convexContact returns the fraction of a step at which s meets t, or never.
func convexContact(s, t []Point, step Point, radii Length, mayTouch bool) float64 {
	if mayTouch && round(coreGap(s, t)) <= radii+Tolerance {
		if convexOverlap(sweptCore(s, step), t, radii) {
			return 0
		}
		return never
	}
	// A quarter of the least length keeps corners from slipping past each other.
	if exact := firstWithin(s, t, step, float64(radii)+0.25); exact <= 1 {
		return exact
	}
	if graze := firstWithin(s, t, step, float64(radii+Tolerance)+0.25); graze <= 1 {
		// Rounding the position could undo so slight a touch: go a little deeper if possible.
		if firm := firstWithin(s, t, step, float64(radii+Tolerance-1)); firm <= 1 {
			return firm
		}
		return graze
	}
	return never
}

func sweptCore(core []Point, step Point) []Point {
	both := append(make([]Point, 0, 2*len(core)), core...)
	for _, corner := range core {
		both = append(both, corner.Add(step))
	}
	return hull(make([]Point, 0, len(core)+4), both)
}

// firstWithin returns the fraction of a step at which the gap between two
// cores, now wider, falls to gap. That is always between a corner and a side.
func firstWithin(s, t []Point, step Point, gap float64) float64 {
	if step == (Point{}) {
		return never
	}
	first := min(firstAtSides(s, t, step, gap), firstAtSides(t, s, Point{}.Sub(step), gap))
	whole := float64(step.dot(step))
	for _, p := range s {
		for _, q := range t {
			apart := q.Sub(p)
			along, across := float64(apart.dot(step)), float64(apart.cross(step))
			if spare := float64(float64(gap*gap)*whole) - float64(across*across); spare >= 0 && along > 0 {
				first = min(first, max((along-math.Sqrt(spare))/whole, 0))
			}
		}
	}
	return first
}

// firstAtSides is firstWithin for corners that come at a side of a ring between its ends.
func firstAtSides(corners, ring []Point, step Point, gap float64) float64 {
	first := never
	a := ring[len(ring)-1]
	for _, b := range ring {
		line := b.Sub(a)
		if closing := float64(line.cross(step)); closing > 0 {
			margin, whole, drift := float64(gap*line.length()), float64(line.dot(line)), float64(line.dot(step))
			for _, p := range corners {
				outside := -float64(side(a, b, p))
				if fraction := max((outside-margin)/closing, 0); outside >= 0 && fraction < first {
					if along := float64(line.dot(p.Sub(a))) + float64(fraction*drift); along >= 0 && along <= whole {
						first = fraction
					}
				}
			}
		}
		a = b
	}
	return first
}

// Sweep appends the items of some kinds that a move meets, in the order it
// meets them. It leaves out the item self, which may be [NoItem].
func (l *Layout) Sweep(contacts []Contact, m *Move, kinds Kinds, self int) []Contact {
	start := len(contacts)
	for i := range l.Around(m.bounds, kinds) {
		if i == self {
			continue
		}
		if contact, met := m.meets(l.items[i].shape); met {
			contact.Item = i
			contacts = append(contacts, contact)
		}
	}
	slices.SortStableFunc(contacts[start:], func(a, b Contact) int { return cmp.Compare(a.Distance, b.Distance) })
	return contacts
}
