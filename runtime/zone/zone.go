// Package zone holds cards, tiles and tokens: in a deck, a bag, a hand or a pile.
//
// Nothing is shuffled ahead. A zone has items in known places on top, a mixed
// part with no order, and items in known places at the bottom. Taking from the
// mixed part is a chance event, so the future is never in the state.
package zone

import (
	"errors"
	"slices"

	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

// Traits is what a zone needs to know of its items.
type Traits[T any] interface {
	// Same reports whether two items are interchangeable, and so one outcome.
	Same(a, b T) bool
	// Label names items[i] among the alternatives of a draw.
	Label(items []T, i int) string
}

// A Placed item has a known place, though not every seat may see what it is.
type Placed[T any] struct {
	Item   T
	SeenBy seat.Set
}

// A Zone is an ordered or mixed collection. Its fields are exported so that it
// can be saved; change them through its methods.
type Zone[T any] struct {
	// Name is the Kind of its chance events.
	Name   string
	Traits Traits[T]
	// Top and Bottom both run from the top down.
	Top, Bottom []Placed[T]
	// Mixed holds Counts[i] of each item, in no order that means anything.
	Mixed  []T
	Counts []int64
	// MixSeenBy is who has seen everything that entered or left the mixed part.
	// To show it to anyone else would give away a hidden card.
	MixSeenBy seat.Set
}

// errEmpty is the error for taking more than a zone holds.
var errEmpty = errors.New("there is nothing left to draw")

// Len returns the number of items.
func (z *Zone[T]) Len() int {
	n := len(z.Top) + len(z.Bottom)
	for _, count := range z.Counts {
		n += int(count)
	}
	return n
}

// Empty reports whether the zone holds nothing.
func (z *Zone[T]) Empty() bool { return len(z.Top)+len(z.Mixed)+len(z.Bottom) == 0 }

// PutTop puts items on top, the first of them uppermost.
func (z *Zone[T]) PutTop(seenBy seat.Set, items ...T) {
	held := len(z.Top)
	z.Top = slices.Grow(z.Top, len(items))[:held+len(items)]
	copy(z.Top[len(items):], z.Top[:held])
	for i, item := range items {
		z.Top[i] = Placed[T]{item, seenBy}
	}
}

// PutBottom puts items underneath, the last of them lowest.
func (z *Zone[T]) PutBottom(seenBy seat.Set, items ...T) {
	end := &z.Bottom
	if len(z.Mixed)+len(z.Bottom) == 0 {
		end = &z.Top
	}
	*end = slices.Grow(*end, len(items))
	for _, item := range items {
		*end = append(*end, Placed[T]{item, seenBy})
	}
}

// twinSearch bounds the search for an item's twins. Counting twins together
// only keeps exact odds small, and must not make a huge zone slow to fill.
const twinSearch = 128

// Mix adds items to the mixed part. Items in known places stay there.
func (z *Zone[T]) Mix(seenBy seat.Set, items ...T) {
	if len(items) == 0 {
		return
	}
	if len(z.Mixed) == 0 {
		z.MixSeenBy = seat.Everyone
	}
	z.MixSeenBy &= seenBy
	z.Mixed, z.Counts = slices.Grow(z.Mixed, len(items)), slices.Grow(z.Counts, len(items))
adding:
	for _, item := range items {
		for i := max(len(z.Mixed)-twinSearch, 0); i < len(z.Mixed); i++ {
			if z.Traits.Same(z.Mixed[i], item) {
				z.Counts[i]++
				continue adding
			}
		}
		z.Mixed, z.Counts = append(z.Mixed, item), append(z.Counts, 1)
	}
}

// Shuffle forgets every known place.
func (z *Zone[T]) Shuffle() {
	for _, end := range [][]Placed[T]{z.Top, z.Bottom} {
		for _, placed := range end {
			z.Mix(placed.SeenBy, placed.Item)
		}
	}
	z.Top, z.Bottom = nil, nil
}

// Draw takes the top item, which is a matter of chance if its place is not known.
func (z *Zone[T]) Draw(source chance.Source, seenBy seat.Set) (item T, err error) {
	switch {
	case len(z.Top) > 0:
		item, z.Top = z.Top[0].Item, z.Top[1:]
	case len(z.Mixed) > 0:
		return z.drawMixed(source, seenBy)
	case len(z.Bottom) > 0:
		item, z.Bottom = z.Bottom[0].Item, z.Bottom[1:]
	default:
		err = errEmpty
	}
	return item, err
}

// mixLabels names the alternatives of a draw from the mixed part.
type mixLabels[T any] Zone[T]

func (z *mixLabels[T]) Label(i int) string { return z.Traits.Label(z.Mixed, i) }

func (z *Zone[T]) drawMixed(source chance.Source, seenBy seat.Set) (item T, err error) {
	i, err := source.Choose(chance.Event{
		Kind: z.Name, Class: chance.Draw, N: len(z.Mixed), Weights: z.Counts, Labels: (*mixLabels[T])(z), SeenBy: seenBy,
	})
	if err != nil {
		return item, err
	}
	return z.takeMixed(i, seenBy), nil
}

func (z *Zone[T]) takeMixed(i int, seenBy seat.Set) T {
	item := z.Mixed[i]
	z.MixSeenBy &= seenBy
	if z.Counts[i]--; z.Counts[i] == 0 {
		z.Mixed, z.Counts = slices.Delete(z.Mixed, i, i+1), slices.Delete(z.Counts, i, i+1)
	}
	return item
}

// DrawBlind takes any item at random, as from another player's hand. The rest keep their places.
func (z *Zone[T]) DrawBlind(source chance.Source, seenBy seat.Set) (T, error) {
	all := Zone[T]{Name: z.Name, Traits: z.Traits}
	for placed := range z.All() {
		all.Mix(seenBy, placed.Item)
	}
	item, err := all.Draw(source, seenBy)
	if err == nil {
		z.Remove(seenBy, func(other T) bool { return z.Traits.Same(item, other) })
	}
	return item, err
}

// Peek shows the top n items to some seats. They keep their places from then on.
func (z *Zone[T]) Peek(source chance.Source, seenBy seat.Set, n int) ([]T, error) {
	if n > z.Len() {
		return nil, errEmpty
	}
	for len(z.Top) < n && len(z.Mixed) > 0 {
		item, err := z.drawMixed(source, seenBy)
		if err != nil {
			return nil, err
		}
		z.Top = append(z.Top, Placed[T]{item, seenBy})
	}
	if len(z.Mixed) == 0 {
		z.Top, z.Bottom = append(z.Top, z.Bottom...), nil
	}
	items := make([]T, n)
	for i := range items {
		z.Top[i].SeenBy |= seenBy
		items[i] = z.Top[i].Item
	}
	return items, nil
}

// Remove takes out the uppermost item that is wanted, if there is one.
func (z *Zone[T]) Remove(seenBy seat.Set, wanted func(T) bool) (item T, found bool) {
	if item, found = removePlaced(&z.Top, wanted); found {
		return item, true
	}
	if i := slices.IndexFunc(z.Mixed, wanted); i >= 0 {
		return z.takeMixed(i, seenBy), true
	}
	return removePlaced(&z.Bottom, wanted)
}

func removePlaced[T any](end *[]Placed[T], wanted func(T) bool) (item T, found bool) {
	for i, placed := range *end {
		if wanted(placed.Item) {
			*end = slices.Delete(*end, i, i+1)
			return placed.Item, true
		}
	}
	return item, false
}

// Conceal hides the items in known places from all but some seats.
func (z *Zone[T]) Conceal(except seat.Set) {
	for _, end := range [][]Placed[T]{z.Top, z.Bottom} {
		for i := range end {
			end[i].SeenBy &= except
		}
	}
}

// Clear removes everything.
func (z *Zone[T]) Clear() { *z = Zone[T]{Name: z.Name, Traits: z.Traits} }
