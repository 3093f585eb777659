package planelib

import (
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/fault"
	"playlark/interp/internal/question"
	"playlark/runtime/plane"
)

// args reads a call's arguments and keeps the first error. After one it gives
// harmless values, so a built-in checks only before it changes anything.
type args struct {
	*builtin.Call
	err error
}

// reading adapts a function of args to be a built-in's Run.
func reading(run func(a *args) starlark.Value) func(*builtin.Call) (starlark.Value, error) {
	return func(c *builtin.Call) (starlark.Value, error) {
		a := args{Call: c}
		result := run(&a)
		return result, a.err
	}
}

func (a *args) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *args) failf(format string, values ...any) { a.fail(fmt.Errorf(format, values...)) }

func (a *args) deadEnd(format string, values ...any) {
	a.fail(fault.Of(fault.ErrDeadEnd, format, values...))
}

// ask puts the question of ask_point or ask_direction, whose parameters line up.
func (a *args) ask(space question.Space) starlark.Value {
	q := a.NewQuestion(a.Seat(0), 7)
	q.Space = space
	answer, err := a.Ask(q)
	a.fail(err)
	return answer
}

func (a *args) lengthFrom(i int, name string, least plane.Length) plane.Length {
	if f := a.Float(i); f >= least.Units() && f <= plane.Limit.Units() {
		return plane.Units(f)
	}
	a.failf("%s must be from %s to %s, not %s", name, least, plane.Limit, builtin.Describe(a.Value(i)))
	return plane.Unit
}

func (a *args) size(i int, name string) plane.Length { return a.lengthFrom(i, name, plane.Tolerance) }
func (a *args) distance(i int) plane.Length          { return a.lengthFrom(i, "distance", 0) }
func (a *args) offset(i int, name string) plane.Length {
	return a.lengthFrom(i, name, -plane.Limit)
}

// angle reads degrees, a compass word, or None for the fallback.
func (a *args) angle(i int, fallback plane.Angle) plane.Angle {
	if !a.Given(i) {
		return fallback
	}
	angle, ok := asAngle(a.Value(i))
	if !ok {
		a.failf(`%s is not a direction: give degrees, or a compass word such as "north" or "sw"`, builtin.Describe(a.Value(i)))
	}
	return angle
}

// point reads a point, a shape's position, or None for the origin.
func (a *args) point(i int) plane.Point {
	if !a.Given(i) {
		return plane.Point{}
	}
	return a.pointOf(a.Value(i))
}

func (a *args) pointOf(v starlark.Value) plane.Point {
	p, ok := asPoint(v)
	if !ok {
		a.failf("%s is not a point: give point(x, y) or (x, y), with numbers from -%s to %[2]s", builtin.Describe(v), plane.Limit)
	}
	return p
}

func (a *args) shape(i int) *plane.Shape {
	s, _ := a.locate(nil, a.Value(i))
	return s
}

// newPoint returns a point that was worked out, if it is within the limits.
func (a *args) newPoint(p plane.Point) starlark.Value {
	a.fail(checkPoint(p))
	return &point{p}
}

var (
	nowhere = plane.Circle(plane.Point{}, 0)
	world   = plane.Everywhere()
)

func checkPoint(p plane.Point) error {
	if !world.Contains(plane.Box{Min: p, Max: p}) {
		return fmt.Errorf("the point (%s) is too far out: x and y must be from -%s to %[2]s", p, plane.Limit)
	}
	return nil
}

func asLength(v starlark.Value) (plane.Length, bool) {
	f, ok := starlark.AsFloat(v)
	if !ok || !(math.Abs(f) <= plane.Limit.Units()) {
		return 0, false
	}
	return plane.Units(f), true
}

func asPoint(v starlark.Value) (plane.Point, bool) {
	switch v := v.(type) {
	case *point:
		return v.Point, true
	case *shape:
		return v.plane().At(), true
	case starlark.Indexable:
		if v.Len() == 2 {
			x, okX := asLength(v.Index(0))
			y, okY := asLength(v.Index(1))
			return plane.Point{X: x, Y: y}, okX && okY
		}
	}
	return plane.Point{}, false
}

func asShape(v starlark.Value) (*plane.Shape, bool) {
	if s, ok := v.(*shape); ok {
		return s.plane(), true
	}
	if p, ok := asPoint(v); ok {
		return plane.Circle(p, 0), true
	}
	return nil, false
}

func asAngle(v starlark.Value) (plane.Angle, bool) {
	if word, ok := v.(starlark.String); ok {
		return compass(string(word))
	}
	if f, ok := starlark.AsFloat(v); ok && !math.IsNaN(f) && !math.IsInf(f, 0) {
		return plane.Degrees(f), true
	}
	return 0, false
}

func units(l plane.Length) starlark.Value  { return starlark.Float(l.Units()) }
func degrees(a plane.Angle) starlark.Value { return starlark.Float(a.Degrees()) }
