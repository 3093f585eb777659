package grid

import (
	"math"
	"slices"
)

// A Direction is a point of the compass. Squares have all eight, even if only
// four lead to neighbours. Hexes have six.
type Direction int

const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	compassPoints = 8
)

var directionNames = [compassPoints]string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}

// String returns a name such as "ne".
func (d Direction) String() string { return directionNames[d] }

// Opposite returns the direction back.
func (d Direction) Opposite() Direction { return (d + compassPoints/2) % compassPoints }

// ParseDirection reads a name such as "ne".
func ParseDirection(name string) (Direction, bool) {
	i := slices.Index(directionNames[:], name)
	return Direction(i), i >= 0
}

// Has reports whether a line of cells runs in a direction.
func (s Shape) Has(d Direction) bool { return tilings[s].offsets[d] != point{} }

// isDiagonal reports whether a direction leaves a square by its corner.
func (s Shape) isDiagonal(d Direction) bool { return !s.IsHex() && d%2 == 1 }

// Directions returns the directions of a cell's neighbours, clockwise. Do not change them.
func (s Shape) Directions() []Direction { return tilings[s].neighbours }

// Turn turns a direction clockwise, by steps from one neighbour to the next.
func (s Shape) Turn(d Direction, steps int) Direction {
	if s == Squares4 { // which also turns diagonals by right angles
		return Direction(modulo(int(d)+2*steps, compassPoints))
	}
	all := s.Directions()
	return all[modulo(slices.Index(all, d)+steps, len(all))]
}

// Turning returns the fewest steps that turn one direction into another:
// positive for clockwise, or for an about-turn. It fails if there are none.
func (s Shape) Turning(from, to Direction) (steps int, ok bool) {
	half := len(s.Directions()) / 2
	for steps := 1 - half; steps <= half; steps++ {
		if s.Turn(from, steps) == to {
			return steps, true
		}
	}
	return 0, false
}

func modulo(n, m int) int { return (n%m + m) % m }

// hair, in degrees, is far above the rounding of any processor, and far below
// the angle between any two lines of cells. So exact ties are found as such.
const hair = 1e-9

// bearing returns the degrees clockwise from a direction to an offset, from -180 to 180.
func (g *Grid) bearing(d Direction, offset point) float64 {
	fx, fy := g.tiling.toScale(g.tiling.offsets[d])
	x, y := g.tiling.toScale(offset)
	return math.Atan2(fy*x-fx*y, fx*x+fy*y) * 180 / math.Pi
}

// Towards returns the direction of the neighbour that points most nearly from
// one cell to another. Of two as near it takes the clockwise one. It fails if
// the cells are the same.
func (g *Grid) Towards(from, to int) (Direction, bool) {
	all := g.tiling.neighbours
	degrees := g.bearing(all[0], g.centres[to].minus(g.centres[from])) + hair
	steps := int(math.Round(degrees * float64(len(all)) / 360))
	return all[modulo(steps, len(all))], from != to
}

// An Arc is a wedge of cells, such as a field of fire.
type Arc struct {
	From    int // the cell at its point, which is not in it
	Facing  Direction
	Range   int
	Degrees float64 // the whole width
}

// InArc reports whether a cell is in range, with its centre inside an arc or on its border.
func (g *Grid) InArc(arc Arc, cell int) bool {
	return cell != arc.From && g.Distance(arc.From, cell) <= arc.Range &&
		math.Abs(g.bearing(arc.Facing, g.centres[cell].minus(g.centres[arc.From]))) <= arc.Degrees/2+hair
}
