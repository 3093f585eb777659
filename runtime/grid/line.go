package grid

import (
	"math"
	"slices"
)

// InARow returns the length of the longest straight run through a cell, in
// which every other cell is alike. On squares it may leave out diagonals.
func (g *Grid) InARow(cell int, diagonals bool, alike func(cell int) bool) int {
	longest := 1
	for d := North; d < South; d++ {
		if !diagonals && g.shape.isDiagonal(d) {
			continue
		}
		run := 1
		for _, way := range [...]Direction{d, d.Opposite()} {
			for at := g.Next(cell, way); at != Off && alike(at); at = g.Next(at, way) {
				run++
			}
		}
		longest = max(longest, run)
	}
	return longest
}

// Line returns the straightest of the shortest chains of neighbours between two
// cells, with both ends and without any holes. The line back has the same cells.
func (g *Grid) Line(from, to int) []int {
	if from > to {
		line := g.Line(to, from)
		slices.Reverse(line)
		return line
	}
	start, end := g.centres[from], g.centres[to]
	line := append(make([]int, 0, g.Distance(from, to)+1), from)
	for at := start; at != end; {
		at = g.straightest(start, at, end)
		if cell := g.cellAt(at); cell != Off {
			line = append(line, cell)
		}
	}
	return line
}

// straightest takes the step towards end that strays least from the true line.
func (g *Grid) straightest(start, at, end point) (best point) {
	left, least := g.shape.distance(end.minus(at)), math.MaxInt
	for _, d := range g.tiling.neighbours {
		next := at.plus(g.tiling.offsets[d])
		if g.shape.distance(end.minus(next)) >= left {
			continue
		}
		stray := 2 * abs(end.minus(start).cross(next.minus(start)))
		if g.cellAt(next) == Off {
			stray++ // a tie goes to the cell on the board
		}
		if stray < least {
			best, least = next, stray
		}
	}
	return best
}

// Sees reports whether the line between two centres crosses no cell that blocks.
// The two cells themselves never block, and nor do holes.
//
// A line along a side or through a corner is tried a hair to its left and a
// hair to its right. One of the two must be clear or, if strict, both. Either
// way, sight is mutual.
func (g *Grid) Sees(a, b int, strict bool, blocks func(cell int) bool) bool {
	if strict {
		return g.clear(a, b, 1, blocks) && g.clear(a, b, -1, blocks)
	}
	return g.clear(a, b, 1, blocks) || g.clear(a, b, -1, blocks)
}

// clear follows the line from cell to cell. A corner that is exactly on the
// line counts as on its left if lean is 1, and on its right if lean is -1.
func (g *Grid) clear(a, b, lean int, blocks func(cell int) bool) bool {
	along, corners := g.centres[b].minus(g.centres[a]), g.tiling.corners
	onLeft := func(p point) bool { return 2*along.cross(p)+lean > 0 }
	for at := (point{}); at != along; {
		side := 0
		for !onLeft(at.plus(corners[side])) || onLeft(at.plus(corners[(side+1)%len(corners)])) {
			side++
		}
		at = at.plus(g.tiling.offsets[g.tiling.sides[side]])
		if cell := g.cellAt(g.centres[a].plus(at)); cell != Off && cell != b && blocks(cell) {
			return false
		}
	}
	return true
}
