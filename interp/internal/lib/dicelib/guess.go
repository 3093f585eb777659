package dicelib

import "playlark/runtime/chance"

// GuessFace lets a search roll again a die whose face its seat cannot see.
func (d *die) GuessFace(viewer int, luck *chance.Rand) {
	if !d.seenBy.Has(viewer) {
		d.showing, _ = luck.Choose(chance.Event{N: len(d.shape.distinct), Weights: d.shape.weights}) // it never fails
	}
}
