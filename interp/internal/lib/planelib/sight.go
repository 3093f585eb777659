package planelib

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
	"playlark/runtime/plane"
)

// A Spread is a tabletop as a learning bot reads it.
type Spread struct {
	Layout *plane.Layout
	Things []starlark.Value // by the layout's item numbers; nil once removed
	Kinds  []string         // kind i is bit i+1
}

// SpreadOf returns what is on a tabletop. Do not change it.
func SpreadOf(v starlark.Value) (spread Spread, isTabletop bool) {
	if t, ok := v.(*tabletop); ok {
		return Spread{t.layout, t.things, t.kinds}, true
	}
	return Spread{}, false
}

// PointOf returns where a point or a shape is.
func PointOf(v starlark.Value) (plane.Point, bool) {
	switch v := v.(type) {
	case *point:
		return v.Point, true
	case *shape:
		return v.plane().At(), true
	}
	return plane.Point{}, false
}

// OriginOf returns where a question's ruler starts, if anywhere.
func OriginOf(s question.Space) (plane.Point, bool) {
	switch s := s.(type) {
	case *directionSpace:
		return s.origin, true
	case *pointSpace:
		if s.origin != nil {
			return s.origin.At(), true
		}
	}
	return plane.Point{}, false
}

// AimOf returns the point that an answer names. For a direction, that is some way along it.
func AimOf(s question.Space, answer starlark.Value, along plane.Length) (plane.Point, bool) {
	if s, ok := s.(*directionSpace); ok {
		angle, _ := asAngle(answer)
		return s.origin.Moved(angle, along), true
	}
	return PointOf(answer)
}
