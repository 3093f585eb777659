package boardlib

import (
	"fmt"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/runtime/graph"
	"playlark/runtime/grid"
)

// moverParams end the parameters of each method here. The costs may be None, so they have no type.
const moverParams = "forward = 1, aside = None, back = None, turn = 1, blocked = None)"

var facingMethods = []*builtin.Func{{
	Sig: "destinations(start, facing: str, points: number, *, " + moverParams,
	Doc: "Lists the other cells that a piece which pays to turn can get to with so many movement points.\n\n" +
		"`forward`, `aside` and `back` are the costs of steps, which keep the facing. Aside is at right angles on squares, and any of the four other ways on hexes. " +
		"`turn` is the cost of turning on the spot to the next of the board's `directions`. It may be 0, which a step may not. `None` forbids a step or a turn.",
	Example: `grid(3, 3).destinations("b1", "n", 2)  # => ["a1", "c1", "b2", "b3"]`,
	Run:     onHeading(destinations),
}, {
	Sig: "steer(start, facing: str, goal, points: number = None, *, within: int = 0, " + moverParams,
	Doc: "Finds a cheapest way to a goal for a piece that pays to turn, as a dict of each cell that it enters to `(facing, cost so far)`. " +
		"The costs are those of `destinations`, and of two ways as cheap it takes the one with fewer turns.\n\n" +
		"The way ends once it is `within` so many cells of the goal or, if there is no such way, as near as can be. " +
		"With `points`, it is cut short where they run out, which may leave no step at all.",
	Example: `board = grid(9, 9, neighbours = 8)` + "\n" + `board.steer("a1", "n", "b3")  # => {"a2": ("n", 1), "b3": ("ne", 3)}` + "\n" +
		`board.steer("a1", "e", "i1", 2, within = 1)  # => {"b1": ("e", 1), "c1": ("e", 2)}`,
	Run: onHeading(steer),
}}

var facingSearches = sync.Pool{New: func() any { return new(grid.FacingSearch) }}

// mover takes the points from one argument, and moverParams from another on.
func (q *query) mover(cell int, facing grid.Direction, c *builtin.Call, pointsParam, first int) grid.Mover {
	if !slices.Contains(q.grid.Shape().Directions(), facing) {
		q.fail(fmt.Errorf("a piece cannot face %s where diagonals are not steps: make the grid with neighbours = 8", facing))
	}
	cost := func(name string, i int) graph.Cost {
		cost, err := readCost(c.Value(first + i))
		if err != nil {
			q.fail(fmt.Errorf("%s: %w", name, err))
		} else if cost == 0 && name != "turn" {
			q.fail(fmt.Errorf("%s: a step must cost more than 0; to forbid it, give None", name))
		}
		return cost
	}
	limit := q.limit(c, pointsParam, graph.CostOf(mostLimited))
	return grid.Mover{
		Cell: cell, Facing: facing, Points: limit,
		Forward: cost("forward", 0), Aside: cost("aside", 1), Back: cost("back", 2), Turn: cost("turn", 3),
		Blocked: q.region("blocked", c.Value(first+4)).has,
	}
}

func destinations(b *board, cell int, facing grid.Direction, c *builtin.Call) (starlark.Value, error) {
	q := newQuery(c)
	mover := q.mover(cell, facing, c, 2, 3)
	if q.err != nil {
		return nil, q.err
	}
	search := facingSearches.Get().(*grid.FacingSearch)
	defer facingSearches.Put(search)
	cells := b.list(search.Reach(b.grid, mover))
	return cells, q.err
}

func steer(b *board, cell int, facing grid.Direction, c *builtin.Call) (starlark.Value, error) {
	q := newQuery(c)
	goal, err := b.cell(c.Value(2))
	q.fail(err)
	q.fail(notNegative("within", float64(c.Int(4))))
	mover := q.mover(cell, facing, c, 3, 5)
	if q.err != nil {
		return nil, q.err
	}
	search := facingSearches.Get().(*grid.FacingSearch)
	defer facingSearches.Put(search)
	arrivals := search.Path(b.grid, mover, goal, c.Int(4))
	steps := starlark.NewDict(len(arrivals))
	for _, a := range arrivals {
		_ = steps.SetKey(b.names[a.Cell], starlark.Tuple{directionNames[a.Facing], points(a.Cost)}) // a new dict takes any string
	}
	return steps, q.err
}
