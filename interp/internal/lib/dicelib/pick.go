package dicelib

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

func pick(c *builtin.Call) (starlark.Value, error) {
	listed, err := luck.Items(c, 0)
	if err != nil {
		return nil, err
	}
	items := luck.Labels(listed)
	if len(items) == 0 {
		return nil, errors.New("there is nothing to pick from: check for an empty list first")
	}
	weights, err := weightsOf(c, len(items))
	if err != nil {
		return nil, err
	}
	if weights != nil {
		if items, weights = possible(items, weights); len(items) == 0 {
			return nil, errors.New("every weight is 0, so nothing can be picked")
		}
	}
	seenBy := c.SeenBy(2, seat.Everyone)
	i, err := c.Host.Choose(chance.Event{Kind: "pick", Class: chance.Pick, N: len(items), Weights: weights, Labels: &items, SeenBy: seenBy})
	if err != nil {
		return nil, err
	}
	if c.Logging {
		luck.Log(c.Env, seenBy, "pick", value.Label(items[i]))
	}
	return items[i], nil
}

// possible leaves out the items of no weight, so that they cannot be forced.
func possible(items luck.Labels, weights []int64) (luck.Labels, []int64) {
	kept := 0
	for i, weight := range weights {
		if weight > 0 {
			items[kept], weights[kept] = items[i], weight
			kept++
		}
	}
	return items[:kept], weights[:kept]
}

func weightsOf(c *builtin.Call, items int) ([]int64, error) {
	given, err := luck.Items(c, 1)
	if err != nil {
		return nil, err
	}
	if table, ok := c.Value(0).(*starlark.Dict); ok && !c.Given(1) {
		for _, weight := range table.Entries() {
			given = append(given, weight)
		}
	} else if !c.Given(1) {
		return nil, nil
	}
	if len(given) != items {
		return nil, fmt.Errorf("there are %d items but %d weights", items, len(given))
	}
	weights, whole := make([]int64, items), true
	for i, weight := range given {
		f, ok := starlark.AsFloat(weight)
		if !ok || !(f >= 0) || math.IsInf(f, 0) {
			return nil, fmt.Errorf("a weight must be a number that is 0 or more, not %s; to pick among a dict's keys, pass list(the_dict)", builtin.Describe(weight))
		}
		if whole = whole && f == math.Trunc(f) && f < 1<<32; whole {
			weights[i] = int64(f)
		}
	}
	if !whole {
		scaleToWhole(given, weights)
	}
	return weights, nil
}

// scaleToWhole turns fractions into whole numbers in the same proportions. The
// scale is a multiple of 1 to 16 and of a million, so that weights such as 0.1
// and 1/3 keep their exact odds.
func scaleToWhole(given []starlark.Value, weights []int64) {
	const exactScale, largestSum = 9_009_000_000, 1 << 62
	largest := 0.0
	for _, weight := range given {
		f, _ := starlark.AsFloat(weight)
		largest = max(largest, f)
	}
	room := float64(largestSum / int64(len(given)))
	divisor := new(big.Int)
	for i, weight := range given {
		f, _ := starlark.AsFloat(weight)
		scaled := f * exactScale
		if largest < 0.001 || largest*exactScale > room {
			scaled = f / largest * min(room, exactScale)
		}
		if weights[i] = int64(math.Round(scaled)); f > 0 {
			weights[i] = max(weights[i], 1)
		}
		divisor.GCD(nil, nil, divisor, big.NewInt(weights[i]))
	}
	for i := range weights {
		weights[i] /= divisor.Int64()
	}
}

func shuffled(c *builtin.Call) (starlark.Value, error) {
	items, err := luck.Items(c, 0)
	if err != nil {
		return nil, err
	}
	seenBy := c.SeenBy(1, seat.Everyone)
	rest := luck.Labels(items)
	for ; len(rest) > 1; rest = rest[1:] {
		i, err := c.Host.Choose(chance.Event{Kind: "shuffle", Class: chance.Pick, N: len(rest), Labels: &rest, SeenBy: seenBy})
		if err != nil {
			return nil, err
		}
		rest[0], rest[i] = rest[i], rest[0]
	}
	if c.Logging && len(items) > 1 {
		luck.Log(c.Env, seenBy, "shuffle", luck.Join(items))
	}
	return starlark.NewList(items), nil
}
