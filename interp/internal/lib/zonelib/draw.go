package zonelib

import (
	"fmt"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/luck"
	"playlark/runtime/seat"
)

// howMany settles the number of items that draw or peek takes, from their first two parameters.
func (z *zone) howMany(c *builtin.Call, available int) (int, error) {
	n, short := 1, c.Text(1)
	if c.Given(0) {
		n = c.Int(0)
	}
	switch {
	case short != "error" && short != "fewer":
		return 0, fmt.Errorf(`short must be "error" or "fewer", not %q`, short)
	case n < 0:
		return 0, fmt.Errorf("n must be 0 or more, not %d", n)
	case n > available && short == "error":
		return 0, fmt.Errorf(`%s has %d left, and %d cannot be taken: check its len first, refill it, or pass short = "fewer"`, z.described(), available, n)
	}
	return min(n, available), nil
}

// deliver logs what was drawn or peeked at, and returns one item or a list, as was asked.
func (z *zone) deliver(c *builtin.Call, verb string, seenBy seat.Set, items []starlark.Value) starlark.Value {
	if c.Logging && len(items) > 0 {
		luck.Log(c.Env, seenBy, verb+" "+z.label(), luck.Join(items))
	}
	switch {
	case c.Given(0):
		return starlark.NewList(append([]starlark.Value(nil), items...))
	case len(items) == 0:
		return starlark.None
	}
	return items[0]
}

func (z *zone) draw(c *builtin.Call) (starlark.Value, error) {
	to, seenBy, err := z.destination(c, 2)
	if err != nil {
		return nil, err
	}
	available := z.Len()
	if z.refill != nil {
		available += z.refill.inside().Len()
	}
	n, err := z.howMany(c, available)
	if err != nil {
		return nil, err
	}
	var room [8]starlark.Value
	items := room[:0]
	for range n {
		item, err := z.drawOne(c.Env, seenBy)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if to != nil {
		to.receive(seenBy, items...)
	}
	return z.deliver(c, "draw from", seenBy, items), nil
}

func (z *zone) drawOne(env *builtin.Env, seenBy seat.Set) (starlark.Value, error) {
	if z.kind == hand {
		defer z.lost(seenBy)
		return z.items.DrawBlind(env.Host, seenBy)
	}
	if z.items.Empty() && z.refill != nil {
		if err := z.takeBack(z.refill.inside()); err != nil {
			return nil, err
		}
	}
	return z.items.Draw(env.Host, seenBy)
}

func (z *zone) peek(c *builtin.Call) (starlark.Value, error) {
	if err := z.hasTop(); err != nil {
		return nil, err
	}
	n, err := z.howMany(c, z.Len())
	if err != nil {
		return nil, err
	}
	seenBy := c.SeenBy(2, z.seenBy)
	items, err := z.items.Peek(c.Host, seenBy, n)
	if err != nil {
		return nil, err
	}
	return z.deliver(c, "peek at", seenBy, items), nil
}

func (z *zone) hasTop() error {
	if z.kind == bag || z.kind == hand {
		return fmt.Errorf("a %s has no top or bottom: use a deck or a pile, or list(the_%[1]s) to see what it holds", z.kind)
	}
	return nil
}

// top is what can be seen without peeking.
func (z *zone) top() starlark.Value {
	switch {
	case z.hasTop() != nil:
	case len(z.items.Top) > 0:
		return z.items.Top[0].Item
	case len(z.items.Mixed) == 0 && len(z.items.Bottom) > 0:
		return z.items.Bottom[0].Item
	}
	return starlark.None
}
