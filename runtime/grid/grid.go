// Package grid is the geometry of boards of squares and hexes.
//
// A [Grid] never changes, and holds no pieces. Its cells are numbered from 0,
// row by row from the first. On squares the first row is at the bottom, as in
// chess. On hexes it is at the top, as on a wargame's map. Columns and rows
// count from 0 here, and from 1 in the names of cells.
//
// For paths, reach and flood fill, give [Grid.Steps] to package graph.
package grid

import (
	"fmt"

	"playlark/runtime/graph"
)

// Off stands for a cell beyond the edge of the board, or in a hole.
const Off = -1

const (
	longestSide = 999
	mostCells   = 100_000
)

// A Grid is a rectangle of cells, which may have holes.
type Grid struct {
	shape         Shape
	tiling        *tiling
	columns, rows int
	slots         []int   // the cell at each column and row, or Off
	centres       []point // by cell
	next          [][compassPoints]int32
}

// New returns a grid with a cell wherever hole, which may be nil, is false.
func New(shape Shape, columns, rows int, hole func(column, row int) bool) (*Grid, error) {
	if min(columns, rows) < 1 || max(columns, rows) > longestSide || columns*rows > mostCells {
		return nil, fmt.Errorf("a board cannot be %d by %d: it has 1 to %d columns and rows, and %d cells at most",
			columns, rows, longestSide, mostCells)
	}
	g := &Grid{shape: shape, tiling: &tilings[shape], columns: columns, rows: rows}
	for row := range rows {
		for column := range columns {
			if hole != nil && hole(column, row) {
				g.slots = append(g.slots, Off)
				continue
			}
			g.slots = append(g.slots, len(g.centres))
			g.centres = append(g.centres, shape.centre(column, row))
		}
	}
	g.next = make([][compassPoints]int32, g.Len())
	for cell, centre := range g.centres {
		for d, offset := range g.tiling.offsets {
			g.next[cell][d] = Off
			if shape.Has(Direction(d)) {
				g.next[cell][d] = int32(g.cellAt(centre.plus(offset)))
			}
		}
	}
	return g, nil
}

// Shape returns the shape of the cells.
func (g *Grid) Shape() Shape { return g.shape }

// Size returns the number of columns and rows.
func (g *Grid) Size() (columns, rows int) { return g.columns, g.rows }

// Len returns the number of cells.
func (g *Grid) Len() int { return len(g.centres) }

// Cell returns the cell in a column and row, or [Off].
func (g *Grid) Cell(column, row int) int {
	if column < 0 || column >= g.columns || row < 0 || row >= g.rows {
		return Off
	}
	return g.slots[row*g.columns+column]
}

// Locate returns a cell's column and row.
func (g *Grid) Locate(cell int) (column, row int) { return g.shape.locate(g.centres[cell]) }

func (g *Grid) cellAt(centre point) int { return g.Cell(g.shape.locate(centre)) }

// Position returns where to draw a cell's centre. The top left cell is at the
// origin, Y grows downwards, and cells that share a side are 1 apart.
func (g *Grid) Position(cell int) graph.Point {
	x, y := g.tiling.toScale(g.centres[cell])
	if g.shape.IsHex() {
		return graph.Point{X: x, Y: 0 - y}
	}
	return graph.Point{X: x, Y: float64(g.rows-1) - y}
}

// Next returns the cell one step away, or [Off].
func (g *Grid) Next(cell int, d Direction) int { return int(g.next[cell][d]) }

// Jump returns the cell n steps away, whatever lies between, or [Off].
func (g *Grid) Jump(cell int, d Direction, n int) int {
	offset := g.tiling.offsets[d]
	return g.cellAt(g.centres[cell].plus(point{offset.x * n, offset.y * n}))
}

// Steps returns a step of cost one from each cell to each of its neighbours.
func (g *Grid) Steps() []graph.Step {
	steps := make([]graph.Step, 0, g.Len()*len(g.tiling.neighbours))
	for cell := range g.centres {
		for _, d := range g.tiling.neighbours {
			if to := g.Next(cell, d); to != Off {
				length := 2
				if g.shape.isDiagonal(d) {
					length = 3
				}
				steps = append(steps, graph.Step{From: cell, To: to, Cost: graph.One, Length: length})
			}
		}
	}
	return steps
}

// Distance counts the steps between two cells, as if the board had no holes.
func (g *Grid) Distance(a, b int) int { return g.shape.distance(g.centres[b].minus(g.centres[a])) }

// Around appends the cells whose distance from a centre is from least to most, in order.
func (g *Grid) Around(into []int, centre, least, most int) []int {
	column, row := g.Locate(centre)
	span := min(most, longestSide)
	for r := max(row-span, 0); r <= min(row+span, g.rows-1); r++ {
		for c := max(column-span, 0); c <= min(column+span, g.columns-1); c++ {
			if cell := g.slots[r*g.columns+c]; cell != Off {
				if d := g.Distance(centre, cell); d >= least && d <= most {
					into = append(into, cell)
				}
			}
		}
	}
	return into
}
