package boardlib

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/graph"
	"playlark/runtime/grid"
	"playlark/runtime/text"
)

func (l *layout) buildGrid(maker string, r *value.Reader) error {
	columns, rows, variant, drawn, legend, terrain, edges := r.Value(), r.Value(), r.Value(), r.Value(), r.Value(), r.Value(), r.Value()
	shape, err := shapeOf(maker, variant)
	if err != nil {
		return err
	}
	if source, ok := drawn.(starlark.String); ok {
		if columns != starlark.None || rows != starlark.None {
			return errors.New("a map has a size of its own: leave out columns and rows")
		}
		err = l.readMap(shape, string(source), legend)
	} else if legend != starlark.None {
		return errors.New("a legend explains a map: give map too, or use terrain")
	} else {
		err = l.blankGrid(maker, shape, columns, rows)
	}
	if err != nil {
		return err
	}
	for cell := range l.grid.Len() {
		l.names = append(l.names, starlark.String(l.grid.Name(cell)))
	}
	return l.finish(l.grid.Steps(), terrain, edges)
}

func shapeOf(maker string, variant starlark.Value) (grid.Shape, error) {
	if maker == "hexes" {
		switch variant {
		case starlark.String("flat"):
			return grid.FlatHexes, nil
		case starlark.String("pointy"):
			return grid.PointyHexes, nil
		}
		return 0, fmt.Errorf(`top must be "flat" or "pointy", not %s`, value.Brief(variant))
	}
	switch n, _ := starlark.AsInt32(variant); n {
	case 4:
		return grid.Squares4, nil
	case 8:
		return grid.Squares8, nil
	}
	return 0, fmt.Errorf("neighbours must be 4 or 8, not %s; for six, use hexes", value.Brief(variant))
}

func (l *layout) blankGrid(maker string, shape grid.Shape, columns, rows starlark.Value) (err error) {
	r := value.Read(starlark.Tuple{columns, rows})
	width, height := r.Int(), r.Int()
	if r.Err() != nil {
		return fmt.Errorf(`give columns and rows, as in %s(8, 8), or a map, as in %[1]s(map = "...")`, maker)
	}
	if l.grid, err = grid.New(shape, width, height, nil); err == nil {
		l.terrain = make([]int, l.grid.Len())
	}
	return err
}

// hole is the terrain of a symbol that stands for no cell.
const hole = -1

func (l *layout) readMap(shape grid.Shape, source string, legend starlark.Value) error {
	rows, err := grid.ParseMap(source)
	if err != nil {
		return err
	}
	meanings, err := l.readLegend(legend)
	if err != nil {
		return err
	}
	for _, symbol := range slices.Concat(rows...) {
		if _, known := meanings[symbol.Text]; known {
			continue
		}
		if legend != starlark.None {
			listed := slices.Sorted(maps.Keys(meanings))
			return symbol.Errorf("%q is not in the legend%s, which has %q", symbol.Text, text.Hint(symbol.Text, listed), listed)
		}
		meanings[symbol.Text] = l.addTerrain(starlark.String(symbol.Text), symbol.Text)
	}
	if !shape.IsHex() {
		slices.Reverse(rows)
	}
	l.grid, err = grid.New(shape, len(rows[0]), len(rows), func(column, row int) bool { return meanings[rows[row][column].Text] == hole })
	if err != nil {
		return err
	}
	if l.grid.Len() == 0 {
		return errors.New("the map has no cells: the legend makes every symbol a hole")
	}
	for cell := range l.grid.Len() {
		column, row := l.grid.Locate(cell)
		l.terrain = append(l.terrain, meanings[rows[row][column].Text])
	}
	return nil
}

func (l *layout) readLegend(legend starlark.Value) (map[string]int, error) {
	meanings := map[string]int{}
	return meanings, eachEntry("legend", legend, func(symbol starlark.String, meaning starlark.Value) error {
		switch meaning := meaning.(type) {
		case starlark.NoneType:
			meanings[string(symbol)] = hole
		case starlark.String:
			meanings[string(symbol)] = l.addTerrain(meaning, string(symbol))
		default:
			return fmt.Errorf("give the name of a terrain, or None for a hole, not %s", builtin.Describe(meaning))
		}
		return nil
	})
}

func (l *layout) addTerrain(name starlark.String, symbol string) int {
	if i := l.terrainIndex(name); i > 0 {
		return i
	}
	l.terrains, l.symbols = append(l.terrains, name), append(l.symbols, symbol)
	return len(l.terrains) - 1
}

// finish adds what every kind of board may have: terrain by cell, and features on edges.
func (l *layout) finish(steps []graph.Step, terrain, edges starlark.Value) error {
	err := eachEntry("terrain", terrain, func(name starlark.String, cells starlark.Value) error {
		index := l.addTerrain(name, firstLetters(string(name), 1))
		for _, v := range several(cells) {
			cell, err := l.cell(v)
			if err != nil {
				return err
			}
			l.terrain[cell] = index
		}
		return nil
	})
	if err != nil {
		return err
	}
	marked, err := l.readEdges(edges, graph.New(len(l.names), steps))
	for i, step := range steps {
		steps[i].Features = marked[[2]int{step.From, step.To}]
	}
	l.routes = graph.New(len(l.names), steps)
	return err
}

const mostFeatures = 64

// readEdges returns the features between each pair of cells, both ways round.
func (l *layout) readEdges(edges starlark.Value, routes *graph.Graph) (map[[2]int]uint64, error) {
	marked := map[[2]int]uint64{}
	return marked, eachEntry("edges", edges, func(feature starlark.String, chains starlark.Value) error {
		if len(l.features) == mostFeatures {
			return fmt.Errorf("a board has %d kinds of feature at most", mostFeatures)
		}
		bit := uint64(1) << len(l.features)
		l.features = append(l.features, string(feature))
		for _, chain := range several(chains) {
			if len(several(chain)) < 2 {
				return fmt.Errorf("give a list of pairs of neighbours, such as [(%s, %s)], not %s",
					l.names[0], l.names[min(1, len(l.names)-1)], builtin.Describe(chain))
			}
			last := off
			for _, v := range several(chain) {
				cell, err := l.cell(v)
				if err != nil {
					return err
				}
				if last != off {
					if _, ok := edgeBetween(routes, last, cell); !ok {
						return l.notNeighbours(last, cell)
					}
					marked[[2]int{last, cell}] |= bit
					marked[[2]int{cell, last}] |= bit
				}
				last = cell
			}
		}
		return nil
	})
}

// edgeBetween finds a step in either direction.
func edgeBetween(routes *graph.Graph, a, b int) (graph.Step, bool) {
	if step, ok := routes.Step(a, b); ok {
		return step, true
	}
	return routes.Step(b, a)
}

func (l *layout) notNeighbours(a, b int) error {
	return fmt.Errorf("%s and %s are not neighbours, so they share no edge", l.name(a), l.name(b))
}
