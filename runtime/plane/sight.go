package plane

import "slices"

// blocks reports whether the shape touches the line between two points. As a
// graze blocks, nothing is seen through the joint of two shapes that touch.
// The result is the same from either end.
func (s *Shape) blocks(from, to Point) bool {
	if westToEast(from, to) > 0 {
		from, to = to, from
	}
	line := []Point{from, to}
	box := boundsOf(line)
	return s.bounds.near(&box, Tolerance) && round(coreGap(s.corners, line)) <= s.radius+Tolerance
}

// Sees reports whether any line from one of eyes to one of targets is clear of all blockers.
func Sees(eyes, targets []Point, blockers []*Shape) bool {
	for _, eye := range eyes {
		for _, target := range targets {
			if !slices.ContainsFunc(blockers, func(s *Shape) bool { return s.blocks(eye, target) }) {
				return true
			}
		}
	}
	return false
}

// Landmarks returns the points that sight to or from any part of a shape is
// traced to: its position, its corners and the middles of its sides, or for a
// round shape 16 points about each corner.
func (s *Shape) Landmarks() []Point {
	points := []Point{s.at}
	before := s.corners[len(s.corners)-1]
	for _, corner := range s.corners {
		points = append(points, corner, midpoint(before, corner))
		for turn := Angle(0); turn < fullTurn && s.radius > 0; turn += fullTurn / 16 {
			points = append(points, corner.Moved(s.facing+turn, s.radius))
		}
		before = corner
	}
	return points
}
