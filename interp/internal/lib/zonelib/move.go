package zonelib

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

// destination reads the parameters `to` and `seen_by`, which start at position i.
func (z *zone) destination(c *builtin.Call, i int) (*zone, seat.Set, error) {
	other, ok := c.Value(i).(holder)
	if !ok {
		return nil, c.SeenBy(i+1, z.seenBy), nil
	}
	to := other.inside()
	if to.frozen {
		return nil, 0, value.FrozenError(to)
	}
	return to, c.SeenBy(i+1, z.witnesses(to)), nil
}

// witnesses is who sees an item go from this zone to another, unless the rule says.
func (z *zone) witnesses(to *zone) seat.Set {
	switch faceDown := to.kind == deck || to.kind == bag; {
	case faceDown && to.seenBy == seat.Everyone:
		return z.seenBy
	case z.kind == hand:
		return to.seenBy | z.seenBy
	}
	return to.seenBy
}

// lost hides a hand from those who did not see what left it, as the rest would tell them.
func (z *zone) lost(seenBy seat.Set) {
	if z.kind == hand {
		z.items.Conceal(seenBy | z.seenBy)
	}
}

// receive puts items one by one where this kind of zone takes them.
func (z *zone) receive(seenBy seat.Set, items ...starlark.Value) {
	switch z.kind {
	case bag:
		z.items.Mix(seenBy, items...)
	case hand:
		z.items.PutBottom(seenBy, items...)
	default:
		for _, item := range items {
			z.items.PutTop(seenBy, item)
		}
	}
}

// place serves put and put_all.
func (z *zone) place(c *builtin.Call, items ...starlark.Value) (starlark.Value, error) {
	at, seenBy := c.Text(1), c.SeenBy(2, z.seenBy)
	if err := z.hasTop(); err != nil {
		if c.Given(1) {
			return nil, err
		}
		z.receive(seenBy, items...)
	} else if at == "bottom" {
		z.items.PutBottom(seenBy, items...)
	} else if at == "top" || !c.Given(1) {
		z.items.PutTop(seenBy, items...)
	} else {
		return nil, fmt.Errorf(`at must be "top" or "bottom", not %q`, at)
	}
	return starlark.None, nil
}

func (z *zone) put(c *builtin.Call) (starlark.Value, error) { return z.place(c, c.Value(0)) }

func (z *zone) putAll(c *builtin.Call) (starlark.Value, error) {
	items, err := itemsOf(c, 0)
	if err != nil {
		return nil, err
	}
	return z.place(c, items...)
}

func (z *zone) canShuffle() error {
	if z.kind == hand || z.kind == pile {
		return fmt.Errorf("a %s keeps its order: move its items into a deck with the_deck.refill(the_%[1]s)", z.kind)
	}
	return nil
}

func (z *zone) shuffle(*builtin.Call) (starlark.Value, error) {
	if err := z.canShuffle(); err != nil {
		return nil, err
	}
	z.items.Shuffle()
	return starlark.None, nil
}

func (z *zone) shuffleIn(c *builtin.Call) (starlark.Value, error) {
	if err := z.canShuffle(); err != nil {
		return nil, err
	}
	z.items.Shuffle()
	z.items.Mix(c.SeenBy(1, z.seenBy), c.Value(0))
	return starlark.None, nil
}

func (z *zone) refillFrom(c *builtin.Call) (starlark.Value, error) {
	from, ok := c.Value(0).(holder)
	if !ok {
		if from = z.refill; from == nil {
			return nil, errors.New("say which zone to refill from, as in refill(g.discards)")
		}
	}
	return starlark.None, z.takeBack(from.inside())
}

// takeBack moves everything from another zone into this one.
func (z *zone) takeBack(from *zone) error {
	switch {
	case from == z:
		return fmt.Errorf("%s cannot be refilled from itself", z.described())
	case from.frozen:
		return value.FrozenError(from)
	case z.canShuffle() == nil:
		z.items.Shuffle()
		for placed := range from.items.All() {
			z.items.Mix(placed.SeenBy&z.seenBy, placed.Item)
		}
	default:
		z.receive(z.seenBy, luck.Contents(&from.items)...)
	}
	from.items.Clear()
	return nil
}

func (z *zone) remove(c *builtin.Call) (starlark.Value, error) {
	to, seenBy, err := z.destination(c, 1)
	if err != nil {
		return nil, err
	}
	wanted := c.Value(0)
	item, found := z.items.Remove(seenBy, func(item starlark.Value) bool { return luck.Equal(item, wanted) })
	if !found {
		return nil, fmt.Errorf("%s does not hold %s: check with `in` first", z.described(), value.Brief(wanted))
	}
	if z.lost(seenBy); to == nil {
		return item, nil
	}
	to.receive(seenBy, item)
	if c.Logging && z.kind == hand && to.kind == hand { // else the receiver would not be told
		luck.Log(c.Env, seenBy, "pass to "+to.label(), value.Label(item))
	}
	return item, nil
}

func (z *zone) removeAll(*builtin.Call) (starlark.Value, error) {
	items := luck.Contents(&z.items)
	z.items.Clear()
	return starlark.NewList(items), nil
}

func (z *zone) reveal(c *builtin.Call) (starlark.Value, error) {
	z.items.Reveal(c.SeenBy(0, seat.Everyone))
	items := luck.Contents(&z.items)
	if c.Logging && len(items) > 0 {
		luck.Log(c.Env, c.SeenBy(0, seat.Everyone), "reveal "+z.label(), luck.Join(items))
	}
	return starlark.NewList(items), nil
}
