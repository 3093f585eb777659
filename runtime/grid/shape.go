package grid

import "math"

// A Shape is how cells tile the board.
type Shape int

const (
	Squares4    Shape = iota // squares whose neighbours share a side
	Squares8                 // squares whose neighbours share a side or a corner
	FlatHexes                // flat on top; every second column is half a hex lower
	PointyHexes              // pointed on top; every second row is half a hex to the right
)

// IsHex reports whether the cells are hexes.
func (s Shape) IsHex() bool { return s == FlatHexes || s == PointyHexes }

// A point is on a lattice, stretched so that all centres and corners have
// whole coordinates. That makes tests of sight exact. North is positive y.
type point struct{ x, y int }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

// cross is positive if q is to the left of p.
func (p point) cross(q point) int { return p.x*q.y - p.y*q.x }

type tiling struct {
	offsets    [compassPoints]point // to the next centre; zero if there is no such direction
	neighbours []Direction          // clockwise
	sides      []Direction          // clockwise
	corners    []point              // where each side begins
	unitX      float64              // the true size of the lattice
	unitY      float64
}

func (t *tiling) toScale(p point) (x, y float64) {
	return float64(float64(p.x) * t.unitX), float64(float64(p.y) * t.unitY)
}

var (
	squareSides = []Direction{North, East, South, West}
	flatSides   = []Direction{North, NorthEast, SouthEast, South, SouthWest, NorthWest}
	pointySides = []Direction{NorthEast, East, SouthEast, SouthWest, West, NorthWest}
)

var tilings = [...]tiling{
	Squares4: squareTiling(squareSides),
	Squares8: squareTiling([]Direction{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}),
	FlatHexes: {
		offsets:    [...]point{{0, 2}, {3, 1}, {}, {3, -1}, {0, -2}, {-3, -1}, {}, {-3, 1}},
		neighbours: flatSides, sides: flatSides,
		corners: []point{{-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}, {-2, 0}},
		unitX:   math.Sqrt(3) / 6, unitY: 0.5,
	},
	PointyHexes: {
		offsets:    [...]point{{}, {1, 3}, {2, 0}, {1, -3}, {}, {-1, -3}, {-2, 0}, {-1, 3}},
		neighbours: pointySides, sides: pointySides,
		corners: []point{{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}},
		unitX:   0.5, unitY: math.Sqrt(3) / 6,
	},
}

func squareTiling(neighbours []Direction) tiling {
	return tiling{
		offsets:    [...]point{{0, 2}, {2, 2}, {2, 0}, {2, -2}, {0, -2}, {-2, -2}, {-2, 0}, {-2, 2}},
		neighbours: neighbours, sides: squareSides,
		corners: []point{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}},
		unitX:   0.5, unitY: 0.5,
	}
}

func (s Shape) centre(column, row int) point {
	switch s {
	case FlatHexes:
		return point{3 * column, -2*row - column&1}
	case PointyHexes:
		return point{2*column + row&1, -3 * row}
	}
	return point{2 * column, 2 * row}
}

func (s Shape) locate(centre point) (column, row int) {
	switch s {
	case FlatHexes:
		return centre.x / 3, -centre.y >> 1
	case PointyHexes:
		return centre.x >> 1, -centre.y / 3
	}
	return centre.x / 2, centre.y / 2
}

// distance counts the steps that make up an offset between centres.
func (s Shape) distance(offset point) int {
	x, y := abs(offset.x), abs(offset.y)
	switch s {
	case Squares4:
		return (x + y) / 2
	case Squares8:
		return max(x, y) / 2
	case FlatHexes:
		return x/3 + max(0, y-x/3)/2
	}
	return y/3 + max(0, x-y/3)/2
}

func abs(n int) int { return max(n, -n) }
