package search

import "playlark/runtime/seat"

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

// prove carries the result of a playout back up its path, for as long as it was inevitable.
func (p *player) prove() {
	if p.uncertain || p.result == nil || p.result.Scores != nil {
		return
	}
	found := proof{true, p.result.Winners, p.result.Draw}
	for i := len(p.path) - 1; i >= 0 && p.path[i].sure; i-- {
		v := p.path[i]
		if v.edge.proof = found; v.node.best == nil {
			v.node.best = p.provenBest(v)
		}
		if v.node.best == nil {
			return
		}
		found = v.node.best.proof
	}
}

// provenBest returns the best answer of a node, if that is now known. Among
// equals it takes the one that has done best, as the others may go wrong.
func (p *player) provenBest(v visit) (best *edge) {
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
func (p *player) doubt() {
	if len(p.path) > 0 {
		p.path[len(p.path)-1].sure = false
	}
}
