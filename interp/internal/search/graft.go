package search

import (
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// A grafter finds what is hidden from a seat in one position, and its counterparts in another.
type grafter struct {
	viewer  int
	luck    *chance.Rand
	secrets [][2]*value.Secret
	zones   [][2]*luck.Zone
	// stock counts, by label, the items of the donor's zones that g does not show.
	stock map[string]int
	whole bool
}

// graft replaces all that a seat cannot see in g with what an imagined donor
// has in the same place. So g keeps all that the seat knows of the present,
// and none of its secrets. It reports whether the donor had all that it took;
// where it did not, g is left with [value.Hidden].
func graft(g, donor *value.Record, viewer int, constants *value.Constants, rand *chance.Rand) bool {
	gr := grafter{viewer: viewer, luck: rand, stock: map[string]int{}, whole: true}
	bring := value.Pair(g, donor, constants, gr.visit)
	for _, pair := range gr.secrets {
		guessed := value.Hidden
		if pair[1] != nil {
			guessed = bring.Copy(pair[1].Value())
		}
		gr.whole = gr.whole && guessed != value.Hidden
		_ = pair[0].SetField("value", guessed) // g is not frozen
	}
	gr.deal(bring)
	return gr.whole
}

type (
	zoneHolder interface {
		Items() *luck.Zone
		Refill() starlark.Value
	}
	hiddenDie interface {
		GuessFace(viewer int, luck *chance.Rand)
	}
)

func (gr *grafter) visit(thing, counterpart starlark.Value, enter func(_, _ starlark.Value)) (handled bool) {
	switch thing := thing.(type) {
	case *value.Secret:
		if !thing.SeenBy().Has(gr.viewer) {
			other, _ := counterpart.(*value.Secret)
			gr.secrets = append(gr.secrets, [2]*value.Secret{thing, other})
			return true
		}
	case hiddenDie:
		thing.GuessFace(gr.viewer, gr.luck)
	case zoneHolder:
		other, otherRefill := new(luck.Zone), starlark.Value(nil)
		if holder, ok := counterpart.(zoneHolder); ok {
			other, otherRefill = holder.Items(), holder.Refill()
		}
		gr.zones = append(gr.zones, [2]*luck.Zone{thing.Items(), other})
		for placed := range other.All() {
			gr.stock[value.Label(placed.Item)]++
		}
		for placed := range thing.Items().All() {
			if placed.SeenBy.Has(gr.viewer) {
				gr.stock[value.Label(placed.Item)]--
				enter(placed.Item, nil)
			}
		}
		enter(thing.Refill(), otherRefill)
		return true
	}
	return false
}

// claim takes an item from the stock, if it is still there.
func (gr *grafter) claim(item starlark.Value) bool {
	label := value.Label(item)
	gr.stock[label]--
	return gr.stock[label] >= 0
}

func (gr *grafter) unseen(z *luck.Zone) (n int) {
	for placed := range z.All() {
		if !placed.SeenBy.Has(gr.viewer) {
			n++
		}
	}
	return n
}

// deal fills the hidden places of each zone: from its counterpart as far as
// that goes, and then from whatever is left over, so that no card is in two places.
func (gr *grafter) deal(bring *value.Copier) {
	dealt := make([][]starlark.Value, len(gr.zones))
	var spare []starlark.Value
	for i, pair := range gr.zones {
		room := gr.unseen(pair[0])
		for placed := range pair[1].All() {
			if !gr.claim(placed.Item) {
				continue
			}
			if len(dealt[i]) < room && !placed.SeenBy.Has(gr.viewer) {
				dealt[i] = append(dealt[i], placed.Item)
			} else {
				spare = append(spare, placed.Item)
			}
		}
	}
	for i, pair := range gr.zones {
		items := dealt[i]
		for room := gr.unseen(pair[0]); len(items) < room; {
			item := value.Hidden
			if len(spare) > 0 {
				j := gr.luck.IntN(len(spare))
				item = spare[j]
				spare = slices.Delete(spare, j, j+1)
			} else if len(items) > 0 {
				item = items[gr.luck.IntN(len(items))]
			}
			items, gr.whole = append(items, item), gr.whole && item != value.Hidden
		}
		gr.fill(pair[0], luck.CopyAll(items, bring))
	}
}

func (gr *grafter) fill(z *luck.Zone, items []starlark.Value) {
	for i, placed := range z.Top {
		if !placed.SeenBy.Has(gr.viewer) {
			z.Top[i].Item, items = items[0], items[1:]
		}
	}
	for i, placed := range slices.Backward(z.Bottom) {
		if last := len(items) - 1; !placed.SeenBy.Has(gr.viewer) {
			z.Bottom[i].Item, items = items[last], items[:last]
		}
	}
	if len(items) > 0 {
		z.Mixed, z.Counts = nil, nil
		z.Mix(z.MixSeenBy, items...)
	}
}
