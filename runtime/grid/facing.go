package grid

import (
	"slices"

	"playlark/runtime/graph"
)

// A Mover is a piece that faces one of its neighbours, and pays to step and to turn.
type Mover struct {
	Cell   int
	Facing Direction
	Points graph.Cost

	// Each of these costs may be [graph.Barred]. A step keeps the facing. Aside
	// is at right angles on squares, and any of the four other ways on hexes.
	// A turn is from one neighbour to the next.
	Forward, Aside, Back, Turn graph.Cost

	// Blocked, if not nil, reports cells that cannot be entered.
	Blocked func(cell int) bool
}

// An Arrival is where a mover stands after a step, and what it has paid in all.
type Arrival struct {
	Cell   int
	Facing Direction
	Cost   graph.Cost
}

// A FacingSearch finds a mover's cheapest ways. The zero value is ready, and
// one that is used again allocates nothing. A result holds until the next search.
type FacingSearch struct {
	grid    *Grid
	mover   Mover
	ways    []Direction // clockwise; a pose faces an index into these
	strides []stride
	least   graph.Cost // of any stride

	run      uint64
	marks    []poseMark // by pose
	bettered []pose     // by leave, and not yet left themselves
	arrivals []Arrival

	cheapest []cellMark // by cell, for Reach
	cells    []int

	goal, within int // for Path
	leads        []lead
}

// A stride is a kind of step: how many turns clockwise of the facing it goes.
type stride struct {
	off  int
	cost graph.Cost
}

// A pose is a cell and a facing.
type pose uint32

func poseOf(cell, way int) pose { return pose(cell*compassPoints + way) }
func (p pose) cell() int        { return int(p / compassPoints) }
func (p pose) way() int         { return int(p % compassPoints) }

// Effort parts ways that cost the same: by their turns, and then by their steps.
type effort int64

const oneStep, oneTurn effort = 1, 1 << 32

// A poseMark is the best way to a pose so far. It is stale unless run is current.
type poseMark struct {
	run      uint64
	cost     graph.Cost
	effort   effort
	previous pose
}

// A cellMark is a cell's cheapest pose so far. It is stale unless run is current.
type cellMark struct {
	run  uint64
	pose pose
}

// Reach returns the cheapest arrival on each cell that a mover can get to, its
// own among them, in the order of the cells.
func (s *FacingSearch) Reach(g *Grid, m Mover) []Arrival {
	s.start(g, m)
	s.cells = s.cells[:0]
	// Poses are taken as they come. On the few points of a move that beats keeping
	// them in order, though one may have to be left twice.
	for i := 0; i < len(s.bettered); i++ {
		at := s.bettered[i]
		if best := &s.cheapest[at.cell()]; best.run != s.run {
			*best = cellMark{s.run, at}
			s.cells = append(s.cells, at.cell())
		} else if s.marks[at].cost < s.marks[best.pose].cost {
			best.pose = at
		}
		s.leave(at, m.Points)
	}
	slices.Sort(s.cells)
	for _, cell := range s.cells {
		s.arrivals = append(s.arrivals, s.arrival(s.cheapest[cell].pose))
	}
	return s.arrivals
}

func (s *FacingSearch) start(g *Grid, m Mover) pose {
	if len(s.cheapest) < g.Len() {
		s.marks, s.cheapest = make([]poseMark, g.Len()*compassPoints), make([]cellMark, g.Len())
	}
	s.run++
	s.grid, s.mover, s.ways = g, m, g.shape.Directions()
	s.bettered, s.arrivals, s.strides, s.least = s.bettered[:0], s.arrivals[:0], s.strides[:0], 0
	for off := range s.ways {
		if cost := m.stepCost(off, len(s.ways)); cost != graph.Barred {
			if len(s.strides) == 0 || cost < s.least {
				s.least = cost
			}
			s.strides = append(s.strides, stride{off, cost})
		}
	}
	first := poseOf(m.Cell, slices.Index(s.ways, m.Facing))
	s.offer(first, first, 0, 0)
	return first
}

// stepCost prices a step that is some turns off the facing, where a full circle has so many.
func (m *Mover) stepCost(off, circle int) graph.Cost {
	switch {
	case off == 0:
		return m.Forward
	case 2*off == circle:
		return m.Back
	case circle == compassPoints && off%2 == 1:
		return graph.Barred
	}
	return m.Aside
}

// leave offers each step and turn from a pose that keeps within a limit.
func (s *FacingSearch) leave(from pose, limit graph.Cost) {
	here, m := &s.marks[from], &s.mover
	left := limit - here.cost
	if left < s.least {
		return
	}
	for _, step := range s.strides {
		if step.cost > left {
			continue
		}
		to := s.grid.Next(from.cell(), s.ways[s.turned(from, step.off)])
		if to != Off && (m.Blocked == nil || !m.Blocked(to)) {
			s.offer(from, poseOf(to, from.way()), here.cost+step.cost, here.effort+oneStep)
		}
	}
	// A turn is of use only if a step can follow it.
	if m.Turn != graph.Barred && m.Turn+s.least <= left {
		for _, off := range [...]int{1, len(s.ways) - 1} {
			s.offer(from, poseOf(from.cell(), s.turned(from, off)), here.cost+m.Turn, here.effort+oneTurn)
		}
	}
}

func (s *FacingSearch) turned(p pose, off int) int {
	way := p.way() + off
	if way >= len(s.ways) {
		way -= len(s.ways)
	}
	return way
}

func (s *FacingSearch) offer(from, to pose, cost graph.Cost, effort effort) {
	if old := &s.marks[to]; old.run != s.run || cost < old.cost || cost == old.cost && effort < old.effort {
		*old = poseMark{s.run, cost, effort, from}
		s.bettered = append(s.bettered, to)
	}
}

func (s *FacingSearch) arrival(p pose) Arrival {
	return Arrival{Cell: p.cell(), Facing: s.ways[p.way()], Cost: s.marks[p].cost}
}
