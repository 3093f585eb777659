package corelib

import (
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

func init() {
	secretType := &builtin.Type{
		Name: "secret",
		Doc:  "A value that only some seats see. Rules always can.",
		Fields: []*builtin.Field{{
			Name: "value",
			Doc:  "What the secret holds; assign to it to change that. A bot or a view whose seat may not see it gets `HIDDEN`.",
			Get:  func(s starlark.Value) starlark.Value { return s.(*value.Secret).Value() },
		}},
		Methods: []*builtin.Func{{
			Sig:     "reveal(to: seats = None)",
			Doc:     "Shows the value to some seats, or by default to everyone, and returns it.",
			Example: `secret("traitor").reveal()  # => "traitor"`,
			Run:     reveal,
		}},
	}
	value.SecretMethods = secretType
	builtin.Register(&builtin.Family{
		Name:  "state",
		Title: "Records and secrets",
		Doc: "Everything that lasts from one phase to the next is in `g`. It may hold numbers, strings, `None`, lists, tuples, dicts, sets, " +
			"records, secrets, primitives such as decks and boards, and functions defined at the top level of a file. " +
			"Two references to one thing stay one thing across undo, save and reload.\n\n" +
			"Values at the top level of a file are constants: frozen once the file has loaded. " +
			"`g` keeps a constant by where it is defined, so editing a card's row changes the card in play.\n\n" +
			"Everything in `g` is public, but for secrets and what zones hide. " +
			"Bots and views get a read-only `g` in which each thing that their seat cannot see is `HIDDEN`, which is false and prints as `?`.",
		Values: starlark.StringDict{"HIDDEN": value.Hidden},
		Types:  []*builtin.Type{secretType},
		Funcs: []*builtin.Func{{
			Sig: "record(**fields)",
			Doc: "Makes a thing with named fields, which can be changed but not added to. " +
				"A record equals only itself, and can be a key in a dict. One with a `name` shows as that name in menus and in the log.",
			Example: `orc = record(name = "orc", hp = 3)` + "\norc.hp -= 1\norc.hp  # => 2",
			Run:     newRecord,
		}, {
			Sig:     "secret(value, seen_by: seats = None)",
			Doc:     "Wraps a value so that only the given seats see it. By default none does.",
			Example: `g.role = secret("traitor", seen_by = ["p1"])` + "\n" + `g.role.value  # => "traitor"`,
			Run:     newSecret,
		}, {
			Sig: "copy(value, deep: bool = True)",
			Doc: "Returns a changeable copy of a value and all that it holds. Use it to make a piece from a constant. " +
				"With `deep = False` the copy holds the same things as the original.",
			Example: `orc = record(hp = 3, items = ["axe"])` + "\ntwin = copy(orc)\n" + `twin.items.append("shield")` + "\n" + `orc.items  # => ["axe"]`,
			Run:     copyValue,
		}},
	})
}

func newRecord(c *builtin.Call) (starlark.Value, error) {
	names, values := make([]string, 0, len(c.Named)), make([]starlark.Value, 0, len(c.Named))
	for _, pair := range c.Named {
		name := string(pair[0].(starlark.String))
		if i := slices.Index(names, name); i >= 0 { // record(hp = 1, **row): the later one wins
			values[i] = pair[1]
		} else {
			names, values = append(names, name), append(values, pair[1])
		}
	}
	return value.NewRecord(names, values), nil
}

func newSecret(c *builtin.Call) (starlark.Value, error) {
	return value.NewSecret(c.Value(0), c.SeenBy(1, seat.Nobody)), nil
}

func reveal(c *builtin.Call) (starlark.Value, error) {
	s := c.Receiver.(*value.Secret)
	return s.Value(), s.Reveal(c.SeenBy(0, seat.Everyone))
}

func copyValue(c *builtin.Call) (starlark.Value, error) {
	if !c.Bool(1) {
		return value.Shallow(c.Value(0)), nil
	}
	return value.NewCopier(nil).Copy(c.Value(0)), nil
}
