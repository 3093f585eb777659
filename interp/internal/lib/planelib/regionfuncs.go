package planelib

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/runtime/plane"
)

func declareRegion() builtin.Type {
	const spots = field + `spots = field.spots("knight")` + "\n"
	narrow := func(test plane.Test, sig, doc, example string) *builtin.Func {
		return &builtin.Func{Sig: sig + ", *, reason: str = None)", Doc: doc, Example: spots + example, Run: narrowing(test, sig)}
	}
	return builtin.Type{
		Name: "region",
		Doc: "The positions at which a footprint obeys some rules, to pass to `ask_point` or `pick_point`. " +
			"Most methods return a narrower region, so they chain; `a | b` allows what either allows. " +
			"`others` is a kind, a thing, a shape, a point, or a list of those. `reason` is what a refused player is told. " +
			"Build a region when it is needed: it cannot be kept in `g`.",
		Methods: []*builtin.Func{
			narrow(plane.Within, "within(distance: number, others", "Keeps the positions within a distance of at least one of the others, edge to edge.",
				`spots.within(2, "wood").allows((10, 10))  # => True`),
			narrow(plane.Beyond, "beyond(distance: number, others", "Keeps the positions at least a distance from all the others, edge to edge.",
				`spots.beyond(12, "oaks").why_not((10, 10))  # => "it is less than 12 from oaks"`),
			narrow(plane.Inside, "inside(others", "Keeps the positions wholly inside one of the others.",
				`spots.inside("wood").allows((15, 11))  # => True`),
			narrow(plane.Outside, "outside(others", "Keeps the positions that overlap none of the others. They may touch.",
				`spots.outside("wood").allows((11.5, 10))  # => True`),
			narrow(plane.ClearOf, "clear_of(others", "Keeps the positions that do not even touch any of the others.",
				`spots.clear_of("wood", reason = "the wood is on fire").why_not((11.5, 10))  # => "the wood is on fire"`),
			narrow(plane.NotCrossing, "not_crossing(others", "Keeps the positions that a straight move reaches without meeting any of the others, as `sweep` judges it.",
				`spots.not_crossing("wood").allows((30, 10))  # => False`),
			narrow(plane.NearEdge, "near_edge(distance: number", "Keeps the positions within a distance of an edge of the table.",
				`spots.near_edge(12).allows((18, 18))  # => False`),
			{
				Sig: "where(legal: function)",
				Doc: "Keeps the positions that a function of the point allows. It returns True or None to allow one, and False or a reason to refuse it. " +
					"It is called many times, so it must not roll, ask or change anything.",
				Example: spots + `spots.where(lambda p: p.x < 18 or "stay in your own half").why_not((20, 5))  # => "stay in your own half"`,
				Run:     reading(func(a *args) starlark.Value { return a.Receiver.(*region).where(a.Function(0)) }),
			}, {
				Sig:     "allows(at)",
				Doc:     "Says whether a position is in the region.",
				Example: spots + `spots.allows((0, 0))  # => False`,
				Run:     searching(func(a *args, s *search) starlark.Value { return starlark.Bool(s.allows(a.pointOf(a.Value(0)))) }),
			}, {
				Sig:     "why_not(at)",
				Doc:     "Returns the reason why a position is refused, or None if it is allowed.",
				Example: spots + `spots.why_not((0, 0))  # => "it is not wholly on the table"`,
				Run: searching(func(a *args, s *search) starlark.Value {
					if s.allows(a.pointOf(a.Value(0))) {
						return starlark.None
					}
					return starlark.String(s.reason())
				}),
			}, {
				Sig: "is_empty()",
				Doc: "Says whether no legal position can be found. If one can, `ask_point` and `pick_point` will not fail. " +
					"It tries 4,096 points and the positions of the things that the region names, so it can miss a tiny patch.",
				Example: spots + `spots.beyond(50, "oaks").is_empty()  # => True`,
				Run: searching(func(_ *args, s *search) starlark.Value {
					_, found := s.find()
					return starlark.Bool(!found)
				}),
			}, {
				Sig:     "nearest(to)",
				Doc:     "Returns the legal position nearest to a point, a shape's position or a thing's, or None if the region is empty. It searches, so the result is close rather than exact.",
				Example: spots + `spots.outside("wood").nearest((13, 10))  # => point(11.5, 10)`,
				Run: searching(func(a *args, s *search) starlark.Value {
					goal, _ := a.locate(s.region.table, a.Value(0))
					if s.allows(goal.At()) {
						return &point{goal.At()}
					}
					if known, found := s.find(); found {
						return &point{plane.Nearest(s.bounds(s.region), goal.At(), known, s.allows)}
					}
					return starlark.None
				}),
			},
		},
	}
}

func narrowing(test plane.Test, sig string) func(*builtin.Call) (starlark.Value, error) {
	hasDistance, hasOthers := strings.Contains(sig, "distance"), strings.Contains(sig, "others")
	return reading(func(a *args) starlark.Value {
		wider := a.Receiver.(*region)
		r := &region{subject: wider.subject, wider: wider, rule: plane.Rule{Test: test}}
		next := 0
		if hasDistance {
			r.rule.Distance = a.distance(next)
			next++
		}
		if hasOthers {
			r.others = a.Value(next)
			next++
			if _, isPoint := asPoint(r.others); isPoint {
				r.compareWith(a, r.others)
			} else {
				each(r.others, func(other starlark.Value) { r.compareWith(a, other) })
			}
		} else if r.table == nil {
			a.failf("this region has no table: start from a tabletop's spots")
		}
		r.reason = a.Text(next)
		return r
	})
}

// compareWith adds to a rule's others. A word is a kind, unless it is only a thing.
func (r *region) compareWith(a *args, other starlark.Value) {
	t := r.table
	if word, ok := other.(starlark.String); ok && t != nil && (slices.Contains(t.kinds, string(word)) || t.find(other) == absent) {
		kind, err := t.kind(other, false)
		a.fail(err)
		r.rule.Kinds |= kind
		return
	}
	s, _ := a.locate(t, other)
	r.rule.Shapes, r.named = append(r.rule.Shapes, s), append(r.named, other)
}

func searching(run func(a *args, s *search) starlark.Value) func(*builtin.Call) (starlark.Value, error) {
	return reading(func(a *args) starlark.Value {
		s := borrowSearch(a.Env, a.Receiver.(*region))
		defer s.release()
		result := run(a, s)
		a.fail(s.err)
		return result
	})
}
