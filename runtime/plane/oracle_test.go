package plane_test

import (
	"math"

	"pgregory.net/rapid"

	"playlark/runtime/plane"
)

// The oracle measures shapes by brute force, in floats, sharing no code with the package.

func at(x, y float64) plane.Point { return plane.Point{X: plane.Units(x), Y: plane.Units(y)} }

func complexOf(p plane.Point) complex128 { return complex(p.X.Units(), p.Y.Units()) }
func size(z complex128) float64          { return math.Sqrt(real(z)*real(z) + imag(z)*imag(z)) }

// depth is how far z is inside a shape, negative outside. It tells inside by the winding angle.
func depth(s *plane.Shape, z complex128) float64 {
	corners := s.Corners()
	nearest, winding := math.Inf(1), 0.0
	for i := range corners {
		a, b := complexOf(corners[i]), complexOf(corners[(i+1)%len(corners)])
		foot := a
		if a != b {
			foot += (b - a) * complex(min(max(real((z-a)/(b-a)), 0), 1), 0)
		}
		nearest = min(nearest, size(z-foot))
		turn := (b - z) / (a - z)
		winding += math.Atan2(imag(turn), real(turn))
	}
	if len(corners) > 2 && math.Abs(winding) > math.Pi {
		return s.Radius().Units() + nearest
	}
	return s.Radius().Units() - nearest
}

const spacing = 0.05

// deepest walks round the core of t, and returns the least and the most depth in s of its points.
func deepest(s, t *plane.Shape) (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	corners := t.Corners()
	for i := range corners {
		a, b := complexOf(corners[i]), complexOf(corners[(i+1)%len(corners)])
		steps := math.Ceil(size(b-a)/spacing) + 1
		for step := 0.0; step < steps; step++ {
			d := depth(s, a+(b-a)*complex(step/steps, 0))
			least, most = min(least, d), max(most, d)
		}
	}
	return least, most
}

// bruteGap is the gap between two shapes, and is negative if they overlap.
func bruteGap(s, t *plane.Shape) float64 {
	_, tInS := deepest(s, t)
	_, sInT := deepest(t, s)
	return -max(tInS+t.Radius().Units(), sInT+s.Radius().Units())
}

// number draws halves as often as anything else, so that edges line up exactly.
func number(t *rapid.T, least, most int) plane.Length {
	if rapid.Bool().Draw(t, "round") {
		return plane.Length(rapid.IntRange(2*least, 2*most).Draw(t, "halves")) * plane.Unit / 2
	}
	// Scrambled, since rapid favours small numbers.
	spread := rapid.Uint64().Draw(t, "any") * 0x9e3779b97f4a7c15 >> 16
	return plane.Length(least)*plane.Unit + plane.Length(spread)%(plane.Length(most-least)*plane.Unit)
}

func anyPoint(t *rapid.T) plane.Point { return plane.Point{X: number(t, 0, 8), Y: number(t, 0, 8)} }

func anyFacing(t *rapid.T) plane.Angle { return plane.Degrees(number(t, 0, 4).Units() * 90) }

func anyShape(t *rapid.T) *plane.Shape {
	var s *plane.Shape
	var err error
	switch rapid.IntRange(0, 5).Draw(t, "form") {
	case 0:
		s = plane.Rectangle(number(t, 1, 6), number(t, 1, 6))
	case 1:
		s = plane.Circle(plane.Point{}, number(t, 0, 4))
	case 2:
		s = plane.Triangle(number(t, 1, 4), number(t, 1, 5))
	case 3:
		s = plane.Line(plane.Point{}, anyPoint(t))
	case 4:
		s, err = plane.Polygon(at(2, 2), []plane.Point{at(0, 0), at(0, 6), at(6, 6), at(6, 0), at(4, 0), at(4, 4), at(2, 4), at(2, 0)})
	case 5:
		var star []plane.Point
		for i := range 7 {
			star = append(star, plane.Point{}.Moved(plane.Degrees(float64(i)*51), number(t, 1, 5)))
		}
		s, err = plane.Polygon(plane.Point{}, star)
	}
	if err != nil {
		t.Fatal(err)
	}
	if rapid.IntRange(0, 4).Draw(t, "grown") == 4 {
		s = s.Grown(number(t, 0, 1))
	}
	return s.Placed(anyPoint(t), anyFacing(t))
}
