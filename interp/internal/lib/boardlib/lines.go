package boardlib

import (
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/runtime/grid"
)

var lineMethods = []*builtin.Func{{
	Sig: "ray(cell, direction: str, range: int = None, *, blocked = None, stop = None)",
	Doc: "Lists the cells in a direction, nearest first, as far as the edge, a hole or a `range`. " +
		"It ends before a cell that is `blocked`, or on one in `stop`.",
	Example: `board = grid(8, 8, pieces = {"a4": "pawn"})` + "\n" + `board.ray("a1", "n", stop = board)  # => ["a2", "a3", "a4"]`,
	Run:     onHeading(ray),
}, {
	Sig: "slide(cell, direction: str, range: int = None, *, blocked = None)",
	Doc: "Returns where something sliding from a cell comes to rest: before a piece, a `blocked` cell or the edge, or after `range` steps. " +
		"That may be the cell itself. It moves nothing.",
	Example: `board = grid(7, 6, pieces = {"d1": "red"})` + "\n" + `board.slide("d6", "s")  # => "d2"`,
	Run:     onHeading(slide),
}, {
	Sig: "in_a_row(cell, piece = None, *, key: function = None, diagonals: bool = True)",
	Doc: "Counts the longest straight run of equal pieces through a cell, which is 0 if the cell is empty. " +
		"With `piece`, it counts as if that were on the cell. With `key`, pieces are alike if that function gives the same for them.",
	Example: `board = grid(3, 3, pieces = {"a1": "x", "b2": "x"})` + "\n" + `board.in_a_row("b2")  # => 2` + "\n" + `board.in_a_row("c3", "x")  # => 3`,
	Run:     onCell(inARow),
}, {
	Sig:     "line(start, to)",
	Doc:     "Lists the straightest chain of neighbours from one cell to another, with both ends. The line back has the same cells. For sight, use `sees`.",
	Example: `grid(8, 8, neighbours = 8).line("a1", "d2")  # => ["a1", "b1", "c2", "d2"]`,
	Run: onPair(func(b *board, from, to int, _ *builtin.Call) (starlark.Value, error) {
		return b.list(b.grid.Line(from, to)), nil
	}),
}, {
	Sig: "arc(cell, facing: str, range: int = 1, degrees: number = None)",
	Doc: "Lists the cells in range whose centres are in a wedge ahead, or on its border. " +
		"The wedge is `degrees` wide: by default 90 on squares and 120 on hexes.",
	Example: `grid(5, 5, neighbours = 8).arc("c3", "n")  # => ["b4", "c4", "d4"]`,
	Run:     onHeading(listArc),
}, {
	Sig:     "in_arc(cell, facing: str, target, range: int = 1, degrees: number = None)",
	Doc:     "Says whether a target is among the cells that `arc` lists. For a target that covers a region, one and the same cell must be both in range and in the wedge.",
	Example: `grid(5, 5, neighbours = 8).in_arc("c3", "n", "d5", range = 2)  # => True`,
	Run:     onHeading(inArc),
}, {
	Sig: "sees(a, b, *, blocked = None, strict: bool = False)",
	Doc: "Says whether the straight line between two cells' centres crosses no `blocked` cell. The two ends never block, nor do holes. " +
		"A line along a side or through a corner is tried a hair to each side: one must be clear or, if `strict`, both. Sight is always mutual.",
	Example: `board = hexes(3, 3)` + "\n" + `board.sees("0102", "0302", blocked = "0201")  # => True` + "\n" +
		`board.sees("0102", "0302", blocked = ["0201", "0202"])  # => False`,
	Run: onPair(func(b *board, from, to int, c *builtin.Call) (starlark.Value, error) {
		q := newQuery(c)
		sees := b.grid.Sees(from, to, c.Bool(3), q.region("blocked", c.Value(2)).has)
		return starlark.Bool(sees), q.err
	}),
}, {
	Sig:     "visible(cell, range: int = None, *, blocked = None, strict: bool = False)",
	Doc:     "Lists the other cells in range that a cell `sees`.",
	Example: `grid(map = "..#..").visible("a1", blocked = "#")  # => ["b1", "c1"]`,
	Run: onCell(func(b *board, from int, c *builtin.Call) (starlark.Value, error) {
		q := newQuery(c)
		blocked, cells := q.region("blocked", c.Value(2)), b.grid.Around(nil, from, 1, rangeOf(c, 1))
		cells = slices.DeleteFunc(cells, func(to int) bool { return !b.grid.Sees(from, to, c.Bool(3), blocked.has) })
		return b.list(cells), q.err
	}),
}}

