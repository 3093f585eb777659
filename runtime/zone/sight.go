package zone

import (
	"iter"
	"slices"

	"playlark/runtime/seat"
)

// All yields each item and who sees it: the top, the mixed part, then the bottom.
func (z *Zone[T]) All() iter.Seq[Placed[T]] {
	return func(yield func(Placed[T]) bool) {
		for _, placed := range z.Top {
			if !yield(placed) {
				return
			}
		}
		for i, item := range z.Mixed {
			for range z.Counts[i] {
				if !yield(Placed[T]{item, z.MixSeenBy}) {
					return
				}
			}
		}
		for _, placed := range z.Bottom {
			if !yield(placed) {
				return
			}
		}
	}
}

// Reveal shows more seats what the zone holds. The mixed part still has no order.
func (z *Zone[T]) Reveal(to seat.Set) {
	z.MixSeenBy |= to
	for _, end := range [][]Placed[T]{z.Top, z.Bottom} {
		for i := range end {
			end[i].SeenBy |= to
		}
	}
}

// Copy returns a zone that holds clone(item) for each item, or blank where
// hides is true of those who see it. It asks hides only about items that exist.
func (z *Zone[T]) Copy(clone func(T) T, hides func(seenBy seat.Set) bool, blank T) Zone[T] {
	copyEnd := func(end []Placed[T]) []Placed[T] {
		end = slices.Clone(end)
		for i, placed := range end {
			if end[i].Item = blank; !hides(placed.SeenBy) {
				end[i].Item = clone(placed.Item)
			}
		}
		return end
	}
	copied := Zone[T]{Name: z.Name, Traits: z.Traits, Top: copyEnd(z.Top), Bottom: copyEnd(z.Bottom), MixSeenBy: z.MixSeenBy}
	if len(z.Mixed) > 0 && hides(z.MixSeenBy) {
		// One count for all, as even the number of twins would tell something.
		copied.Mixed, copied.Counts = []T{blank}, []int64{int64(z.Len() - len(z.Top) - len(z.Bottom))}
		return copied
	}
	copied.Mixed, copied.Counts = make([]T, len(z.Mixed)), slices.Clone(z.Counts)
	for i, item := range z.Mixed {
		copied.Mixed[i] = clone(item)
	}
	return copied
}
