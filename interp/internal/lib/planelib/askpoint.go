package planelib

import (
	"strconv"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/plane"
)

// mostTries bounds random sampling, after which a point found by search is used.
const mostTries = 1000

func askPointFunc() *builtin.Func {
	return &builtin.Func{
		Sig: "ask_point(seat: seat, prompt: str, region: region|shape|tabletop, *, legal: function = None, targets: str|list|dict = None, template: shape = None, origin = None, " + builtin.AskParams + ")",
		Doc: "Asks a seat for a point in a region, and returns it. A person types `12.5, 8`, the name of a target, or `near` and a point or any thing on the table for the nearest legal point. " +
			"`legal(point)` narrows the region: it returns True or None to allow a point, and False or a reason to refuse it. " +
			"`targets` is a kind or a list of things on the region's tabletop, or a dict of label to thing, shape or point; each stands for its position. " +
			"`template` is drawn at the pointer and a ruler from `origin`; both default to the thing that the region is for. " +
			"A random bot goes for a target about half of the time. A region with no legal point is an error: check `is_empty()` first.",
		Example: field + `to = ask_point("p1", "Move to?", field.moves("knight", 12), targets = "wood")` + "\n" + `field.move("knight", to)`,
		Run:     reading(askPoint),
	}
}

type pointSpace struct {
	targeted
	search   search
	box      plane.Box
	known    plane.Point // a legal point
	template *plane.Shape
	origin   *plane.Shape
}

var _ Spatial = (*pointSpace)(nil)

func askPoint(a *args) starlark.Value {
	r := a.region(2).where(a.Function(3))
	s := new(pointSpace)
	s.domain, s.targets = s, a.targets(4, r.table)
	if a.Given(5) {
		s.template = a.shape(5)
	}
	if a.Given(6) {
		s.origin, _ = a.locate(r.table, a.Value(6))
	} else if r.thing != nil {
		s.origin = r.footprint
	}
	if a.err != nil {
		return nil
	}
	s.search.start(a.Env, r)
	s.box = s.search.bounds(r)
	found := s.findKnown()
	if a.fail(s.search.err); !found {
		a.deadEnd("%s has no legal point for %q: %s", value.Text(a.Value(0)), a.Text(1), s.search.emptiness())
		return nil
	}
	return a.ask(s)
}

func (s *pointSpace) findKnown() (found bool) {
	s.known, found = s.search.find()
	for i := 0; i < len(s.targets) && !found; i++ {
		s.known, found = s.targets[i].at, s.search.allows(s.targets[i].at)
	}
	return found
}

func (s *pointSpace) Kind() string { return "point" }

func (s *pointSpace) Describe() string {
	if s.search.region.table == nil {
		return s.orTarget("a point such as " + s.known.String())
	}
	return s.orTarget("a point such as " + s.known.String() + `, or "near" and a point or a thing`)
}

func (s *pointSpace) toward(p plane.Point) starlark.Value { return &point{p} }
func (s *pointSpace) write(v starlark.Value) string       { return v.(*point).Point.String() }
func (s *pointSpace) reason() string                      { return s.search.reason() }

func (s *pointSpace) read(text string) (starlark.Value, bool) {
	p, ok := readPointText(text)
	return &point{p}, ok
}

// readPointText reads "12.5, 8", with or without brackets or the comma.
func readPointText(text string) (plane.Point, bool) {
	text = strings.Trim(text, "()[] ")
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) != 2 {
		return plane.Point{}, false
	}
	x, errX := strconv.ParseFloat(words[0], 64)
	y, errY := strconv.ParseFloat(words[1], 64)
	if errX != nil || errY != nil {
		return plane.Point{}, false
	}
	return asPoint(starlark.Tuple{starlark.Float(x), starlark.Float(y)})
}

func (s *pointSpace) convert(v starlark.Value) (starlark.Value, bool) {
	p, ok := asPoint(v)
	return &point{p}, ok
}

func (s *pointSpace) legal(v starlark.Value) (bool, error) {
	s.search.err = nil // a failure on one answer does not spoil the next
	ok := s.search.allows(v.(*point).Point)
	return ok, s.search.err
}

func (s *pointSpace) random(r *chance.Rand) (starlark.Value, error) {
	s.search.err = nil
	xs, ys := s.box.Scales()
	for range mostTries {
		if p := (plane.Point{X: xs.At(r.IntN(xs.Count)), Y: ys.At(r.IntN(ys.Count))}); s.search.allows(p) || s.search.err != nil {
			return &point{p}, s.search.err
		}
	}
	return &point{s.known}, nil
}

func (s *pointSpace) Origin() (XY, bool) {
	if s.origin == nil {
		return XY{}, false
	}
	return xy(s.origin.At()), true
}

func (s *pointSpace) Template(answer string) (Outline, bool) {
	v, _, err := s.interpret(answer, false)
	switch {
	case err != nil:
		return Outline{}, false
	case s.template != nil:
		return outline(s.template.Placed(v.(*point).Point, s.template.Facing())), true
	}
	return outline(s.search.placement.Try(v.(*point).Point)), s.search.region.footprint != nowhere
}
