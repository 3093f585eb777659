package boardlib

import (
	"go.starlark.net/starlark"

	"playlark/runtime/graph"
)

// A Kind is what a board is made of.
type Kind string

const (
	Squares     Kind = "squares"
	FlatHexes   Kind = "flat hexes"   // every second column is half a hex lower
	PointyHexes Kind = "pointy hexes" // every second row is half a hex to the right
	Graph       Kind = "graph"
)

// A Drawing is what is needed to draw a board.
type Drawing struct {
	Kind          Kind
	Columns, Rows int      // 0 for a graph
	ColumnNames   []string // by Cell.Column
	RowNames      []string // by Cell.Row
	Cells         []Cell   // holes are left out
	Edges         []Edge
	Routes        []Route // of a graph
}

// A Cell is one cell or place of a drawing.
type Cell struct {
	Name string
	// Column and Row count from 0. Row 0 is the bottom of squares and the top of hexes.
	Column, Row int
	// X and Y are the centre. Y grows downwards, and neighbours are 1 apart,
	// except on a graph whose script gave positions in a unit of its own.
	X, Y    float64
	Terrain string         // "" for none
	Symbol  string         // the terrain as the map wrote it, or "."
	Piece   starlark.Value // nil for none
}

// An Edge is a feature, such as a river or a railway, between two neighbours.
type Edge struct {
	From, To int // indexes of Cells
	Feature  string
}

// A Route joins two places. One that costs the same both ways is listed once.
type Route struct {
	From, To int // indexes of Cells
	Cost     float64
	OneWay   bool
}

// DrawingOf describes v, if it is a board.
func DrawingOf(v starlark.Value) (*Drawing, bool) {
	b, ok := v.(*board)
	if !ok {
		return nil, false
	}
	d := &Drawing{Kind: b.kind(), Cells: make([]Cell, len(b.names)), Edges: b.edges()}
	for i := range d.Cells {
		terrain, _ := b.terrains[b.terrain[i]].(starlark.String)
		at := b.position(i)
		d.Cells[i] = Cell{Name: b.name(i), X: at.X, Y: at.Y, Terrain: string(terrain), Symbol: b.symbols[b.terrain[i]]}
	}
	for i, piece := range b.occupied() {
		d.Cells[i].Piece = piece
	}
	if b.grid == nil {
		d.Routes = b.drawnRoutes()
		return d, true
	}
	d.Columns, d.Rows = b.grid.Size()
	for i := range d.Cells {
		d.Cells[i].Column, d.Cells[i].Row = b.grid.Locate(i)
	}
	for column := range d.Columns {
		d.ColumnNames = append(d.ColumnNames, b.grid.ColumnName(column))
	}
	for row := range d.Rows {
		d.RowNames = append(d.RowNames, b.grid.RowName(row))
	}
	return d, true
}

func (l *layout) position(cell int) graph.Point {
	if l.grid != nil {
		return l.grid.Position(cell)
	}
	return l.positions()[cell]
}

func (l *layout) drawnRoutes() (routes []Route) {
	for from := range l.names {
		for _, step := range l.routes.From(from) {
			back, ok := l.routes.Step(step.To, from)
			if oneWay := !ok || back.Cost != step.Cost; oneWay || from < step.To {
				routes = append(routes, Route{from, step.To, step.Cost.Points(), oneWay})
			}
		}
	}
	return routes
}

// edges lists each feature of each edge once.
func (l *layout) edges() (edges []Edge) {
	for from := range l.names {
		for _, step := range l.routes.From(from) {
			if step.Features == 0 {
				continue
			}
			if _, twoWay := l.routes.Step(step.To, from); twoWay && from > step.To {
				continue
			}
			for _, feature := range l.featuresOf(step) {
				edges = append(edges, Edge{from, step.To, feature})
			}
		}
	}
	return edges
}

func (l *layout) featuresOf(step graph.Step) (features []string) {
	for bit, feature := range l.features {
		if step.Features>>bit&1 != 0 {
			features = append(features, feature)
		}
	}
	return features
}
