package turnlib

import (
	"cmp"
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
	"playlark/runtime/turn"
)

func initiative(c *builtin.Call) (starlark.Value, error) {
	items, err := luck.Items(c, 0)
	if err != nil {
		return nil, err
	}
	var roll func(int) (int64, error)
	if c.Given(2) {
		dice, err := luck.Notation(c.Text(2))
		if err != nil {
			return nil, err
		}
		roll = func(place int) (int64, error) { return luck.Total(c.Env, dice, seat.Everyone, items[place]) }
	}
	places, r := make([]int, len(items)), ranking{keys: make([]starlark.Value, len(items)), ahead: syntax.GT}
	if c.Bool(3) {
		r.ahead = syntax.LT
	}
	for i, item := range items {
		places[i], r.keys[i] = i, starlark.False
		if key := c.Function(1); key != nil {
			if r.keys[i], err = c.Apply(key, item); err != nil {
				return nil, err
			}
		}
	}
	// A first pass with no dice, so that bad keys are refused before anything is rolled.
	if err := cmp.Or(turn.Initiative(places, r.compare, nil), r.err); err != nil {
		return nil, err
	}
	if err := turn.Initiative(places, r.compare, roll); err != nil {
		return nil, err
	}
	return listOf(items, places), nil
}

// A ranking compares places by their keys, and remembers if two could not be compared.
type ranking struct {
	keys  []starlark.Value
	ahead syntax.Token
	err   error
}

func (r *ranking) compare(a, b int) int {
	switch {
	case r.isAhead(r.keys[a], r.keys[b]):
		return -1
	case r.isAhead(r.keys[b], r.keys[a]):
		return 1
	}
	return 0
}

func (r *ranking) isAhead(a, b starlark.Value) bool {
	ahead, err := starlark.Compare(r.ahead, a, b)
	if err != nil && r.err == nil {
		r.err = fmt.Errorf("the keys %s and %s cannot be put in order: have key return a number, or a tuple of numbers", value.Brief(a), value.Brief(b))
	}
	return ahead
}
