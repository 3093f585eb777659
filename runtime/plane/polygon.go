package plane

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

const mostCorners = 256

// Polygon returns a polygon, convex or not, that turns about a position. The
// corners may go either way round, and its sides may not cross.
func Polygon(at Point, corners []Point) (*Shape, error) {
	if len(corners) > mostCorners+1 {
		return nil, fmt.Errorf("%d corners are more than the limit of %d", len(corners), mostCorners)
	}
	ring := make([]Point, len(corners))
	for i, corner := range corners {
		ring[i] = corner.Sub(at)
	}
	if ring = withoutStraightCorners(ring); len(ring) < 3 {
		return nil, errors.New("it needs at least three corners that are not in one line")
	}
	if sidesCross(ring) {
		return nil, errors.New("its sides cross or touch each other: list the corners in order round the edge")
	}
	// The westmost corner is convex, so its bend is that of the whole ring.
	if bend(ring, slices.Index(ring, slices.MinFunc(ring, westToEast))) < 0 {
		slices.Reverse(ring)
	}
	f := newForm(ring...)
	for i := range ring {
		if bend(ring, i) < 0 {
			f.triangles = triangulate(ring)
			break
		}
	}
	return f.shape(at, 0), nil
}

func westToEast(p, q Point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) }

// side is positive if p is to the right of the line from a to b, which for a
// side of a clockwise ring is the inside.
func side(a, b, p Point) Length { return b.Sub(a).cross(p.Sub(a)) }

func bend(ring []Point, i int) Length {
	return side(ring[(i+len(ring)-1)%len(ring)], ring[i], ring[(i+1)%len(ring)])
}

func withoutStraightCorners(ring []Point) []Point {
	for i := 0; i < len(ring); i++ {
		if bend(ring, i) == 0 {
			ring, i = slices.Delete(ring, i, i+1), -1
		}
	}
	return ring
}

func sidesCross(ring []Point) bool {
	n := len(ring)
	for i := range n {
		for j := i + 2; j < n && (j+1)%n != i; j++ {
			if coreGap([]Point{ring[i], ring[i+1]}, []Point{ring[j], ring[(j+1)%n]}) == 0 {
				return true
			}
		}
	}
	return false
}

// triangulate clips ears from a simple clockwise ring, which always has one.
func triangulate(ring []Point) (triangles [][3]int) {
	left := make([]int, len(ring))
	for i := range left {
		left[i] = i
	}
	for i := 0; i < len(left) && len(left) >= 3; i++ {
		ear := [3]int{left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]}
		a, b, c := ring[ear[0]], ring[ear[1]], ring[ear[2]]
		inEar := func(corner int) bool {
			p := ring[corner]
			return !slices.Contains(ear[:], corner) && side(a, b, p) >= 0 && side(b, c, p) >= 0 && side(c, a, p) >= 0
		}
		if side(a, b, c) > 0 && !slices.ContainsFunc(left, inEar) {
			triangles = append(triangles, ear)
			left, i = slices.Delete(left, i, i+1), -1
		}
	}
	return triangles
}

// hull appends the clockwise convex hull of points to an empty ring. It sorts points.
func hull(ring, points []Point) []Point {
	slices.SortFunc(points, westToEast)
	if points = slices.Compact(points); len(points) == 1 {
		return append(ring, points[0])
	}
	for range 2 {
		start := len(ring)
		for _, p := range points {
			for len(ring) >= start+2 && side(ring[len(ring)-2], ring[len(ring)-1], p) <= 0 {
				ring = ring[:len(ring)-1]
			}
			ring = append(ring, p)
		}
		ring = ring[:len(ring)-1]
		slices.Reverse(points)
	}
	return ring
}
