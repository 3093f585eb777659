package planelib

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/plane"
)

type point struct{ plane.Point }

func pointFunc() *builtin.Func {
	return &builtin.Func{
		Sig:     "point(x: number, y: number)",
		Doc:     "Returns a place on the table. Points compare by value, add and subtract, and unpack as `x, y = p`.",
		Example: "point(12.5, 8) + (1, 1)  # => point(13.5, 9)",
		Run: reading(func(a *args) starlark.Value {
			return &point{plane.Point{X: a.offset(0, "x"), Y: a.offset(1, "y")}}
		}),
	}
}

func declarePoint() builtin.Type {
	self := func(a *args) plane.Point { return a.Receiver.(*point).Point }
	return builtin.Type{
		Name: "point",
		Doc:  "A place. It never changes.",
		Fields: []*builtin.Field{
			{Name: "x", Doc: "How far east it is.", Get: func(v starlark.Value) starlark.Value { return units(v.(*point).X) }},
			{Name: "y", Doc: "How far south it is.", Get: func(v starlark.Value) starlark.Value { return units(v.(*point).Y) }},
		},
		Methods: []*builtin.Func{{
			Sig:     "distance(other)",
			Doc:     "Returns the distance to a point, or to the nearest part of a shape.",
			Example: "point(0, 0).distance((3, 4))  # => 5",
			Run: reading(func(a *args) starlark.Value {
				if s, ok := a.Value(0).(*shape); ok {
					return units(plane.Circle(self(a), 0).Distance(s.plane()))
				}
				return units(self(a).Distance(a.pointOf(a.Value(0))))
			}),
		}, {
			Sig:     "direction_to(other)",
			Doc:     "Returns the direction of a point, or of a shape's position, in degrees from 0 up to 360.",
			Example: "point(0, 0).direction_to((5, 0))  # => 90",
			Run:     reading(func(a *args) starlark.Value { return degrees(self(a).Direction(a.pointOf(a.Value(0)))) }),
		}, {
			Sig:     "moved(direction: number|str, distance: number)",
			Doc:     "Returns the point at a distance in a direction.",
			Example: `point(5, 5).moved("north", 2)  # => point(5, 3)`,
			Run: reading(func(a *args) starlark.Value {
				return a.newPoint(self(a).Moved(a.angle(0, 0), a.offset(1, "distance")))
			}),
		}, {
			Sig:     "toward(other, distance: number)",
			Doc:     "Returns the point at a distance along the line to another. It may lie beyond it; a negative distance leads away.",
			Example: "point(0, 0).toward((30, 40), 5)  # => point(3, 4)",
			Run: reading(func(a *args) starlark.Value {
				return a.newPoint(self(a).Toward(a.pointOf(a.Value(0)), a.offset(1, "distance")))
			}),
		}},
	}
}

func (p *point) String() string        { return "(" + p.Point.String() + ")" }
func (p *point) Type() string          { return "point" }
func (p *point) Freeze()               {}
func (p *point) Truth() starlark.Bool  { return true }
func (p *point) Hash() (uint32, error) { return hashPoint(p.Point), nil }
func (p *point) AttrNames() []string   { return pointType.AttrNames() }

func (p *point) Attr(name string) (starlark.Value, error) { return pointType.Attr(p, name) }

func (p *point) Iterate() starlark.Iterator {
	return starlark.Tuple{units(p.X), units(p.Y)}.Iterate()
}

func hashPoint(p plane.Point) uint32 {
	return uint32((uint64(p.X)<<32 ^ uint64(p.Y)) * 0x9e3779b97f4a7c15 >> 32)
}

func (p *point) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	return compared(op, p, p.Point == other.(*point).Point)
}

func compared(op syntax.Token, v starlark.Value, equal bool) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("%ss have no order: compare their distances, or their x or y", v.Type())
	}
	return equal == (op == syntax.EQL), nil
}

func (p *point) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	q, ok := asPoint(other)
	switch {
	case ok && op == syntax.PLUS:
		q = p.Add(q)
	case ok && op == syntax.MINUS && side == starlark.Left:
		q = p.Sub(q)
	case ok && op == syntax.MINUS:
		q = q.Sub(p.Point)
	default:
		return nil, nil
	}
	return &point{q}, checkPoint(q)
}

func (p *point) Save() starlark.Tuple { return savePoint(nil, p.Point) }

func (p *point) Restore(saved starlark.Tuple) error {
	r := value.Read(saved)
	if p.Point = readPoint(r); checkPoint(p.Point) != nil {
		return value.ErrDamaged
	}
	return r.Err()
}

func savePoint(saved starlark.Tuple, p plane.Point) starlark.Tuple {
	return append(saved, starlark.MakeInt64(int64(p.X)), starlark.MakeInt64(int64(p.Y)))
}

func readPoint(r *value.Reader) plane.Point {
	return plane.Point{X: plane.Length(r.Int64()), Y: plane.Length(r.Int64())}
}
