// Package graph finds ways among places that are joined by steps.
//
// Places are numbered from 0. A [Graph] never changes, so goroutines may share
// one, each with a [Search] of its own. Results are the same on every processor.
package graph

import (
	"cmp"
	"math"
	"slices"
)

// A Cost is a number of movement points, in a unit so fine that halves, thirds
// and hundredths add up exactly.
type Cost int64

const (
	// One is one movement point. It divides by every number up to 16, and by 100.
	One Cost = 3_603_600
	// Barred is the cost of a step that may not be taken.
	Barred Cost = -1
	// Unlimited is more than any way can cost.
	Unlimited Cost = math.MaxInt64
)

// CostOf returns the cost nearest to a number of points.
func CostOf(points float64) Cost { return Cost(math.Round(points * float64(One))) }

// Points returns a cost as a number of points.
func (c Cost) Points() float64 { return float64(c) / float64(One) }

// A Step leads one way from a place to a neighbour.
type Step struct {
	From, To int
	Cost     Cost
	// Length settles ties: of equally cheap ways, a search takes the shortest.
	Length int
	// Features has a bit for each thing on the edge, such as a river or a
	// railway. What the bits mean is up to the caller.
	Features uint64
}

// A Graph is places and the steps between them.
type Graph struct {
	from [][]Step
}

// New returns a graph of so many places. It keeps steps, and reorders them.
func New(places int, steps []Step) *Graph {
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Compare(a.From, b.From) })
	g := &Graph{from: make([][]Step, places)}
	for len(steps) > 0 {
		n := 1
		for n < len(steps) && steps[n].From == steps[0].From {
			n++
		}
		g.from[steps[0].From], steps = steps[:n:n], steps[n:]
	}
	return g
}

// Len returns the number of places.
func (g *Graph) Len() int { return len(g.from) }

// From returns the steps out of a place, in the order given. Do not change them.
func (g *Graph) From(place int) []Step { return g.from[place] }

// Step returns the step from one place to another, if they are neighbours.
func (g *Graph) Step(from, to int) (Step, bool) {
	for _, step := range g.from[from] {
		if step.To == to {
			return step, true
		}
	}
	return Step{}, false
}
