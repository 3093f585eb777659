package plane_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/plane"
)

func TestAnglesAgreeWithTheMathPackage(t *testing.T) {
	for degrees := 0.0; degrees < 360; degrees += 0.37 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		angle := plane.Degrees(degrees - 720)
		got := plane.Point{}.Moved(angle, plane.Limit)
		if want := at(10_000*sin, -10_000*cos); got.Distance(want) > 1 {
			t.Errorf("at %s: got %s, want %s", angle, got, want)
		}
		if back := (plane.Point{}).Direction(got); back != angle {
			t.Errorf("%s reads back as %s", angle, back)
		}
	}
}

func TestRelationsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			a, b := anyShape(t), anyShape(t)
			gap := bruteGap(a, b)
			if got := a.Distance(b).Units(); math.Abs(got-max(gap, 0)) > spacing || gap > spacing && math.Abs(got-gap) > 0.0001 {
				t.Fatalf("the gap is %v, want %v", got, gap)
			}
			if a.Distance(b) != b.Distance(a) || a.Overlaps(b) != b.Overlaps(a) || a.Touches(b) != b.Touches(a) {
				t.Fatal("the order of the shapes matters")
			}
			if math.Abs(gap) > spacing && (a.Touches(b) != (gap < 0) || a.Overlaps(b) != (gap < 0)) {
				t.Fatalf("with a gap of %v, touches is %v and overlaps is %v", gap, a.Touches(b), a.Overlaps(b))
			}
			least, _ := deepest(a, b)
			if room := least - b.Radius().Units(); math.Abs(room) > spacing && a.Contains(b) != (room > 0) {
				t.Fatalf("with %v to spare, contains is %v", room, a.Contains(b))
			}
			if !a.Contains(a) {
				t.Fatal("a shape does not contain itself")
			}
		}
	})
}

func TestBasesInContactTouchAndDoNotOverlapHoweverTurned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		facing, side := anyFacing(t), number(t, 1, 8)
		a := plane.Rectangle(side, side).Placed(anyPoint(t), facing)
		for _, b := range []*plane.Shape{a, plane.Circle(plane.Point{}, side/2)} {
			apart := func(by plane.Length) *plane.Shape { return b.Placed(a.At().Moved(facing, side+by), facing) }
			if !a.Touches(apart(0)) || a.Overlaps(apart(0)) || a.Touches(apart(2*plane.Tolerance)) || !a.Overlaps(apart(-2*plane.Tolerance)) {
				t.Fatal("contact is not within the tolerance")
			}
		}
	})
}

func TestALineOnTheSeamOfAConcavePolygonOverlapsIt(t *testing.T) {
	corners := []plane.Point{at(0, 0), at(4, 0), at(4, 2), at(2, 2), at(2, 4), at(0, 4)}
	l, err := plane.Polygon(plane.Point{}, corners)
	if err != nil {
		t.Fatal(err)
	}
	for i, corner := range corners {
		inside := i == 0 || i == 1 || i == 5
		if got := l.Overlaps(plane.Line(at(2, 2), corner)); got != inside {
			t.Errorf("the line to %s: got %v", corner, got)
		}
	}
}

func TestEveryConeCanBeMadeAndHasItsLength(t *testing.T) {
	for spread := 1.0; spread < 360; spread += 17.9 {
		for _, length := range []plane.Length{plane.Unit / 10, 8 * plane.Unit, plane.Limit} {
			cone, err := plane.Cone(plane.Degrees(spread), length)
			if err != nil || cone.Front() != (plane.Point{Y: -length}) {
				t.Fatalf("%v degrees by %s: %v", spread, length, err)
			}
		}
	}
}

func TestTheLargestShapesDoNotOverflow(t *testing.T) {
	huge := plane.Rectangle(plane.Limit, plane.Limit)
	a, b := huge.Placed(at(-10_000, -10_000), 0), huge.Placed(at(10_000, 10_000), 0)
	if got, want := a.Distance(b), plane.Units(10_000*math.Sqrt2); got != want {
		t.Errorf("the gap is %s, want %s", got, want)
	}
	var move plane.Move
	move.Set(a, b.At(), false)
	if contact, met := move.Meets(b); !met || contact.At != at(0, 0) {
		t.Errorf("they meet at %s", contact.At)
	}
}
