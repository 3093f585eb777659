package planelib

import (
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/plane"
)

// field opens the examples of the tabletop's methods.
const field = "field = tabletop(36, 36)\n" +
	`field.place("knight", rectangle(1, 1), (5, 10), kind = "figure")` + "\n" +
	`field.place("oaks", circle(3), (15, 10), kind = "wood")` + "\n"

func tabletopFunc() *builtin.Func {
	return &builtin.Func{
		Sig: "tabletop(width: number, height: number, *, kinds: list = None)",
		Doc: "Returns an empty table on which things stand at any position. " +
			"If `kinds` lists the kinds of thing that it will hold, a misspelt kind is an error rather than one that matches nothing.",
		Example: `g.field = tabletop(36, 36, kinds = ["figure", "wood", "fire"])`,
		Run: reading(func(a *args) starlark.Value {
			t := &tabletop{layout: plane.NewLayout(plane.Point{X: a.size(0, "width"), Y: a.size(1, "height")})}
			a.kindsOn(t, 2, true)
			t.declared = a.Given(2)
			return t
		}),
	}
}

func declareTabletop() builtin.Type {
	size := func(v starlark.Value) plane.Point { return v.(*tabletop).layout.Bounds().Max }
	return builtin.Type{
		Name: "tabletop",
		Doc: "Things with their footprints. A thing is any value, usually a record. `field[thing]` is its shape; `in`, `len` and `for` work. " +
			"`kind` is a word or a list of words, and a query finds the things that have any of them, or all things if it is None. " +
			"`what` is a thing, a shape or a point, and a thing never finds itself.",
		Fields: []*builtin.Field{
			{Name: "width", Doc: "Its size from west to east.", Get: func(v starlark.Value) starlark.Value { return units(size(v).X) }},
			{Name: "height", Doc: "Its size from north to south.", Get: func(v starlark.Value) starlark.Value { return units(size(v).Y) }},
		},
		Methods: slices.Concat(placingMethods(), queryMethods(), spotMethods()),
	}
}

func placingMethods() []*builtin.Func {
	return []*builtin.Func{{
		Sig: "place(thing, shape: shape|point, " + poseParams + ", *, kind: str|list = None)",
		Doc: "Puts a thing on the table with a footprint and any number of kinds. It goes where the shape is, unless `at` or `facing` is given. " +
			"A thing that is there already gets the new footprint, and keeps its kinds unless `kind` is given. Nothing is checked: `spots` says where it may go.",
		Example: field + `field["oaks"].at  # => point(15, 10)`,
		Run: changing(func(a *args, t *tabletop) {
			if !a.Given(0) {
				a.failf("None cannot be placed: a thing is a record, a name or some other value")
			}
			s, kinds, i := a.placed(a.shape(1), 2), a.kindsOn(t, 4, true), t.find(a.Value(0))
			switch {
			case a.err != nil:
			case i == absent:
				t.add(a.Value(0), s, kinds)
			case a.Given(4):
				t.layout.Set(i, s, kinds|placed)
			default:
				t.layout.Set(i, s, t.layout.Kinds(i))
			}
		}),
	}, {
		Sig:     "move(thing, to = None, facing: number|str = None, *, turn: bool = False)",
		Doc:     "Moves a thing, turns it, or both. With `turn` it ends facing the way it went. Nothing is checked: see `moves` and `sweep`.",
		Example: field + `field.move("knight", (5, 14), turn = True)` + "\n" + `field["knight"].facing  # => 180`,
		Run: changing(func(a *args, t *tabletop) {
			i := a.thing(0)
			if a.Bool(3) && a.Given(2) {
				a.failf("give either facing or turn, not both")
			}
			if a.err != nil {
				return
			}
			s := t.layout.Shape(i)
			if a.Bool(3) && a.Given(1) {
				s = s.Placed(a.point(1), s.Heading(a.point(1)))
			} else {
				s = a.placed(s, 1)
			}
			if a.err == nil {
				t.layout.Set(i, s, t.layout.Kinds(i))
			}
		}),
	}, {
		Sig:     "remove(thing)",
		Doc:     "Takes a thing off the table.",
		Example: field + `field.remove("knight")` + "\n" + `"knight" in field  # => False`,
		Run: changing(func(a *args, t *tabletop) {
			if i := a.thing(0); a.err == nil {
				t.remove(i)
			}
		}),
	}, {
		Sig:     "set_kind(thing, kind: str|list)",
		Doc:     "Replaces a thing's kinds, as when a wood catches fire.",
		Example: field + `field.set_kind("oaks", "fire")` + "\n" + `field.things("wood")  # => []`,
		Run: changing(func(a *args, t *tabletop) {
			if i, kinds := a.thing(0), a.kindsOn(t, 1, true); a.err == nil {
				t.layout.Set(i, t.layout.Shape(i), kinds|placed)
			}
		}),
	}, {
		Sig:     "kinds_of(thing)",
		Doc:     "Returns a list of a thing's kinds.",
		Example: field + `field.kinds_of("oaks")  # => ["wood"]`,
		Run: reading(func(a *args) starlark.Value {
			if i := a.thing(0); a.err == nil {
				return value.Strings(a.tabletop().kindNames(i))
			}
			return nil
		}),
	}, {
		Sig:     "things(kind: str|list = None)",
		Doc:     "Returns the things of a kind, in the order they were placed.",
		Example: field + `field.things(["wood", "figure"])  # => ["knight", "oaks"]`,
		Run:     reading(func(a *args) starlark.Value { return a.tabletop().all(a.kinds(0)) }),
	}}
}

func changing(change func(a *args, t *tabletop)) func(*builtin.Call) (starlark.Value, error) {
	return reading(func(a *args) starlark.Value {
		if t := a.tabletop(); t.frozen {
			a.fail(value.FrozenError(t))
		} else {
			change(a, t)
		}
		return starlark.None
	})
}

func (a *args) tabletop() *tabletop { return a.Receiver.(*tabletop) }

// thing returns the number of a thing on the receiver.
func (a *args) thing(i int) int {
	found := a.tabletop().find(a.Value(i))
	if found == absent {
		a.failf("%s is not on the tabletop: place it first, or check with `in`", builtin.Describe(a.Value(i)))
	}
	return found
}

// kinds reads the kinds that a query of the receiver looks for.
func (a *args) kinds(i int) plane.Kinds { return a.kindsOn(a.tabletop(), i, false) }

func (a *args) kindsOn(t *tabletop, i int, adding bool) (kinds plane.Kinds) {
	if !a.Given(i) {
		return placed
	}
	each(a.Value(i), func(name starlark.Value) {
		kind, err := t.kind(name, adding)
		a.fail(err)
		kinds |= kind
	})
	return kinds
}

// each visits the items of a list, tuple, set or dict, or else v itself.
func each(v starlark.Value, visit func(starlark.Value)) {
	switch v := v.(type) {
	case *starlark.List:
		for i := range v.Len() {
			visit(v.Index(i))
		}
	case starlark.Tuple:
		for _, item := range v {
			visit(item)
		}
	case *starlark.Set, *starlark.Dict:
		for _, item := range value.Elements(v.(starlark.Iterable)) {
			visit(item)
		}
	default:
		visit(v)
	}
}
