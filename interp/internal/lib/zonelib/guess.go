package zonelib

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/luck"
)

// Items lets a search replace the items that its seat cannot see with guesses.
func (z *zone) Items() *luck.Zone { return &z.items }

// Refill returns the zone that this one takes back when it runs out, or nil.
func (z *zone) Refill() starlark.Value { return z.refill }
