package turn

import (
	"cmp"
	"errors"
	"slices"
)

// mostRollOffs is far more ties in a row than any fair die will give.
const mostRollOffs = 200

// errEndlessTie says that a roll-off keeps ending level.
var errEndlessTie = errors.New("the tie is never broken: roll dice that can come out differently")

// Initiative sorts places by compare, and settles each tie with a roll-off:
// everyone in it rolls, in order, the highest goes first, and those still level
// roll again among themselves. Ties nearer the front are settled first. With a
// nil roll, tied places keep their order.
func Initiative(places []int, compare func(a, b int) int, roll func(place int) (int64, error)) error {
	slices.SortStableFunc(places, compare)
	if roll == nil {
		return nil
	}
	return breakTies(places, compare, roll, 0)
}

func breakTies(sorted []int, compare func(a, b int) int, roll func(int) (int64, error), depth int) error {
	for len(sorted) > 0 {
		level := 1
		for level < len(sorted) && compare(sorted[0], sorted[level]) == 0 {
			level++
		}
		if level > 1 {
			if err := rollOff(sorted[:level], roll, depth); err != nil {
				return err
			}
		}
		sorted = sorted[level:]
	}
	return nil
}

func rollOff(tied []int, roll func(int) (int64, error), depth int) (err error) {
	if depth == mostRollOffs {
		return errEndlessTie
	}
	rolled := make(map[int]int64, len(tied))
	for _, place := range tied {
		if rolled[place], err = roll(place); err != nil {
			return err
		}
	}
	highestFirst := func(a, b int) int { return cmp.Compare(rolled[b], rolled[a]) }
	slices.SortStableFunc(tied, highestFirst)
	return breakTies(tied, highestFirst, roll, depth+1)
}
