package grid_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"playlark/runtime/graph"
	"playlark/runtime/grid"
)

// priceOfStep says what the rules charge for a step in a direction.
func priceOfStep(shape grid.Shape, m grid.Mover, facing, way grid.Direction) graph.Cost {
	switch turns, _ := shape.Turning(facing, way); {
	case way == facing:
		return m.Forward
	case way == facing.Opposite():
		return m.Back
	case shape == grid.Squares8 && max(turns, -turns) != 2:
		return graph.Barred
	}
	return m.Aside
}

// everyWay tries each step and turn until nothing gets cheaper, and returns the least cost of each cell.
func everyWay(g *grid.Grid, m grid.Mover) map[int]graph.Cost {
	poses, cells := map[grid.Arrival]graph.Cost{}, map[int]graph.Cost{}
	var try func(cell int, facing grid.Direction, spent, price graph.Cost)
	try = func(cell int, facing grid.Direction, spent, price graph.Cost) {
		at := grid.Arrival{Cell: cell, Facing: facing}
		if old, seen := poses[at]; price == graph.Barred || spent+price > m.Points || seen && old <= spent+price {
			return
		}
		spent += price
		poses[at] = spent
		if old, seen := cells[cell]; !seen || spent < old {
			cells[cell] = spent
		}
		try(cell, g.Shape().Turn(facing, 1), spent, m.Turn)
		try(cell, g.Shape().Turn(facing, -1), spent, m.Turn)
		for _, way := range g.Shape().Directions() {
			if to := g.Next(cell, way); to != grid.Off && !m.Blocked(to) {
				try(to, facing, spent, priceOfStep(g.Shape(), m, facing, way))
			}
		}
	}
	try(m.Cell, m.Facing, 0, 0)
	return cells
}

func randomMover(t *testing.T, r *rand.Rand) (*grid.Grid, grid.Mover) {
	shape := grid.Shape(r.IntN(4))
	g, err := grid.New(shape, 2+r.IntN(4), 2+r.IntN(4), nil)
	if err != nil {
		t.Fatal(err)
	}
	cost := func() graph.Cost {
		return []graph.Cost{graph.Barred, graph.One / 3, graph.One / 2, graph.One, graph.One, 2 * graph.One, 3 * graph.One}[r.IntN(7)]
	}
	walls := r.Perm(g.Len())[:g.Len()/5]
	return g, grid.Mover{
		Cell: r.IntN(g.Len()), Facing: shape.Turn(shape.Directions()[0], r.IntN(8)), Points: graph.Cost(r.IntN(8)) * graph.One,
		Forward: cost(), Aside: cost(), Back: cost(), Turn: []graph.Cost{0, cost(), cost()}[r.IntN(3)],
		Blocked: func(cell int) bool { return slices.Contains(walls, cell) },
	}
}

func TestFacingReachAgreesWithTryingEveryWay(t *testing.T) {
	var search grid.FacingSearch
	for seed := range uint64(500) {
		g, m := randomMover(t, rand.New(rand.NewPCG(seed, 0)))
		reached := everyWay(g, m)
		delete(reached, m.Cell)
		if got, want := search.Reach(g, m), slices.Sorted(maps.Keys(reached)); !slices.Equal(got, want) {
			t.Fatalf("seed %d: reached %v, want %v", seed, got, want)
		}
	}
}

func TestFacingPathIsLegalAndEndsNearestForLeast(t *testing.T) {
	var search grid.FacingSearch
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		g, m := randomMover(t, r)
		goal, within := r.IntN(g.Len()), r.IntN(3)
		short := slices.Clone(search.Path(g, m, goal, within))
		points := m.Points
		m.Points = 1000 * graph.One
		whole := search.Path(g, m, goal, within)
		if want := slices.DeleteFunc(slices.Clone(whole), func(a grid.Arrival) bool { return a.Cost > points }); !slices.Equal(short, want) {
			t.Fatalf("seed %d: the points allow %v, want %v", seed, short, want)
		}
		at := grid.Arrival{Cell: m.Cell, Facing: m.Facing}
		entered := map[int]bool{m.Cell: true}
		for _, next := range whole {
			if entered[next.Cell] {
				t.Fatalf("seed %d: cell %d is entered twice", seed, next.Cell)
			}
			entered[next.Cell] = true
			way, _ := g.Towards(at.Cell, next.Cell)
			turns, _ := g.Shape().Turning(at.Facing, next.Facing)
			step := priceOfStep(g.Shape(), m, next.Facing, way)
			if g.Next(at.Cell, way) != next.Cell || m.Blocked(next.Cell) || step == graph.Barred || turns != 0 && m.Turn == graph.Barred ||
				next.Cost != at.Cost+graph.Cost(max(turns, -turns))*m.Turn+step {
				t.Fatalf("seed %d: %+v cannot follow %+v", seed, next, at)
			}
			at = next
		}
		gap := func(cell int) int { return max(0, g.Distance(cell, goal)-within) }
		for cell, cost := range everyWay(g, m) {
			if gap(cell) < gap(at.Cell) || gap(cell) == gap(at.Cell) && cost < at.Cost {
				t.Fatalf("seed %d: ended at %+v, but cell %d costs %d", seed, at, cell, cost)
			}
		}
	}
}

func BenchmarkFacingSearch(b *testing.B) {
	g, _ := grid.New(grid.Squares8, 30, 20, nil)
	m := grid.Mover{Cell: g.Find("k10"), Facing: grid.North, Points: 5 * graph.One, Forward: graph.One, Aside: 2 * graph.One, Back: 2 * graph.One, Turn: graph.One}
	var search grid.FacingSearch
	b.Run("reach", func(b *testing.B) {
		for b.Loop() {
			search.Reach(g, m)
		}
	})
	b.Run("path", func(b *testing.B) {
		for b.Loop() {
			search.Path(g, m, g.Find("t12"), 1)
		}
	})
}
