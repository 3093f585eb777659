package grid

import (
	"slices"

	"playlark/runtime/graph"
)

// A lead is a pose yet to be left. No way through it gets to the goal for less than bound.
type lead struct {
	bound  graph.Cost
	effort effort
	gap    int32 // the steps that it is short of the goal
	pose   pose
}

func (a lead) before(b lead) bool {
	return a.bound < b.bound || a.bound == b.bound && a.effort < b.effort
}

// Path returns the steps of a cheapest way to within a distance of a goal or,
// if there is no way, as near to it as can be. Of ways that cost the same it
// takes one with the fewest turns. The steps end where the mover's points do.
func (s *FacingSearch) Path(g *Grid, m Mover, goal, within int) []Arrival {
	s.goal, s.within, s.leads = goal, within, s.leads[:0]
	first := s.start(g, m)
	for at := s.nearest(first); at != first; at = s.marks[at].previous {
		if mark := s.marks[at]; mark.previous.cell() != at.cell() && mark.cost <= m.Points {
			s.arrivals = append(s.arrivals, s.arrival(at))
		}
	}
	slices.Reverse(s.arrivals)
	return s.arrivals
}

// nearest is the A* search. Of the poses with one gap, the cheapest is left first.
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
		if next.gap < best.gap {
			best = next
		}
		s.leave(next.pose, graph.Unlimited)
	}
	return best.pose
}

func (s *FacingSearch) leadTo(p pose) lead {
	mark, gap := &s.marks[p], max(0, s.grid.Distance(p.cell(), s.goal)-s.within)
	return lead{mark.cost + s.least*graph.Cost(gap), mark.effort, int32(gap), p}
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
