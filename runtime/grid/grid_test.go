package grid_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/graph"
	"playlark/runtime/grid"
)

var shapes = []grid.Shape{grid.Squares4, grid.Squares8, grid.FlatHexes, grid.PointyHexes}

func drawGrid(t *rapid.T) (g *grid.Grid, cell *rapid.Generator[int]) {
	side := rapid.IntRange(1, 9)
	g, err := grid.New(rapid.SampledFrom(shapes).Draw(t, "shape"), side.Draw(t, "columns"), side.Draw(t, "rows"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return g, rapid.IntRange(0, g.Len()-1)
}

func apart(a, b graph.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// stepsFrom counts steps, where neighbours are the cells that are drawn touching.
func stepsFrom(g *grid.Grid, start int) map[int]int {
	touching := 1.01
	if g.Shape() == grid.Squares8 {
		touching = 1.42
	}
	steps := map[int]int{start: 0}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for cell := range g.Len() {
			if _, seen := steps[cell]; !seen && apart(g.Position(queue[0]), g.Position(cell)) < touching {
				steps[cell], queue = steps[queue[0]]+1, append(queue, cell)
			}
		}
	}
	return steps
}

func TestDistancesRingsAndPathsAgreeWithCountingSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, cell := drawGrid(t)
		start, radius := cell.Draw(t, "start"), rapid.IntRange(0, 6).Draw(t, "radius")
		steps := stepsFrom(g, start)
		var search graph.Search
		search.Run(graph.New(g.Len(), g.Steps()), []int{start}, graph.Rules{Limit: graph.Unlimited})
		var ring []int
		for c := range g.Len() {
			if g.Distance(start, c) != steps[c] || len(search.Path(c)) != steps[c] {
				t.Fatalf("to %s: distance %d, path %v, want %d steps", g.Name(c), g.Distance(start, c), search.Path(c), steps[c])
			}
			if steps[c] == radius {
				ring = append(ring, c)
			}
		}
		if got := g.Around(nil, start, radius, radius); !slices.Equal(got, ring) {
			t.Fatalf("ring %v, want %v", got, ring)
		}
	})
}

func TestDirectionsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, cell := drawGrid(t)
		start, shape := cell.Draw(t, "start"), g.Shape()
		for _, d := range shape.Directions() {
			if shape.Turn(d, len(shape.Directions())/2) != d.Opposite() {
				t.Fatalf("half a turn from %v is not its opposite", d)
			}
			for n, at := 1, g.Next(start, d); at != grid.Off; n, at = n+1, g.Next(at, d) {
				towards, _ := g.Towards(start, at)
				if towards != d || g.Jump(start, d, n) != at || g.Jump(at, d.Opposite(), n) != start {
					t.Fatalf("%s is %d to the %v, but seems to the %v", g.Name(at), n, d, towards)
				}
			}
		}
	})
}

func TestEveryNameIsFoundAgain(t *testing.T) {
	for _, shape := range shapes {
		for _, columns := range []int{9, 99, 999} {
			g, _ := grid.New(shape, columns, 11, nil)
			for cell := range g.Len() {
				if g.Find(g.Name(cell)) != cell {
					t.Fatalf("%s is not found", g.Name(cell))
				}
			}
			for _, name := range []string{"", "a", "1", "a0", "a01", "A1", "a12", "a1x", "0000", "0112", "01-1", "zzzz1"} {
				if g.Find(name) != grid.Off {
					t.Errorf("%q is found", name)
				}
			}
		}
	}
}
