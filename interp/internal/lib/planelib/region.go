package planelib

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/runtime/plane"
)

// A region is the positions at which a footprint obeys some rules. Each value
// adds one rule to the region that it narrows, so regions never change.
type region struct {
	*subject
	wider *region // nil for the first rule
	or    *region // if not nil, this region is wider together with or, and has no rule

	rule   plane.Rule
	legal  starlark.Callable // if not nil, it takes the place of rule
	others starlark.Value    // what rule compares with, as the script gave it
	named  []starlark.Value  // the values behind rule.Shapes
	reason string
}

// A subject is what a region finds places for.
type subject struct {
	table     *tabletop      // may be nil
	thing     starlark.Value // nil if the footprint is not on the table
	footprint *plane.Shape
	turn      bool
	moving    bool // it goes in a straight line from where it stands
}

func (r *region) String() string        { return "region for a " + describeForm(r.footprint) }
func (r *region) Type() string          { return "region" }
func (r *region) Truth() starlark.Bool  { return true }
func (r *region) Hash() (uint32, error) { return 0, errors.New("unhashable type: region") }
func (r *region) AttrNames() []string   { return regionType.AttrNames() }

func (r *region) Attr(name string) (starlark.Value, error) { return regionType.Attr(r, name) }

// Freeze does nothing. A region cannot change, and one that a bot is handed
// refers to the live game, which must not be frozen.
func (r *region) Freeze() {}

func (r *region) Binary(op syntax.Token, other starlark.Value, _ starlark.Side) (starlark.Value, error) {
	or, ok := other.(*region)
	if !ok || op != syntax.PIPE {
		return nil, nil
	}
	if r.table != or.table || r.turn != or.turn || !r.footprint.Equal(or.footprint) {
		return nil, errors.New("regions can be joined with | only if they are for the same thing, turned in the same way")
	}
	return &region{subject: r.subject, wider: r, or: or}, nil
}

func (r *region) where(legal starlark.Callable) *region {
	if legal == nil {
		return r
	}
	return &region{subject: r.subject, wider: r, legal: legal}
}

func regionFunc() *builtin.Func {
	return &builtin.Func{
		Sig:     "region(area: shape|tabletop)",
		Doc:     "Returns the region of all points in a shape or on a tabletop. For the places where a footprint fits, see the tabletop's `spots` and `moves`.",
		Example: "region(circle(3)).nearest((10, 0))  # => point(3, 0)",
		Run:     reading(func(a *args) starlark.Value { return a.region(0) }),
	}
}

// region reads an argument that the signature limits to a region, a shape or a tabletop.
func (a *args) region(i int) *region {
	switch v := a.Value(i).(type) {
	case *tabletop:
		return &region{subject: &subject{table: v, footprint: nowhere}}
	case *shape:
		inside := plane.Rule{Test: plane.Inside, Shapes: []*plane.Shape{v.plane()}}
		return &region{subject: &subject{footprint: nowhere}, rule: inside, others: v}
	}
	return a.Value(i).(*region)
}

func spotMethods() []*builtin.Func {
	return []*builtin.Func{{
		Sig: "spots(what, facing: number|str = None)",
		Doc: "Returns the region of positions at which a thing or a shape is wholly on the table. Narrow it with the region's methods.",
		Example: field + `free = field.spots(circle(0.5)).clear_of("figure").within(6, "wood")` + "\n" +
			`field.place("archer", circle(0.5), pick_point(free), kind = "figure")`,
		Run: reading(func(a *args) starlark.Value {
			r := a.spots()
			if a.Given(1) {
				r.footprint = r.footprint.Placed(r.footprint.At(), a.angle(1, 0))
			}
			return r
		}),
	}, {
		Sig: "moves(what, distance: number, *, turn: bool = False, by_gap: bool = False)",
		Doc: "Returns the region of positions on the table that a thing reaches with a straight move of up to `distance`. " +
			"With `turn` it ends facing the way it went. With `by_gap` the distance is the gap between its old and new footprints, so a large model goes further.",
		Example: field + `field.moves("knight", 6).allows((12, 10))  # => False` + "\n" +
			`field.moves("knight", 6, by_gap = True).allows((12, 10))  # => True`,
		Run: reading(func(a *args) starlark.Value {
			r := a.spots()
			r.turn, r.moving = a.Bool(2), true
			limit := &region{subject: r.subject, wider: r, rule: plane.Rule{Test: plane.Travel, Distance: a.distance(1)}}
			if a.Bool(3) {
				limit.rule.Test, limit.rule.Shapes = plane.Within, []*plane.Shape{r.footprint}
			}
			return limit
		}),
	}}
}

func (a *args) spots() *region {
	footprint, self := a.what(0)
	r := &region{subject: &subject{table: a.tabletop(), footprint: footprint}}
	if self != absent {
		r.thing = a.Value(0)
	}
	return r
}
