// Package plane is geometry for games played with a ruler.
//
// x runs east and y runs south, as on a screen. Angles are compass bearings:
// 0 is north and 90 is east.
//
// Turning a shape rounds its corners, so contact has a [Tolerance]. Two shapes
// touch if the gap between them is at most that, and overlap if one reaches
// further than that into the other. Shapes that lie edge to edge therefore
// touch and do not overlap, however they are turned.
//
// Results are the same on every processor. Coordinates are integers, and where
// a root or a ratio is needed only operations that IEEE 754 rounds exactly are
// used, with each product converted so that it cannot be fused into a sum.
package plane

import (
	"math"
	"strconv"
)

// A Length is a distance or a coordinate, in ten-thousandths of the game's unit.
type Length int64

const (
	// Unit is one inch, centimetre or whatever the game measures in.
	Unit Length = 10_000
	// Tolerance is the widest gap that counts as touching.
	Tolerance = Unit / 1000
	// Limit bounds the coordinates and sizes that may be passed to this
	// package, so that products of them cannot overflow.
	Limit = 10_000 * Unit
)

// Units returns the nearest Length to a number of units.
func Units(units float64) Length { return round(float64(units * float64(Unit))) }

// Units returns the length as a number of units.
func (l Length) Units() float64 { return float64(l) / float64(Unit) }

// String is the shortest decimal that [Units] reads back as l.
func (l Length) String() string { return strconv.FormatFloat(l.Units(), 'f', -1, 64) }

func round(f float64) Length { return Length(math.Round(f)) }

// A Point is a place, or the step from one place to another.
type Point struct{ X, Y Length }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Distance returns how far q is from p.
func (p Point) Distance(q Point) Length { return round(q.Sub(p).length()) }

// Moved returns the point at a distance from p in a direction.
func (p Point) Moved(direction Angle, distance Length) Point {
	return p.Add(Point{0, -distance}.turned(direction.sinCos()))
}

// Toward returns the point at a distance from p on the line through q, or p if q is p.
func (p Point) Toward(q Point, distance Length) Point {
	if p == q {
		return p
	}
	step := q.Sub(p)
	return p.Add(step.scaled(float64(distance) / step.length()))
}

func (p Point) String() string { return p.X.String() + ", " + p.Y.String() }

func (p Point) dot(q Point) Length   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) Length { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64      { return math.Sqrt(float64(p.dot(p))) }

func (p Point) scaled(by float64) Point {
	return Point{round(float64(float64(p.X) * by)), round(float64(float64(p.Y) * by))}
}

func (p Point) turned(sin, cos float64) Point {
	x, y := float64(p.X), float64(p.Y)
	return Point{round(float64(x*cos) - float64(y*sin)), round(float64(x*sin) + float64(y*cos))}
}

func midpoint(p, q Point) Point { return Point{(p.X + q.X) / 2, (p.Y + q.Y) / 2} }

// A Box is an upright rectangle, edges included.
type Box struct{ Min, Max Point }

// Empty reports whether the box holds no point.
func (b Box) Empty() bool { return b.Min.X > b.Max.X || b.Min.Y > b.Max.Y }

// Grown returns the box with each side moved outward.
func (b Box) Grown(by Length) Box { return Box{b.Min.Sub(Point{by, by}), b.Max.Add(Point{by, by})} }

// Union returns the least box that holds both.
func (b Box) Union(c Box) Box {
	return Box{Point{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)}, Point{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y)}}
}

// Intersect returns what both boxes hold.
func (b Box) Intersect(c Box) Box {
	return Box{Point{max(b.Min.X, c.Min.X), max(b.Min.Y, c.Min.Y)}, Point{min(b.Max.X, c.Max.X), min(b.Max.Y, c.Max.Y)}}
}

// Contains reports whether c lies wholly in b.
func (b Box) Contains(c Box) bool {
	return b.Min.X <= c.Min.X && c.Max.X <= b.Max.X && b.Min.Y <= c.Min.Y && c.Max.Y <= b.Max.Y
}

// near reports whether the boxes come within a distance along both axes.
func (b *Box) near(c *Box, by Length) bool {
	return b.Min.X-by <= c.Max.X && c.Min.X-by <= b.Max.X && b.Min.Y-by <= c.Max.Y && c.Min.Y-by <= b.Max.Y
}
