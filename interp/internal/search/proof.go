package search

import (
	"slices"

	"playlark/runtime/seat"
)

// A proof is how the game must end after an answer, with best play. There are
// proofs only where no luck, secret or score lies between the answer and the end.
type proof struct {
	known   bool
	winners seat.Set
	draw    bool
}

const (
	lost = iota
	drawn
	won
)

func (p proof) standing(of int) int {
	switch {
	case p.winners.Has(of):
		return won
	case p.draw:
		return drawn
	}
	return lost
}

func (e *edge) loses(of int) bool { return e.proof.known && e.proof.standing(of) == lost }

// prove carries the result of an iteration back up its path, for as long as it was inevitable.
func (s *searcher) prove() {
	if s.uncertain || s.result == nil || s.result.Scores != nil {
		return
	}
	found := proof{true, s.result.Winners, s.result.Draw}
	for i := len(s.path) - 1; i >= 0 && s.path[i].sure; i-- {
		v := s.path[i]
		if v.edge.proof = found; v.node.best == nil {
			v.node.best = s.provenBest(v)
		}
		if v.node.best == nil {
			return
		}
		found = v.node.best.proof
	}
}

// provenBest returns the best answer of a node, if that is now known. Among
// equals it takes the one that has done best, as the others may go wrong.
func (s *searcher) provenBest(v visit) (best *edge) {
	if v.edge.proof.standing(v.seat) == won {
		return v.edge
	}
	if len(v.node.edges) != v.answers {
		return nil
	}
	most := -1.0
	for _, e := range v.node.edges {
		if !e.proof.known {
			return nil
		}
		if rank := float64(2*e.proof.standing(v.seat)) + e.sum.merit/e.visits; rank > most {
			best, most = e, rank
		}
	}
	return best
}

// doubt notes that luck, or an answer from outside the tree, has followed the last visit.
func (s *searcher) doubt() {
	if len(s.path) > 0 {
		s.path[len(s.path)-1].sure = false
	}
}

// proven returns the answer that a node need look no further than, or nil. With
// an evaluator the root goes on, as a hint gives the chance of every answer.
func (s *searcher) proven(n *node) *edge {
	if n.best != nil && n == &s.root && s.valuing && slices.ContainsFunc(n.edges, func(e *edge) bool { return !e.proof.known }) {
		return nil
	}
	return n.best
}
