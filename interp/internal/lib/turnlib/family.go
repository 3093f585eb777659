package turnlib

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
)

func init() {
	declareTurns()
	declareChits()
	builtin.Register(&builtin.Family{
		Name:  "turns",
		Title: "Turn order",
		Doc:   "Three ways to say who acts next: round the table, by initiative, or by tokens drawn from a bag. Each orders seats, figures or any other values.",
		Types: []*builtin.Type{&turnsType, &chitsType},
		Funcs: []*builtin.Func{{
			Sig:     "turns(seats: list, *, first = None)",
			Doc:     "Makes an order of play that goes round the list, from `first` or else from its start.",
			Example: "g.turns = turns(g.players)\n" + `g.turns.next()  # => "p1"`,
			Run:     newTurns,
		}, {
			Sig: `initiative(items: list, key: function = None, *, ties: str|None = "d6", lowest_first: bool = False)`,
			Doc: "Returns a list of the items with the highest `key(item)` first, or the lowest with `lowest_first`. " +
				"The key may roll dice, or return a tuple of tie-breaks. Those who are level each roll `ties`, in the order listed: " +
				"the highest roll goes first, and any still level roll again. With `ties = None` they keep their order. With no key, everyone rolls.",
			Example: `speed = {"elf": 5, "orc": 2, "imp": 4}` + "\n" + `initiative(speed, key = speed.get)  # => ["elf", "imp", "orc"]`,
			Run:     initiative,
		}, {
			Sig: "chits(tokens: list, name: str = None)",
			Doc: "Makes an order of play in which tokens are drawn from a bag. When all are out, the next draw puts them back and starts a new round. " +
				"`:draw` forces a token.",
			Example: `cup = chits(["red", "red", "blue"])` + "\n" + `sorted([cup.next() for _ in range(3)])  # => ["blue", "red", "red"]`,
			Run:     newChits,
		}},
	})
}

type freezable interface {
	starlark.Value
	isFrozen() bool
}

// changing makes a method that a frozen receiver refuses.
func changing[T freezable](run func(T, *builtin.Call) (starlark.Value, error)) func(*builtin.Call) (starlark.Value, error) {
	return func(c *builtin.Call) (starlark.Value, error) {
		receiver := c.Receiver.(T)
		if receiver.isFrozen() {
			return nil, value.FrozenError(receiver)
		}
		return run(receiver, c)
	}
}
