package planelib

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/value"
	"playlark/runtime/plane"
)

type shape plane.Shape

func (s *shape) plane() *plane.Shape   { return (*plane.Shape)(s) }
func (s *shape) Type() string          { return "shape" }
func (s *shape) Freeze()               {}
func (s *shape) Truth() starlark.Bool  { return true }
func (s *shape) Hash() (uint32, error) { return hashPoint(s.plane().At()), nil }
func (s *shape) AttrNames() []string   { return shapeType.AttrNames() }

func (s *shape) Attr(name string) (starlark.Value, error) { return shapeType.Attr(s, name) }

func (s *shape) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	return compared(op, s, s.plane().Equal(other.(*shape).plane()))
}

func (s *shape) String() string {
	p := s.plane()
	text := describeForm(p) + " at (" + p.At().String() + ")"
	if p.Facing() != 0 {
		text += " facing " + p.Facing().String()
	}
	return text
}

func describeForm(s *plane.Shape) string {
	form := s.Form()
	if len(form) == 1 {
		return "circle of radius " + s.Radius().String()
	}
	var text string
	switch last := form[len(form)-1]; {
	case len(form) == 2:
		text = "line of length " + form[0].Distance(last).String()
	case slices.Equal(form, plane.Rectangle(-2*last.X, 2*last.Y).Form()):
		text = fmt.Sprintf("rectangle %s by %s", -2*last.X, 2*last.Y)
	case slices.Equal(form, plane.Triangle(2*last.X, -last.Y).Form()):
		text = fmt.Sprintf("triangle %s by %s", 2*last.X, -last.Y)
	default:
		corners := make([]string, len(form))
		for i, corner := range form {
			corners[i] = "(" + corner.String() + ")"
		}
		text = "polygon [" + value.Enumerate(corners, 8) + "]"
	}
	if s.Radius() > 0 {
		text += " grown by " + s.Radius().String()
	}
	return text
}

// Save gives the position, the facing, the radius, and the corners of the form.
func (s *shape) Save() starlark.Tuple {
	p := s.plane()
	saved := savePoint(make(starlark.Tuple, 0, 4+2*len(p.Form())), p.At())
	saved = append(saved, starlark.MakeInt(int(p.Facing())), starlark.MakeInt64(int64(p.Radius())))
	for _, corner := range p.Form() {
		saved = savePoint(saved, corner)
	}
	return saved
}

func (s *shape) Restore(saved starlark.Tuple) (err error) {
	r := value.Read(saved)
	at, facing, radius := readPoint(r), plane.Angle(r.Int()), plane.Length(r.Int64())
	sound := checkPoint(at) == nil && radius >= 0 && radius <= plane.Limit
	var corners []plane.Point
	for r.More() {
		corner := readPoint(r)
		sound = sound && world.Grown(plane.Limit).Contains(plane.Box{Min: corner, Max: corner})
		corners = append(corners, corner)
	}
	form := nowhere
	switch {
	case !sound || r.Err() != nil:
		return value.ErrDamaged
	case len(corners) == 2:
		form = plane.Line(corners[0], corners[1])
	case len(corners) != 1:
		if form, err = plane.Polygon(plane.Point{}, corners); err != nil {
			return value.ErrDamaged
		}
	}
	s.plane().Set(form.Grown(radius), at, facing)
	return nil
}
