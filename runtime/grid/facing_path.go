package grid

import (
	"slices"

	"playlark/runtime/graph"
)

// An Arrival is where a mover stands after a step, and what it has paid in all.
type Arrival struct {
	Cell   int
	Facing Direction
	Cost   graph.Cost
}

// A lead is a pose yet to be left. No way through it gets to the goal for less than bound.
type lead struct {
	bound graph.Cost
	turns int32
	gap   int32 // the steps that it is short of the goal
	pose  pose
}

func (a lead) before(b lead) bool {
	return a.bound < b.bound || a.bound == b.bound && a.turns < b.turns
}

// Path returns the steps of a cheapest way to within a distance of a goal or,
// if there is no way, as near to it as can be. Of ways that cost the same it
// takes one with the fewest turns. The steps end where the mover's points do.
func (s *FacingSearch) Path(g *Grid, m Mover, goal, within int) []Arrival {
	s.goal, s.within, s.leads, s.arrivals = goal, within, s.leads[:0], s.arrivals[:0]
	first := s.start(g, m)
	s.swerve = s.leastSwerve()
	for at := s.nearest(first); at != first; at = s.marks[at].previous {
		if mark := s.marks[at]; mark.previous.cell() != at.cell() && mark.cost <= m.Points {
			s.arrivals = append(s.arrivals, Arrival{at.cell(), s.ways[at.way()], mark.cost})
		}
	}
	slices.Reverse(s.arrivals)
	return s.arrivals
}

// nearest is the A* search. It ends at the goal, or when there is nowhere else to go.
func (s *FacingSearch) nearest(first pose) pose {
	best := s.leadTo(first)
	for best.gap > 0 {
		for _, p := range s.bettered {
			s.queue(s.leadTo(p))
		}
		s.bettered = s.bettered[:0]
		if len(s.leads) == 0 {
			break
		}
		next := s.leads[len(s.leads)-1]
		s.leads = s.leads[:len(s.leads)-1]
		if next.gap < best.gap || next.gap == best.gap && s.marks[next.pose].cost < s.marks[best.pose].cost {
			best = next
		}
		s.leave(next.pose, graph.Unlimited)
	}
	return best.pose
}

func (s *FacingSearch) leadTo(p pose) lead {
	mark, gap := &s.marks[p], max(0, s.grid.Distance(p.cell(), s.goal)-s.within)
	bound := mark.cost + s.least*graph.Cost(gap)
	centre, ahead := s.grid.centres[p.cell()], s.grid.tiling.offsets[s.ways[p.way()]]
	if end := centre.plus(point{ahead.x * gap, ahead.y * gap}); s.grid.shape.distance(s.grid.centres[s.goal].minus(end)) > s.within {
		bound += s.swerve
	}
	return lead{bound, mark.turns, int32(gap), p}
}

// leastSwerve is the least that a way costs extra if going straight on would miss
// the goal: a turn, a step more, or a step that is not forward.
func (s *FacingSearch) leastSwerve() graph.Cost {
	extra := s.least
	if s.mover.Turn != graph.Barred {
		extra = min(extra, s.mover.Turn)
	}
	for _, step := range s.strides {
		if step.off != 0 {
			extra = min(extra, step.cost-s.least)
		}
	}
	return extra
}

// queue keeps the best lead last. New leads are among the best, so this beats a heap.
func (s *FacingSearch) queue(added lead) {
	at := len(s.leads)
	s.leads = append(s.leads, added)
	for ; at > 0 && s.leads[at-1].before(added); at-- {
		s.leads[at] = s.leads[at-1]
	}
	s.leads[at] = added
}
