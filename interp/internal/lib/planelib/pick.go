package planelib

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/luck"
	"playlark/runtime/chance"
	"playlark/runtime/plane"
	"playlark/runtime/seat"
)

func pickPointFunc() *builtin.Func {
	return &builtin.Func{
		Sig: "pick_point(region: region|shape|tabletop, *, legal: function = None, name: str = None, seen_by: seats = None)",
		Doc: "Returns a random legal point of a region, with round coordinates. `legal` is as for `ask_point`. " +
			"It picks an x and then a y until they are legal, so a scenario forces a point with two draws. " +
			"A region with no legal point is an error: check `is_empty()` first.",
		Example: "crater = circle(2, at = pick_point(rectangle(24, 24, at = (18, 18))))",
		Run:     reading(pickPoint),
	}
}

// An axis labels the alternatives of one coordinate.
type axis plane.Scale

func (x *axis) Label(i int) string { return plane.Scale(*x).At(i).String() }

// pickPoint makes each coordinate an event of its own, so that no event has
// more than about a thousand alternatives to label, force or replay.
func pickPoint(a *args) starlark.Value {
	s := borrowSearch(a.Env, a.region(0).where(a.Function(1)))
	defer s.release()
	name, kindX, kindY := "point", "point x", "point y"
	if a.Given(2) {
		name = a.Text(2)
		kindX, kindY = name+" x", name+" y"
	}
	seenBy := a.SeenBy(3, seat.Everyone)
	choose := func(kind string, along *axis) plane.Length {
		if a.err != nil {
			return 0
		}
		i, err := a.Host.Choose(chance.Event{Kind: kind, Class: chance.Pick, N: along.Count, Labels: along, SeenBy: seenBy})
		a.fail(err)
		return plane.Scale(*along).At(i)
	}
	// After a run of misses, a search tells a small region from an empty one.
	const patience = 32
	var p, known plane.Point
	box := s.bounds(s.region)
	xs, ys := box.Scales()
	axes := [2]axis{axis(xs), axis(ys)}
	for try := range mostTries + 1 {
		if try == patience || box.Empty() {
			var found bool
			known, found = s.find()
			if a.fail(s.err); !found {
				a.deadEnd("the region has no legal point: %s", s.emptiness())
			}
		}
		if p = known; try == mostTries {
			break
		}
		if p = (plane.Point{X: choose(kindX, &axes[0]), Y: choose(kindY, &axes[1])}); a.err != nil {
			return nil
		}
		if s.allows(p) {
			break
		}
		a.fail(s.err)
	}
	if a.Logging {
		luck.Log(a.Env, seenBy, name, p.String())
	}
	return &point{p}
}
