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

	// Each of these costs may be [graph.Barred]. A step keeps the facing, and is
	// never free. Aside is at right angles on squares, and any of the four other
	// ways on hexes. A turn is from one neighbour to the next.
	Forward, Aside, Back, Turn graph.Cost

	// Blocked, if not nil, reports cells that cannot be entered.
	Blocked func(cell int) bool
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

	// For Reach.
	entered []uint64 // by cell, the last run that got there
	cells   []int

	// For Path.
	goal, within int
	swerve       graph.Cost
	arrivals     []Arrival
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

// A poseMark is the best way to a pose so far. It is stale unless run is current.
type poseMark struct {
	run      uint64
	cost     graph.Cost
	turns    int32 // which part ways that cost the same
	previous pose
}

// Reach returns the other cells that a mover can get to, in order.
func (s *FacingSearch) Reach(g *Grid, m Mover) []int {
	s.start(g, m)
	s.cells, s.entered[m.Cell] = s.cells[:0], s.run
	// Poses are taken as they come. On the few points of a move that beats keeping
	// them in order, though one may have to be left twice.
	for i := 0; i < len(s.bettered); i++ {
		at := s.bettered[i]
		if s.entered[at.cell()] != s.run {
			s.entered[at.cell()] = s.run
			s.cells = append(s.cells, at.cell())
		}
		s.leave(at, m.Points)
	}
	slices.Sort(s.cells)
	return s.cells
}

func (s *FacingSearch) start(g *Grid, m Mover) pose {
	if len(s.entered) < g.Len() {
		s.marks, s.entered = make([]poseMark, g.Len()*compassPoints), make([]uint64, g.Len())
	}
	s.run++
	s.grid, s.mover, s.ways = g, m, g.shape.Directions()
	s.bettered, s.strides, s.least = s.bettered[:0], s.strides[:0], 0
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
			s.offer(from, poseOf(to, from.way()), here.cost+step.cost, here.turns)
		}
	}
	// A turn is of use only if a step can follow it.
	if m.Turn != graph.Barred && m.Turn+s.least <= left {
		for _, off := range [...]int{1, len(s.ways) - 1} {
			s.offer(from, poseOf(from.cell(), s.turned(from, off)), here.cost+m.Turn, here.turns+1)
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

func (s *FacingSearch) offer(from, to pose, cost graph.Cost, turns int32) {
	if old := &s.marks[to]; old.run != s.run || cost < old.cost || cost == old.cost && turns < old.turns {
		*old = poseMark{s.run, cost, turns, from}
		s.bettered = append(s.bettered, to)
	}
}
