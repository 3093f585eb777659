package plane

import "slices"

// A Shape is every point within a radius of a core, which is a point, a line
// or a polygon. It has a position, about which it turns, and a facing.
// Use it by pointer. Only [Shape.Set] changes one.
type Shape struct {
	form    *form
	at      Point
	facing  Angle
	radius  Length
	corners []Point // of the core, clockwise
	bounds  Box
	few     [4]Point // holds the corners of most shapes, to spare an allocation
}

// A form is a core at the origin, facing north. Shapes are always turned from
// their form, so rounding does not build up.
type form struct {
	corners   []Point
	triangles [][3]int // of corners, if the core is concave
	reach     Length   // no corner is further from the origin
}

var dot = &form{corners: []Point{{}}}

func newForm(corners ...Point) *form {
	f := &form{corners: corners}
	for _, corner := range corners {
		f.reach = max(f.reach, round(corner.length())+1)
	}
	return f
}

func (f *form) shape(at Point, radius Length) *Shape {
	return (&Shape{form: f, radius: radius}).Placed(at, 0)
}

// Circle returns a circle. With a radius of 0 it is a point.
func Circle(center Point, radius Length) *Shape {
	s := &Shape{form: dot, radius: radius}
	s.Set(s, center, 0)
	return s
}

// Line returns a straight line, positioned at its start.
func Line(from, to Point) *Shape {
	if from == to {
		return Circle(from, 0)
	}
	return newForm(Point{}, to.Sub(from)).shape(from, 0)
}

// Rectangle returns a rectangle centred on the origin, facing north along its
// length. Both sizes must be at least [Tolerance].
func Rectangle(width, length Length) *Shape {
	x, y := width/2, length/2
	return newForm(Point{-x, -y}, Point{x, -y}, Point{x, y}, Point{-x, y}).shape(Point{}, 0)
}

// Triangle returns a template whose tip is at the origin, and which widens to
// the north. Both sizes must be at least [Tolerance].
func Triangle(width, length Length) *Shape {
	return newForm(Point{}, Point{-width / 2, -length}, Point{width / 2, -length}).shape(Point{}, 0)
}

// Cone returns a slice of a circle whose tip is at the origin, and which opens
// to the north by less than a full turn. Its arc has a corner every 2 degrees,
// or fewer on an arc too small to show them.
func Cone(spread Angle, length Length) (*Shape, error) {
	steps := min(int64(spread/(4*Degree)), int64(length/(100*Tolerance))+3)*2 + 2
	corners := []Point{{}}
	for i := range steps + 1 {
		corners = append(corners, Point{}.Moved(Angle(int64(spread)*i/steps)-spread/2, length))
	}
	return Polygon(Point{}, corners)
}

// Set makes s a copy of another shape with a new position and facing. It lets
// a search try many places without allocating.
func (s *Shape) Set(like *Shape, at Point, facing Angle) {
	s.form, s.radius, s.at, s.facing = like.form, like.radius, at, facing.normal()
	if s.corners == nil {
		s.corners = s.few[:]
	}
	s.corners = s.corners[:0]
	sin, cos := s.facing.sinCos()
	for _, corner := range s.form.corners {
		if s.facing != 0 {
			corner = corner.turned(sin, cos)
		}
		s.corners = append(s.corners, at.Add(corner))
	}
	s.bounds = boundsOf(s.corners).Grown(s.radius)
}

func boundsOf(points []Point) Box {
	box := Box{points[0], points[0]}
	for _, p := range points[1:] {
		box = box.Union(Box{p, p})
	}
	return box
}

// Placed returns the shape with a new position and facing.
func (s *Shape) Placed(at Point, facing Angle) *Shape {
	placed := new(Shape)
	placed.Set(s, at, facing)
	return placed
}

// Grown returns everything within a distance of the shape.
func (s *Shape) Grown(by Length) *Shape {
	grown := &Shape{form: s.form, radius: s.radius + by}
	grown.Set(grown, s.at, s.facing)
	return grown
}

// At returns the shape's position.
func (s *Shape) At() Point { return s.at }

// Facing returns how far the shape has been turned.
func (s *Shape) Facing() Angle { return s.facing }

// Radius returns how far the shape extends beyond its core.
func (s *Shape) Radius() Length { return s.radius }

// Corners returns the corners of the core, clockwise. Do not change them.
func (s *Shape) Corners() []Point { return s.corners }

// Form returns the corners of the core at the origin, facing north. Do not change them.
func (s *Shape) Form() []Point { return s.form.corners }

// Bounds returns the least box that holds the shape.
func (s *Shape) Bounds() Box { return s.bounds }

// Reach returns a distance from its position that the shape stays within, however it turns.
func (s *Shape) Reach() Length { return s.form.reach + s.radius }

// Front returns the point straight ahead of the position and level with the
// shape's foremost part: for a rectangle, the middle of its leading edge.
func (s *Shape) Front() Point {
	return s.at.Moved(s.facing, s.radius-boundsOf(s.form.corners).Min.Y)
}

// Equal reports whether two shapes have the same form, position and facing.
func (s *Shape) Equal(t *Shape) bool {
	return s.at == t.at && s.facing == t.facing && s.radius == t.radius && slices.Equal(s.form.corners, t.form.corners)
}

// pieces counts the convex parts of the core.
func (s *Shape) pieces() int { return max(len(s.form.triangles), 1) }

// piece returns a convex part of the core, using room if it must be gathered.
func (s *Shape) piece(i int, room *[3]Point) []Point {
	if s.form.triangles == nil {
		return s.corners
	}
	for j, corner := range s.form.triangles[i] {
		room[j] = s.corners[corner]
	}
	return room[:]
}
