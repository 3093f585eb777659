package planelib

import (
	"cmp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/plane"
)

func askDirectionFunc() *builtin.Func {
	return &builtin.Func{
		Sig: "ask_direction(seat: seat, prompt: str, origin, *, legal: function = None, targets: str|list|dict = None, template: shape = None, on: tabletop = None, " + builtin.AskParams + ")",
		Doc: "Asks a seat for a direction from a point, and returns it in degrees. A person types degrees, a compass word such as `north` or `sw`, " +
			"a point to aim at, or the name of a target. `legal(degrees)` and `targets` are as for `ask_point`; " +
			"the origin and the targets may be things `on` a tabletop. `template` is drawn at the origin, facing the answer. " +
			"It is an error if no target and no tenth of a degree is legal.",
		Example: field + `mouth = field["knight"].front` + "\n" +
			`aim = ask_direction("p1", "Breathe which way?", mouth, template = triangle(3, 5), targets = ["oaks"], on = field)` + "\n" +
			`burnt = field.touching(triangle(3, 5, mouth, aim), "wood")`,
		Run: reading(askDirection),
	}
}

type directionSpace struct {
	targeted
	judge    judge
	allowed  starlark.Callable // may be nil
	origin   plane.Point
	known    starlark.Value // a legal direction
	template *plane.Shape
}

var _ Spatial = (*directionSpace)(nil)

func askDirection(a *args) starlark.Value {
	table, _ := a.Value(6).(*tabletop)
	origin, _ := a.locate(table, a.Value(2))
	s := &directionSpace{judge: judge{env: a.Env}, allowed: a.Function(3), origin: origin.At()}
	s.domain, s.targets = s, a.targets(4, table)
	if a.Given(5) {
		s.template = a.shape(5)
	}
	if a.err != nil {
		return nil
	}
	found := s.findKnown()
	if a.fail(s.judge.err); !found {
		a.deadEnd("%s has no legal direction for %q (%s): check for that before asking", value.Text(a.Value(0)), a.Text(1), s.reason())
		return nil
	}
	return a.ask(s)
}

func (s *directionSpace) findKnown() bool {
	const stride = 137 // near the golden angle and prime to 360, so every degree comes up, well spread
	for tenths := range plane.Angle(10) {
		for i := range plane.Angle(360) {
			if s.known = degrees(i*stride%360*plane.Degree + tenths*plane.Degree/10); s.allows(s.known) {
				return true
			}
		}
	}
	for i := range s.targets {
		if s.known = s.answerFor(i); s.allows(s.known) {
			return true
		}
	}
	return false
}

func (s *directionSpace) allows(v starlark.Value) bool {
	return s.allowed == nil || s.judge.approves(s.allowed, v)
}

func (s *directionSpace) Kind() string { return "direction" }

func (s *directionSpace) Describe() string {
	return s.orTarget("a direction in degrees (0 is north, 90 is east) or a compass word")
}

func (s *directionSpace) toward(p plane.Point) starlark.Value { return degrees(s.origin.Direction(p)) }
func (s *directionSpace) reason() string                      { return cmp.Or(s.judge.said, "the rules do not allow it") }

func (s *directionSpace) write(v starlark.Value) string {
	angle, _ := asAngle(v)
	return angle.String()
}

func (s *directionSpace) read(text string) (starlark.Value, bool) {
	if p, ok := readPointText(text); ok {
		return s.toward(p), true
	}
	number, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(text), "°"), 64)
	if err != nil {
		return nil, false
	}
	return s.convert(starlark.Float(number))
}

func (s *directionSpace) convert(v starlark.Value) (starlark.Value, bool) {
	if p, ok := asPoint(v); ok {
		return s.toward(p), true
	}
	angle, ok := asAngle(v)
	return degrees(angle), ok
}

func (s *directionSpace) legal(v starlark.Value) (bool, error) {
	s.judge.err = nil
	ok := s.allows(v)
	return ok, s.judge.err
}

func (s *directionSpace) random(r *chance.Rand) (starlark.Value, error) {
	for range mostTries {
		v := degrees(plane.Angle(r.IntN(360)) * plane.Degree)
		if ok, err := s.legal(v); ok || err != nil {
			return v, err
		}
	}
	return s.known, nil
}

func (s *directionSpace) Region() (Outline, bool) { return Outline{}, false }
func (s *directionSpace) Origin() (XY, bool)      { return xy(s.origin), true }

func (s *directionSpace) Template(answer string) (Outline, bool) {
	v, _, err := s.interpret(answer, false)
	if err != nil || s.template == nil {
		return Outline{}, false
	}
	angle, _ := asAngle(v)
	return outline(s.template.Placed(s.origin, angle)), true
}
