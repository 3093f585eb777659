package dicelib

import (
	"fmt"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

var (
	dieType    builtin.Type
	dieMembers []string
)

func declareDie() {
	dieType = builtin.Type{
		Name: "die",
		Doc: "A die that is a piece. A face's value is the face itself if that is a number, or its `value` field if it is a record. " +
			"Other faces, such as symbols, have no value, and tipping passes over them; if no face has a value, tipping follows the order of `faces`. " +
			"`:dice` forces a roll by the face's label.",
		Fields: []*builtin.Field{
			builtin.FieldOf("name", "The name it was given, or `None`.", func(d *die) starlark.Value { return luck.Name(d.name) }),
			builtin.FieldOf("face", "The face showing. Assign to it to turn the die.", (*die).face),
			builtin.FieldOf("faces", "All of its faces, as a tuple.", func(d *die) starlark.Value { return d.shape.faces }),
			builtin.FieldOf("value", "The value of the face showing, or `None` if that has none.", func(d *die) starlark.Value { return valueOf(d.face()) }),
			builtin.FieldOf("lowest", "The face of the lowest value.", func(d *die) starlark.Value { return d.shape.extreme(down) }),
			builtin.FieldOf("highest", "The face of the highest value.", func(d *die) starlark.Value { return d.shape.extreme(up) }),
		},
		Methods: []*builtin.Func{{
			Sig:     "roll(*, seen_by: seats = None)",
			Doc:     "Rolls the die, and returns the face that it now shows. Seats outside `seen_by` see its face as `HIDDEN`.",
			Example: "d = die(6)\nd.roll() == d.face  # => True",
			Run:     rollMethod,
		}, {
			Sig: "tip_up(*, among: function = None)",
			Doc: "Turns the die to its next higher value, and returns whether there was one. " +
				"`among` is a function of a face that says whether the die may be turned to it.",
			Example: `d = die([1, 1, 2, 4, "skull"], face = 2)` + "\nd.tip_up()  # => True\nd.face  # => 4\nd.tip_up()  # => False",
			Run:     func(c *builtin.Call) (starlark.Value, error) { return tip(c, up) },
		}, {
			Sig:     "tip_down(*, among: function = None)",
			Doc:     "Turns the die to its next lower value, and returns whether there was one.",
			Example: "d = die(6, face = 5)\nd.tip_down(among = lambda face: face % 2 == 1)\nd.face  # => 3",
			Run:     func(c *builtin.Call) (starlark.Value, error) { return tip(c, down) },
		}, {
			Sig:     "reveal(to: seats = None)",
			Doc:     "Shows a hidden face to some seats, or by default to everyone, and returns it.",
			Example: "d = die(6)\n" + `d.roll(seen_by = ["p1"]) == d.reveal()  # => True`,
			Run:     reveal,
		}},
	}
	for _, field := range dieType.Fields {
		dieMembers = append(dieMembers, field.Name)
	}
	dieMembers = append(dieMembers, "roll", "tip_up", "tip_down", "reveal")
}

func rollMethod(c *builtin.Call) (starlark.Value, error) {
	d := c.Receiver.(*die)
	if d.frozen {
		return nil, fmt.Errorf("%w: write roll(the_die) to get a face, or copy(the_die) to get a piece", value.FrozenError(d))
	}
	return d.roll(c.Env, c.SeenBy(0, seat.Everyone))
}

func reveal(c *builtin.Call) (starlark.Value, error) {
	d := c.Receiver.(*die)
	if d.frozen {
		return nil, value.FrozenError(d)
	}
	d.seenBy |= c.SeenBy(0, seat.Everyone)
	return d.face(), nil
}

func valueOf(face starlark.Value) starlark.Value {
	if r, ok := face.(*value.Record); ok {
		face = r.Field("value")
	}
	switch face.(type) {
	case starlark.Int, starlark.Float:
		return face
	}
	if face == value.Hidden {
		return face
	}
	return starlark.None
}

func tip(c *builtin.Call, direction float64) (starlark.Value, error) {
	d := c.Receiver.(*die)
	if d.frozen || d.showing == faceDown {
		return nil, value.FrozenError(d)
	}
	now, ranked := d.shape.rank(d.showing)
	if !ranked {
		return nil, fmt.Errorf("%s shows %s, which has no value to tip from: check that its value is not None first", d.title(), value.Brief(d.face()))
	}
	nearest, least := -1, 0.0
	for i, face := range d.shape.distinct {
		rank, ranked := d.shape.rank(i)
		gap := (rank - now) * direction
		if !ranked || gap <= 0 || nearest >= 0 && gap >= least {
			continue
		}
		if among := c.Function(0); among != nil {
			allowed, err := c.Apply(among, face)
			if err != nil {
				return nil, err
			}
			if !allowed.Truth() {
				continue
			}
		}
		nearest, least = i, gap
	}
	if nearest >= 0 {
		d.showing = nearest
	}
	return starlark.Bool(nearest >= 0), nil
}
