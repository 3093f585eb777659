package boardlib

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/grid"
	"playlark/runtime/text"
)

var compassMethods = []*builtin.Func{{
	Sig:     "cell(column: int, row: int)",
	Doc:     "Returns the cell in a column and row, which count from 1, or `None` if it is off the board.",
	Example: `grid(8, 8).cell(3, 5)  # => "c5"` + "\n" + `hexes(8, 8).cell(3, 5)  # => "0305"`,
	Run: func(c *builtin.Call) (starlark.Value, error) {
		b := c.Receiver.(*board)
		return b.nameOrNone(b.grid.Cell(c.Int(0)-1, c.Int(1)-1)), nil
	},
}, {
	Sig:     "column(cell)",
	Doc:     "Returns the number of a cell's column, from 1.",
	Example: `grid(8, 8).column("c5")  # => 3`,
	Run: onCell(func(b *board, cell int, _ *builtin.Call) (starlark.Value, error) {
		column, _ := b.grid.Locate(cell)
		return starlark.MakeInt(column + 1), nil
	}),
}, {
	Sig:     "row(cell)",
	Doc:     "Returns the number of a cell's row, from 1.",
	Example: `grid(8, 8).row("c5")  # => 5`,
	Run: onCell(func(b *board, cell int, _ *builtin.Call) (starlark.Value, error) {
		_, row := b.grid.Locate(cell)
		return starlark.MakeInt(row + 1), nil
	}),
}, {
	Sig:     "area(corner, opposite)",
	Doc:     "Lists the cells of the rectangle between two corners, such as a row, a column or a deployment zone.",
	Example: `grid(3, 3).area("a3", "c3")  # => ["a3", "b3", "c3"]`,
	Run:     onPair(area),
}, {
	Sig:     "step(cell, direction: str, steps: int = 1)",
	Doc:     "Returns the cell some steps away in a direction, or `None` if that is off the board.",
	Example: `grid(8, 8).step("c3", "ne")  # => "d4"` + "\n" + `grid(8, 8).step("c3", "s", 3)  # => None`,
	Run: onHeading(func(b *board, cell int, d grid.Direction, c *builtin.Call) (starlark.Value, error) {
		return b.nameOrNone(b.grid.Jump(cell, d, c.Int(2))), nil
	}),
}, {
	Sig:     "turn(direction: str, steps: int)",
	Doc:     "Turns a direction clockwise, or anticlockwise if `steps` is negative. A step is from one of the board's `directions` to the next.",
	Example: `grid(8, 8).turn("n", 1)  # => "e"` + "\n" + `grid(8, 8, neighbours = 8).turn("n", -1)  # => "nw"`,
	Run: func(c *builtin.Call) (starlark.Value, error) {
		b := c.Receiver.(*board)
		d, err := b.direction(c.Text(0))
		if err != nil {
			return nil, err
		}
		return directionNames[b.grid.Shape().Turn(d, c.Int(1))], nil
	},
}, {
	Sig:     "turning(facing: str, to: str)",
	Doc:     "Returns the fewest steps that `turn` one direction into another: negative if anticlockwise.",
	Example: `grid(8, 8, neighbours = 8).turning("n", "w")  # => -2`,
	Run:     turning,
}, {
	Sig:     "opposite(direction: str)",
	Doc:     "Returns the direction back.",
	Example: `hexes(5, 5).opposite("ne")  # => "sw"`,
	Run: func(c *builtin.Call) (starlark.Value, error) {
		d, err := c.Receiver.(*board).direction(c.Text(0))
		return directionNames[d.Opposite()], err
	},
}, {
	Sig: "direction(start, to)",
	Doc: "Returns the one of the board's `directions` that points most nearly from one cell to another. " +
		"Of two as near it gives the clockwise one, and from a cell to itself `None`.",
	Example: `grid(8, 8, neighbours = 8).direction("a1", "d5")  # => "ne"`,
	Run: onPair(func(b *board, from, to int, _ *builtin.Call) (starlark.Value, error) {
		if d, ok := b.grid.Towards(from, to); ok {
			return directionNames[d], nil
		}
		return starlark.None, nil
	}),
}}

// gridOnly makes methods refuse a graph, and says so in their docs.
func gridOnly(methods []*builtin.Func) []*builtin.Func {
	for _, method := range methods {
		run := method.Run
		method.Doc += " For squares and hexes only."
		method.Run = func(c *builtin.Call) (starlark.Value, error) {
			if c.Receiver.(*board).grid == nil {
				return nil, errors.New("a graph has no rows, directions or straight lines: use neighbours, distance or path")
			}
			return run(c)
		}
	}
	return methods
}

// onHeading serves a method whose first arguments are a cell and a direction.
func onHeading(method func(*board, int, grid.Direction, *builtin.Call) (starlark.Value, error)) func(*builtin.Call) (starlark.Value, error) {
	return onCell(func(b *board, cell int, c *builtin.Call) (starlark.Value, error) {
		d, err := b.direction(c.Text(1))
		if err != nil {
			return nil, err
		}
		return method(b, cell, d, c)
	})
}

var directionNames = func() (names []starlark.Value) {
	for d := grid.North; d <= grid.NorthWest; d++ {
		names = append(names, starlark.String(d.String()))
	}
	return names
}()

// spelt turns the long ways of writing a direction into the short one.
var spelt = strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w",
	"up", "n", "down", "s", "right", "e", "left", "w", "-", "", "_", "", " ", "")

func (l *layout) direction(name string) (grid.Direction, error) {
	if d, ok := grid.ParseDirection(name); ok && l.grid.Shape().Has(d) {
		return d, nil
	}
	var known []string
	for d := grid.North; d <= grid.NorthWest; d++ {
		if l.grid.Shape().Has(d) {
			known = append(known, d.String())
		}
	}
	hint := text.Hint(name, known)
	if short := spelt.Replace(strings.ToLower(name)); slices.Contains(known, short) {
		hint = " (did you mean " + short + "?)"
	}
	return grid.North, fmt.Errorf("%s is not a direction on %s%s; the directions are %s",
		value.Brief(starlark.String(name)), l.kind(), hint, strings.Join(known, ", "))
}

func turning(c *builtin.Call) (starlark.Value, error) {
	b := c.Receiver.(*board)
	from, err := b.direction(c.Text(0))
	if err != nil {
		return nil, err
	}
	to, err := b.direction(c.Text(1))
	if err != nil {
		return nil, err
	}
	steps, ok := b.grid.Shape().Turning(from, to)
	if !ok {
		return nil, fmt.Errorf("%s cannot turn to %s by right angles: make the grid with neighbours = 8", from, to)
	}
	return starlark.MakeInt(steps), nil
}

func area(b *board, corner, opposite int, _ *builtin.Call) (starlark.Value, error) {
	c1, r1 := b.grid.Locate(corner)
	c2, r2 := b.grid.Locate(opposite)
	cells := make([]int, 0, few)
	for row := min(r1, r2); row <= max(r1, r2); row++ {
		for column := min(c1, c2); column <= max(c1, c2); column++ {
			if cell := b.grid.Cell(column, row); cell != off {
				cells = append(cells, cell)
			}
		}
	}
	return b.list(cells), nil
}
