package boardlib

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/graph"
)

// A graphBuilder gathers the places and routes of a layout.
type graphBuilder struct {
	*layout
	closed bool // the places were listed, so any other name is a mistake
	steps  []graph.Step
	costs  map[[2]int]graph.Cost
}

func (l *layout) buildGraph(r *value.Reader) error {
	routes, oneWay, places, positions, terrain, edges := r.Value(), r.Value(), r.Value(), r.Value(), r.Value(), r.Value()
	l.places = map[string]int{}
	b := &graphBuilder{layout: l, costs: map[[2]int]graph.Cost{}}
	for _, name := range several(places) {
		if _, err := b.place(name); err != nil {
			return fmt.Errorf("places: %w", err)
		}
	}
	b.closed = len(l.names) > 0
	if err := b.addRoutes(routes, true); err != nil {
		return err
	}
	if err := b.addRoutes(oneWay, false); err != nil {
		return fmt.Errorf("one_way: %w", err)
	}
	if len(l.names) == 0 {
		return errors.New(`there are no places: give routes, such as [("Cadiz", "Palma")]`)
	}
	if err := l.readPositions(positions); err != nil {
		return err
	}
	l.terrain = make([]int, len(l.names))
	return l.finish(b.steps, terrain, edges)
}

func (b *graphBuilder) place(v starlark.Value) (int, error) {
	if b.closed {
		return b.cell(v)
	}
	name, _ := v.(starlark.String)
	if strings.TrimSpace(string(name)) == "" {
		return off, fmt.Errorf("a place needs a name, not %s", builtin.Describe(v))
	}
	if b.find(string(name)) == off {
		b.places[string(name)], b.names = len(b.names), append(b.names, name)
	}
	return b.find(string(name)), nil
}

// addRoutes reads (from, to), (from, to, cost), and the entries of a dict:
// (from, neighbours), where a neighbour is a name or (name, cost).
func (b *graphBuilder) addRoutes(routes starlark.Value, bothWays bool) error {
	if source, ok := routes.(starlark.String); ok {
		return b.addWritten(string(source), bothWays)
	}
	for _, item := range several(routes) {
		route := several(item)
		if len(route) != 2 && len(route) != 3 {
			return fmt.Errorf("a route is (from, to) or (from, to, cost), not %s", builtin.Describe(item))
		}
		ends := starlark.Tuple{route[1:]}
		if neighbours, listed := route[1].(starlark.Tuple); listed && len(route) == 2 {
			ends = neighbours
		}
		if err := b.addFrom(route[0], ends, bothWays); err != nil {
			return fmt.Errorf("in %s: %w", value.Brief(item), err)
		}
	}
	return nil
}

func (b *graphBuilder) addFrom(start starlark.Value, ends starlark.Tuple, bothWays bool) error {
	from, err := b.place(start)
	if err != nil {
		return err
	}
	for _, end := range ends {
		cost := graph.One
		if pair, _ := end.(starlark.Tuple); len(pair) == 1 {
			end = pair[0]
		} else if len(pair) == 2 {
			end = pair[0]
			if cost, err = readCost(pair[1]); err != nil {
				return err
			}
		}
		to, err := b.place(end)
		if err == nil {
			err = b.join(from, to, cost, bothWays)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *graphBuilder) addWritten(source string, bothWays bool) error {
	routes, err := graph.ParseRoutes(source)
	if err != nil {
		return err
	}
	for _, route := range routes {
		var ends [2]int
		for i, name := range []graph.Name{route.From, route.To} {
			if ends[i], err = b.place(starlark.String(name.Text)); err != nil {
				return name.Errorf("%v", err)
			}
		}
		if err := b.join(ends[0], ends[1], route.Cost, bothWays && !route.OneWay); err != nil {
			return route.From.Errorf("%v", err)
		}
	}
	return nil
}

// join accepts a route twice, as areas list each other, but not at two costs.
func (b *graphBuilder) join(from, to int, cost graph.Cost, bothWays bool) error {
	switch was, joined := b.costs[[2]int{from, to}]; {
	case from == to:
		return fmt.Errorf("a route cannot lead from %s to itself", b.name(from))
	case cost == graph.Barred:
		return errors.New("a route's cost must be a number: leave out a route that cannot be taken")
	case joined && was != cost:
		return fmt.Errorf("the route from %s to %s costs both %v and %v", b.name(from), b.name(to), was.Points(), cost.Points())
	case !joined:
		b.costs[[2]int{from, to}] = cost
		b.steps = append(b.steps, graph.Step{From: from, To: to, Cost: cost, Length: 1})
	}
	if bothWays {
		return b.join(to, from, cost, false)
	}
	return nil
}

const furthestPosition = 1e9

func (l *layout) readPositions(positions starlark.Value) error {
	if positions == starlark.None {
		l.positions = sync.OnceValue(func() []graph.Point { return l.routes.Layout() })
		return nil
	}
	points, given := make([]graph.Point, len(l.names)), make([]bool, len(l.names))
	l.positions = func() []graph.Point { return points }
	err := eachEntry("positions", positions, func(name starlark.String, at starlark.Value) error {
		place, err := l.cell(name)
		if err != nil {
			return err
		}
		if pair := several(at); len(pair) == 2 {
			x, okX := starlark.AsFloat(pair[0])
			y, okY := starlark.AsFloat(pair[1])
			points[place], given[place] = graph.Point{X: x, Y: y}, okX && okY && math.Abs(x)+math.Abs(y) < furthestPosition
		}
		if !given[place] {
			return fmt.Errorf("a position is two numbers, (x, y), not %s", value.Brief(at))
		}
		return nil
	})
	for place := range given {
		if err == nil && !given[place] {
			err = fmt.Errorf("positions lacks %s: give every place a position, or none", l.names[place])
		}
	}
	return err
}