// rangeOf reads a range, where None is no limit.
func rangeOf(c *builtin.Call, i int) int {
	if c.Given(i) {
		return c.Int(i)
	}
	return math.MaxInt32
}

func ray(b *board, cell int, d grid.Direction, c *builtin.Call) (starlark.Value, error) {
	q, cells := newQuery(c), make([]int, 0, few)
	blocked, stop := q.region("blocked", c.Value(3)), q.region("stop", c.Value(4))
	for range rangeOf(c, 2) {
		if cell = b.grid.Next(cell, d); cell == off || blocked.has(cell) {
			break
		}
		if cells = append(cells, cell); stop.has(cell) {
			break
		}
	}
	return b.list(cells), q.err
}

func slide(b *board, cell int, d grid.Direction, c *builtin.Call) (starlark.Value, error) {
	var blocked *region
	if c.Given(3) {
		blocked = newQuery(c).region("blocked", c.Value(3))
	}
	for range rangeOf(c, 2) {
		next := b.grid.Next(cell, d)
		if next == off || b.holds(next) || blocked != nil && blocked.has(next) {
			break
		}
		cell = next
	}
	if blocked != nil {
		return b.names[cell], blocked.err
	}
	return b.names[cell], nil
}

func inARow(b *board, cell int, c *builtin.Call) (starlark.Value, error) {
	piece := c.Value(1)
	if !c.Given(1) {
		if !b.holds(cell) {
			return starlark.MakeInt(0), nil
		}
		piece = b.pieces[cell]
	}
	if !c.Given(2) {
		return starlark.MakeInt(b.grid.InARow(cell, c.Bool(3), func(at int) bool { return b.holds(at) && alike(piece, b.pieces[at]) })), nil
	}
	q, by := newQuery(c), c.Value(2)
	wanted := q.apply(by, piece)
	run := b.grid.InARow(cell, c.Bool(3), func(at int) bool { return b.holds(at) && alike(wanted, q.apply(by, b.pieces[at])) })
	return starlark.MakeInt(run), q.err
}

// readArc takes the range from argument i, and the degrees from the next.
func (l *layout) readArc(cell int, facing grid.Direction, c *builtin.Call, i int) (grid.Arc, error) {
	arc := grid.Arc{From: cell, Facing: facing, Range: c.Int(i), Degrees: 90}
	if c.Given(i + 1) {
		arc.Degrees = c.Float(i + 1)
	} else if l.grid.Shape().IsHex() {
		arc.Degrees = 120
	}
	if arc.Degrees < 0 || arc.Degrees > 360 {
		return arc, fmt.Errorf("degrees must be from 0 to 360, not %v", arc.Degrees)
	}
	return arc, nil
}

func listArc(b *board, cell int, facing grid.Direction, c *builtin.Call) (starlark.Value, error) {
	arc, err := b.readArc(cell, facing, c, 2)
	cells := b.grid.Around(make([]int, 0, few), cell, 1, arc.Range)
	return b.list(slices.DeleteFunc(cells, func(cell int) bool { return !b.grid.InArc(arc, cell) })), err
}

func inArc(b *board, cell int, facing grid.Direction, c *builtin.Call) (starlark.Value, error) {
	arc, err := b.readArc(cell, facing, c, 3)
	if err != nil {
		return nil, err
	}
	q := newQuery(c)
	inside := slices.ContainsFunc(q.members("target", c.Value(2)), func(cell int) bool { return b.grid.InArc(arc, cell) })
	return starlark.Bool(inside), q.err
}
