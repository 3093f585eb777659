package plane

import "math"

// Distance returns the gap between two shapes, edge to edge: 0 if they meet.
func (s *Shape) Distance(t *Shape) Length {
	return max(round(coreGap(s.corners, t.corners))-s.radius-t.radius, 0)
}

// Within reports whether the gap between two shapes is at most a distance,
// give or take the [Tolerance].
func (s *Shape) Within(distance Length, t *Shape) bool {
	distance += Tolerance
	if !s.bounds.near(&t.bounds, distance) {
		return false
	}
	if step, reach := t.at.Sub(s.at), distance+s.Reach()+t.Reach()+2; step.dot(step) > reach*reach {
		return false
	}
	if step, reach := t.corners[0].Sub(s.corners[0]), distance+s.radius+t.radius; reach > 0 && step.dot(step) <= reach*reach {
		return true
	}
	return s.Distance(t) <= distance
}

// Touches reports whether two shapes meet, at an edge or by overlapping.
func (s *Shape) Touches(t *Shape) bool { return s.Within(0, t) }

// Overlaps reports whether one shape reaches into the other, rather than
// only touching its edge.
func (s *Shape) Overlaps(t *Shape) bool {
	if !s.bounds.near(&t.bounds, 0) {
		return false
	}
	if len(s.corners) < len(t.corners) {
		s, t = t, s
	}
	radii := s.radius + t.radius
	if len(t.corners) == 1 {
		return signedGap(s.corners, t.corners[0]) < float64(radii-Tolerance)
	}
	var sRoom, tRoom [3]Point
	for i := range s.pieces() {
		for j := range t.pieces() {
			if convexOverlap(s.piece(i, &sRoom), t.piece(j, &tRoom), radii) {
				return true
			}
		}
	}
	return len(t.corners) == 2 && s.hasOnSeam(t.corners[0], t.corners[1])
}

// hasOnSeam finds a line that runs between two pieces of s, and so overlaps neither.
func (s *Shape) hasOnSeam(a, b Point) bool {
	deep := func(p Point) bool { return signedGap(s.corners, p) < -float64(Tolerance) }
	for _, ear := range s.form.triangles {
		middle := midpoint(s.corners[ear[0]], s.corners[ear[2]])
		if squaredGap(a, b, middle) <= float64(Tolerance*Tolerance) && deep(middle) {
			return true
		}
	}
	return s.form.triangles != nil && (deep(a) || deep(b))
}

// Contains reports whether t lies wholly in s. It may touch the edge from inside.
func (s *Shape) Contains(t *Shape) bool {
	if !s.bounds.Grown(Tolerance).Contains(t.bounds) {
		return false
	}
	allowed := float64(s.radius - t.radius + Tolerance)
	from := t.corners[len(t.corners)-1]
	for _, to := range t.corners {
		if signedGap(s.corners, to) > allowed || s.form.triangles != nil && !s.holdsLine(from, to, allowed) {
			return false
		}
		from = to
	}
	return true
}

// holdsLine halves a line with both ends in a concave s, until each part is
// plainly in too or a point is found outside.
func (s *Shape) holdsLine(a, b Point, allowed float64) bool {
	middle, half := midpoint(a, b), float64(b.Sub(a).length()/2)
	switch gap := signedGap(s.corners, middle); {
	case gap > allowed:
		return false
	case gap+half <= allowed || half < float64(Tolerance):
		return true
	}
	var room [3]Point
	for i := range s.pieces() {
		if piece := s.piece(i, &room); signedGap(piece, a) <= allowed && signedGap(piece, b) <= allowed {
			return true
		}
	}
	return s.holdsLine(a, middle, allowed) && s.holdsLine(middle, b, allowed)
}

// squaredGap is the square of the distance from p to the line from a to b.
func squaredGap(a, b, p Point) float64 {
	line, step := b.Sub(a), p.Sub(a)
	along, whole := step.dot(line), line.dot(line)
	switch {
	case along <= 0:
		return float64(step.dot(step))
	case along >= whole:
		return float64(p.Sub(b).dot(p.Sub(b)))
	}
	across := float64(line.cross(step))
	return across * across / float64(whole)
}

// squaredGapFromOutside lowers least to the squaredGap from any of points to a
// side of ring. The points are outside it, so sides that face away are skipped.
func squaredGapFromOutside(ring, points []Point, least float64) float64 {
	a := ring[len(ring)-1]
	for _, b := range ring {
		line := b.Sub(a)
		whole := float64(line.dot(line))
		for _, p := range points {
			if across := float64(line.cross(p.Sub(a))); across <= 0 && across*across <= least*whole {
				if gap := squaredGap(a, b, p); gap < least {
					least = gap
				}
			}
		}
		a = b
	}
	return least
}

// encloses counts the sides that cross a ray from p.
func encloses(ring []Point, p Point) (inside bool) {
	a := ring[len(ring)-1]
	for _, b := range ring {
		if (a.Y > p.Y) != (b.Y > p.Y) && (side(a, b, p) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
		a = b
	}
	return inside && len(ring) > 2
}

// signedGap is the distance from p to the edge of a core, negative inside it.
func signedGap(ring []Point, p Point) float64 {
	least, a := math.MaxFloat64, ring[len(ring)-1]
	for _, b := range ring {
		least, a = min(least, squaredGap(a, b, p)), b
	}
	gap := math.Sqrt(least)
	if encloses(ring, p) {
		return -gap
	}
	return gap
}

// coreGap is the distance between two cores.
func coreGap(s, t []Point) float64 {
	sBox, tBox := boundsOf(s), boundsOf(t)
	if sBox.near(&tBox, 0) && (encloses(s, t[0]) || encloses(t, s[0]) || ringsCross(s, t)) {
		return 0
	}
	first := t[0].Sub(s[0])
	return math.Sqrt(squaredGapFromOutside(s, t, squaredGapFromOutside(t, s, float64(first.dot(first)))))
}

func ringsCross(s, t []Point) bool {
	opposite := func(x, y Length) bool { return x < 0 && y > 0 || x > 0 && y < 0 }
	a := s[len(s)-1]
	for _, b := range s {
		c := t[len(t)-1]
		for _, d := range t {
			if opposite(side(a, b, c), side(a, b, d)) && opposite(side(c, d, a), side(c, d, b)) {
				return true
			}
			c = d
		}
		a = b
	}
	return false
}

// convexOverlap is Overlaps for convex cores whose radii have the given sum.
func convexOverlap(s, t []Point, radii Length) bool {
	allowed := float64(radii - Tolerance)
	if allowed > 0 {
		return coreGap(s, t) < allowed
	}
	return len(s)+len(t) > 3 && !separates(s, t, allowed) && !separates(t, s, allowed)
}

// separates reports whether all of points lie at least gap outside one side of ring.
func separates(ring, points []Point, gap float64) bool {
	a := ring[len(ring)-1]
	for _, b := range ring {
		deepest := Length(math.MinInt64)
		for _, p := range points {
			deepest = max(deepest, side(a, b, p))
		}
		if a != b && (deepest <= 0 || -float64(deepest) >= gap*b.Sub(a).length()) {
			return true
		}
		a = b
	}
	return false
}
