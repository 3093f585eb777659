package sim

import (
	"cmp"
	"math"
	"slices"
)

// finestSquare is the side of the squares that points are first counted in.
const finestSquare = 1.0 / 16

// A pointTally counts points in the finest squares of which it needs few enough.
// That size depends on the points, and not on their order.
type pointTally struct {
	Doublings int
	Counts    map[int64]int64 // by square
}

func square(column, row int32) int64            { return int64(column)<<32 | int64(uint32(row)) }
func columnAndRow(at int64) (column, row int32) { return int32(at >> 32), int32(at) }

func (p *pointTally) put(x, y float64) {
	along := func(v float64) int32 {
		return int32(max(math.MinInt32, min(math.Floor(v/finestSquare), math.MaxInt32)))
	}
	p.count(square(along(x), along(y)), 0, 1)
	p.coarsen(0)
}

// count adds to a square of a size no greater than p's own.
func (p *pointTally) count(at int64, doublings int, n int64) {
	if p.Counts == nil {
		p.Counts = map[int64]int64{}
	}
	column, row := columnAndRow(at)
	shift := p.Doublings - doublings
	p.Counts[square(column>>shift, row>>shift)] += n
}

func (p *pointTally) coarsen(atLeast int) {
	for p.Doublings < atLeast || len(p.Counts) > mostPoints {
		fine := *p
		*p = pointTally{Doublings: fine.Doublings + 1}
		for at, n := range fine.Counts {
			p.count(at, fine.Doublings, n)
		}
	}
}

func (p *pointTally) add(o *pointTally) {
	p.coarsen(o.Doublings)
	for at, n := range o.Counts {
		p.count(at, o.Doublings, n)
	}
	p.coarsen(0)
}

func (p *pointTally) points() []Point {
	points, side := []Point{}, math.Ldexp(finestSquare, p.Doublings)
	for at, n := range p.Counts {
		column, row := columnAndRow(at)
		points = append(points, Point{(float64(column) + 0.5) * side, (float64(row) + 0.5) * side, n})
	}
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	return points
}
