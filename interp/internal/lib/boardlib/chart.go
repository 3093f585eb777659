package boardlib

import (
	"go.starlark.net/starlark"

	"playlark/runtime/graph"
	"playlark/runtime/grid"
)

// A Chart is a board without its pieces, as a learning bot reads it. Copies of one board have equal charts.
type Chart struct{ l *layout }

// ChartOf returns a board's chart, and its pieces by cell, which may be nil. Do not change them.
func ChartOf(v starlark.Value) (chart Chart, pieces []starlark.Value, isBoard bool) {
	if b, ok := v.(*board); ok {
		return Chart{b.layout}, b.pieces, true
	}
	return Chart{}, nil, false
}

// Occupied appends the cells of a board that hold pieces.
func Occupied(cells []int, v starlark.Value) []int {
	for cell := range v.(*board).occupied() {
		cells = append(cells, cell)
	}
	return cells
}

// Len counts the cells. The zero Chart has none.
func (c Chart) Len() int {
	if c.l == nil {
		return 0
	}
	return len(c.l.names)
}

// Find returns the cell with a name, or grid.Off.
func (c Chart) Find(name string) int { return c.l.find(name) }

// Name returns a cell's name.
func (c Chart) Name(cell int) string { return c.l.name(cell) }

// Terrain returns the name of a cell's terrain, or "".
func (c Chart) Terrain(cell int) string {
	if c.l.terrain == nil {
		return ""
	}
	name, _ := c.l.terrains[c.l.terrain[cell]].(starlark.String)
	return string(name)
}

// Routes returns the steps between the cells.
func (c Chart) Routes() *graph.Graph { return c.l.routes }

// Grid returns nil for a board that is a graph.
func (c Chart) Grid() *grid.Grid { return c.l.grid }
