package grid_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/graph"
	"playlark/runtime/grid"
)

func TestALineIsAShortStraightChainAndTheSameBothWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, cell := drawGrid(t)
		a := cell.Draw(t, "a")
		for b := range g.Len() {
			line, back := g.Line(a, b), g.Line(b, a)
			slices.Reverse(back)
			if !slices.Equal(line, back) || len(line) != g.Distance(a, b)+1 || line[0] != a || line[len(line)-1] != b {
				t.Fatalf("%d to %d is %v, and back %v", a, b, line, back)
			}
			p, q := g.Position(a), g.Position(b)
			for i, c := range line[1:] {
				at := g.Position(c)
				stray := math.Abs((q.X-p.X)*(at.Y-p.Y)-(q.Y-p.Y)*(at.X-p.X)) / apart(p, q)
				if g.Distance(line[i], c) != 1 || stray > math.Sqrt2/2+1e-9 {
					t.Fatalf("%v jumps or strays at %d", line, c)
				}
			}
		}
	})
}

// crosses clips the line from a to b, moved sideways, by each side of a cell.
func crosses(g *grid.Grid, a, b, cell int, sideways float64) bool {
	p, q, centre := g.Position(a), g.Position(b), g.Position(cell)
	along := graph.Point{X: q.X - p.X, Y: q.Y - p.Y}
	from := graph.Point{X: p.X - centre.X - along.Y*sideways, Y: p.Y - centre.Y + along.X*sideways}
	first, every := 0.0, 90.0
	if g.Shape().IsHex() {
		every = 60
	}
	if g.Shape() == grid.FlatHexes {
		first = 30
	}
	enters, leaves := 0.0, 1.0
	for degrees := first; degrees < 360; degrees += every {
		y, x := math.Sincos(degrees * math.Pi / 180)
		room, speed := 0.5-from.X*x-from.Y*y, along.X*x+along.Y*y
		switch {
		case speed > 1e-9:
			leaves = min(leaves, room/speed)
		case speed < -1e-9:
			enters = max(enters, room/speed)
		case room < 0:
			return false
		}
	}
	return enters < leaves
}

func TestSightIsMutualAndAgreesWithARuler(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, cell := drawGrid(t)
		a, walls := cell.Draw(t, "a"), rapid.SliceOfN(cell, 1, 12).Draw(t, "walls")
		blocks := func(c int) bool { return slices.Contains(walls, c) }
		for b := range g.Len() {
			open := func(sideways float64) bool {
				return !slices.ContainsFunc(walls, func(c int) bool { return c != a && c != b && crosses(g, a, b, c, sideways) })
			}
			for strict, want := range map[bool]bool{false: open(1e-6) || open(-1e-6), true: open(1e-6) && open(-1e-6)} {
				if there, back := g.Sees(a, b, strict, blocks), g.Sees(b, a, strict, blocks); there != want || back != want {
					t.Fatalf("%s to %s, strict %v: %v there and %v back, want %v", g.Name(a), g.Name(b), strict, there, back, want)
				}
			}
		}
	})
}
