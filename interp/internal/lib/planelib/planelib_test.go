package planelib_test

import (
	"math"
	"slices"
	"testing"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/lib/planelib"
	"playlark/interp/internal/question"
	"playlark/interp/internal/scripttest"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// A host answers at random, keeps the last question's space, and logs nothing.
type host struct {
	builtin.Host
	rand  chance.Rand
	space question.Space
}

func (h *host) Choose(e chance.Event) (int, error) { return h.rand.Choose(e) }

func (h *host) Ask(questions []*question.Question) (err error) {
	h.space = questions[0].Space
	questions[0].Answer, err = h.space.Sample(&h.rand)
	return err
}

func newHost() (*host, *builtin.Env) {
	h := new(host)
	env := builtin.NewEnv(h)
	env.Seats = []starlark.Value{starlark.String("p1")}
	return h, env
}

const duel = `
field = tabletop(36, 24)
knight, oaks = record(name = "knight"), record(name = "oaks")
field.place(knight, rectangle(2, 4), (10, 10), kind = "figure")
field.place(oaks, circle(2), (15, 10), kind = "wood")
targets = {"oaks": oaks, "far": (30, 10)}
move = lambda: ask_point("p1", "Where?", field.moves(knight, 6, turn = True), targets = targets)
aim = lambda: ask_direction("p1", "Aim?", knight, on = field, targets = targets, template = triangle(2, 5))
detour = lambda: ask_point("p1", "Where?", field.moves(knight, 4, by_gap = True).not_crossing("wood"))
advance = lambda: field.move(knight, (11, 10))
rounded = polygon([(0, 0), (4, 0), (4, 2), (2, 2), (2, 4), (0, 4)]).grown(0.5)
gap = lambda x, y: polygon(rounded.corners).distance((x, y))
`

func apply(t testing.TB, env *builtin.Env, fn starlark.Value, args ...starlark.Value) starlark.Value {
	v, err := env.Apply(fn, args...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestSpacesServePicturesAndBots(t *testing.T) {
	script := scripttest.Run(t, "duel", duel)
	h, env := newHost()
	for _, c := range []struct {
		ask, answer string
		targets     []planelib.XY
		corner      planelib.XY // of the template aimed east
		radius      float64
	}{
		{"move", "(15, 10)", []planelib.XY{{X: 15, Y: 10}}, planelib.XY{X: 32, Y: 9}, 6},
		{"aim", "90.0", []planelib.XY{{X: 15, Y: 10}, {X: 30, Y: 10}}, planelib.XY{X: 15, Y: 9}, 0},
	} {
		apply(t, env, script[c.ask])
		spatial := h.space.(planelib.Spatial)
		region, _ := spatial.Region()
		origin, _ := spatial.Origin()
		template, _ := spatial.Template("30, 10")
		if region.Radius != c.radius || origin != (planelib.XY{X: 10, Y: 10}) || !slices.Equal(spatial.Targets(), c.targets) || !slices.Contains(template.Corners, c.corner) {
			t.Errorf("%s: region %v, origin %v, targets %v, template %v", c.ask, region, origin, spatial.Targets(), template)
		}
		for _, v := range []starlark.Value{script["oaks"], starlark.String("oaks"), h.space.Option(0), starlark.Tuple{starlark.MakeInt(15), starlark.Float(10)}} {
			if a, err := h.space.Accept(v); err != nil || a.Value.String() != c.answer {
				t.Errorf("%s: a bot's %v gives %v, %v", c.ask, v, a.Value, err)
			}
		}
		if _, err := h.space.Accept(starlark.None); err == nil {
			t.Errorf("%s: None is accepted", c.ask)
		}
	}
}

func TestAMovesOutlineIsWhereItCanGo(t *testing.T) {
	script := scripttest.Run(t, "duel", duel)
	h, env := newHost()
	apply(t, env, script["detour"])
	region, _ := h.space.(planelib.Spatial).Region()
	// The knight is 2 by 4, so a gap of 4 is 8 north and 6 west. The oaks are 2 to its east.
	for degrees, want := range map[int]planelib.XY{0: {X: 10, Y: 2}, 90: {X: 12, Y: 10}, 270: {X: 4, Y: 10}} {
		if got := region.Corners[degrees/2]; math.Hypot(got.X-want.X, got.Y-want.Y) > 0.01 {
			t.Errorf("at %d degrees it reaches %v, want %v", degrees, got, want)
		}
	}
}

func TestATabletopDrawsAndDiffs(t *testing.T) {
	script := scripttest.Run(t, "duel", duel)
	_, env := newHost()
	d, _ := planelib.DrawingOf(script["field"])
	if d.Height != 24 || len(d.Things) != 2 || d.Things[1].Outline.Radius != 2 || !slices.Equal(d.Things[1].Kinds, []string{"wood"}) {
		t.Errorf("drawn as %v", d)
	}
	root := value.Child{Step: "g.field", Value: script["field"]}
	before := value.Leaves(root, nil)
	apply(t, env, script["advance"])
	want := []string{"g.field[knight]: rectangle 2 by 4 at (10, 10) → rectangle 2 by 4 at (11, 10)"}
	if got := value.Diff(before, value.Leaves(root, nil)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	rounded, _ := planelib.OutlineOf(script["rounded"])
	if len(rounded.Corners) < 30 {
		t.Errorf("a grown shape has only %d corners", len(rounded.Corners))
	}
	for _, p := range rounded.Corners {
		if gap, _ := starlark.AsFloat(apply(t, env, script["gap"], starlark.Float(p.X), starlark.Float(p.Y))); math.Abs(gap-0.5) > 0.001 {
			t.Errorf("%v is %v from the core, want 0.5", p, gap)
		}
	}
}

const skirmish = `
def set_up():
    field = tabletop(36, 36)
    def put(shape, kind, narrow):
        field.place(record(), shape, pick_point(narrow(field.spots(shape))), kind = kind)
    for _ in range(8):
        put(circle(2.25), "wood", lambda spots: spots.outside("wood"))
    for _ in range(12):
        put(rectangle(4, 3), "building", lambda spots: spots.outside(["wood", "building"]))
    put(rectangle(3, 3), "monster", lambda spots: spots.outside(["wood", "building"]))
    for _ in range(33):
        put(rectangle(1, 1), "figure", lambda spots: spots.clear_of(["figure", "monster"]).within(6, "building"))
    return field

field = set_up()
monster = field.things("monster")[0]

def move():
    to = ask_point("p1", "Where?", field.moves(monster, 6, turn = True, by_gap = True).outside("building"), targets = "figure")
    field.move(monster, field.sweep(monster, to, "figure", turn = True).end, turn = True)
`

// BenchmarkSkirmish lays out 54 pieces at random, and makes one random move among them.
func BenchmarkSkirmish(b *testing.B) {
	script := scripttest.Run(b, "skirmish", skirmish)
	_, env := newHost()
	for _, name := range []string{"set_up", "move"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				apply(b, env, script[name])
			}
		})
	}
}
