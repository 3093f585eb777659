package planelib

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/plane"
)

// A search tries points against a region.
type search struct {
	judge
	region    *region
	placement plane.Placement

	// The last refusal, which is put into words only if somebody asks.
	broken  *region
	culprit int
}

var spareSearches = sync.Pool{New: func() any { return new(search) }}

func borrowSearch(env *builtin.Env, r *region) *search {
	s := spareSearches.Get().(*search)
	s.start(env, r)
	return s
}

func (s *search) release() { spareSearches.Put(s) }

func (s *search) start(env *builtin.Env, r *region) {
	s.judge, s.region, s.broken = judge{env: env}, r, nil
	p := &s.placement
	p.Layout, p.Shape, p.Self, p.Turn = nil, r.footprint, absent, r.turn
	if r.table != nil {
		p.Layout = r.table.layout
	}
	if r.thing != nil {
		p.Self = r.table.find(r.thing)
	}
}

func (s *search) allows(p plane.Point) bool {
	s.placement.Try(p)
	return s.err == nil && s.obeys(s.region, p)
}

func (s *search) obeys(r *region, p plane.Point) (ok bool) {
	switch {
	case r.or != nil:
		return s.obeys(r.wider, p) || s.obeys(r.or, p)
	case r.wider != nil && !s.obeys(r.wider, p):
		return false
	case r.legal != nil:
		ok = s.approves(r.legal, &point{p})
	default:
		ok, s.culprit = s.placement.Obeys(&r.rule)
	}
	if !ok {
		s.broken = r
	}
	return ok
}

// bounds returns a box that holds all of a region.
func (s *search) bounds(r *region) plane.Box {
	if r == nil {
		return world
	}
	box := s.bounds(r.wider)
	switch {
	case r.or != nil && box.Empty():
		return s.bounds(r.or)
	case r.or != nil:
		if other := s.bounds(r.or); !other.Empty() {
			return box.Union(other)
		}
	case r.legal == nil:
		return box.Intersect(s.placement.Bounds(&r.rule))
	}
	return box
}

// find returns the same legal point every time, if it can find one.
func (s *search) find() (plane.Point, bool) {
	if p, found := plane.Find(s.bounds(s.region), s.allows); found {
		return p, true
	}
	return s.findTightFit(s.region)
}

// findTightFit tries the single points that a search of an area would miss:
// where the footprint stands, and the middle of each thing it must be in or near.
func (s *search) findTightFit(r *region) (plane.Point, bool) {
	if r == nil {
		return s.region.footprint.At(), s.allows(s.region.footprint.At())
	}
	if r.rule.Test == plane.Inside || r.rule.Test == plane.Within {
		for _, other := range r.rule.Shapes {
			if s.allows(other.At()) {
				return other.At(), true
			}
		}
		if r.rule.Kinds != 0 {
			for i := range s.placement.Layout.All(r.rule.Kinds) {
				if p := s.placement.Layout.Shape(i).At(); s.allows(p) {
					return p, true
				}
			}
		}
	}
	if r.or != nil {
		if p, found := s.findTightFit(r.or); found {
			return p, true
		}
	}
	return s.findTightFit(r.wider)
}

// emptiness explains why find failed.
func (s *search) emptiness() string {
	const advice = "check the region's is_empty() first"
	p, found := plane.Find(s.bounds(s.region), func(plane.Point) bool { return true })
	if !found {
		p = s.region.footprint.At()
	}
	if s.allows(p) || s.err != nil {
		return advice
	}
	return fmt.Sprintf("at (%s), for one, %s; %s", p, s.reason(), advice)
}

// reason says why the last point was refused.
func (s *search) reason() string {
	r := s.broken
	switch {
	case r == nil:
		return ""
	case r.legal != nil:
		return cmp.Or(s.said, "the rules do not allow it")
	case r.reason != "":
		return r.reason
	}
	switch distance := r.rule.Distance.String(); r.rule.Test {
	case plane.OnTable:
		return "it is not wholly on the table"
	case plane.NearEdge:
		return "it is more than " + distance + " from the table's edge"
	case plane.Travel, plane.Within:
		if r.others == nil {
			return "it is a move of more than " + distance
		}
		return "it is more than " + distance + " from " + r.describeOthers()
	case plane.Inside:
		return "it is not inside " + r.describeOthers()
	case plane.Beyond:
		return "it is less than " + distance + " from " + s.describeCulprit()
	case plane.ClearOf:
		return "it would touch " + s.describeCulprit()
	case plane.Outside:
		return "it would overlap " + s.describeCulprit()
	}
	return s.describeCulprit() + " is in the way"
}

func (s *search) describeCulprit() string {
	if s.culprit >= 0 {
		return describeThing(s.region.table.things[s.culprit])
	}
	return describeThing(s.broken.named[^s.culprit-1])
}

func describeThing(v starlark.Value) string {
	if _, ok := v.(*shape); ok {
		return "the " + v.String()
	}
	return value.Label(v)
}

func (r *region) describeOthers() string {
	if _, isPoint := asPoint(r.others); isPoint {
		return describeThing(r.others)
	}
	var names []string
	each(r.others, func(other starlark.Value) {
		name := describeThing(other)
		if _, word := other.(starlark.String); word && r.table.find(other) == absent {
			name = "any " + name
		}
		names = append(names, name)
	})
	const most = 4
	if len(names) > most {
		return "any of " + value.Enumerate(names, most)
	}
	return cmp.Or(strings.Join(names, " or "), "anything allowed")
}
