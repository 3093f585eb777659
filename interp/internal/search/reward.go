package search

import (
	"math"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/score"
)

// A reward is what one iteration, or the sum of many, was worth to a seat.
type reward struct {
	// merit is 1 for a win and 0 for a loss.
	merit float64
	// scored counts the iterations with scores, which add to margin and score.
	// The merit of the others is in unscored too.
	scored, margin, score, unscored float64
	// finished counts the iterations that reached the end, which add to won and drawn.
	finished, won, drawn float64
}

func (r *reward) add(more *reward) {
	r.merit += more.merit
	r.scored += more.scored
	r.margin += more.margin
	r.score += more.score
	r.unscored += more.unscored
	r.finished += more.finished
	r.won += more.won
	r.drawn += more.drawn
}

// A span is the least and the most that a figure has been.
type span struct{ least, most float64 }

var noSpan = span{math.Inf(1), math.Inf(-1)}

func (s *span) widen(x float64) { s.least, s.most = min(s.least, x), max(s.most, x) }
func (s span) varies() bool     { return s.most > s.least }

// A judge turns results into one seat's rewards, and those into worth from 0 to 1.
type judge struct {
	scoring         *score.Scoring
	latest          reward
	merits, margins span
	// valued is whether merit is on an evaluator's scale, and so is all that counts.
	valued bool
}

// judge values a result, which is nil for an iteration that was cut off. scores may be nil.
func (j *judge) judge(result *builtin.Result, scores []float64, seat, seats int) {
	r := reward{merit: 1 / float64(max(seats, 2))}
	if result != nil {
		r.finished = 1
		switch {
		case result.Draw:
			r.drawn = 1
		case !result.Winners.Has(seat):
			r.merit = 0
		case seats == 1 && scores != nil:
			r.won = 1 // a lone scorer always wins, which must not make stopping look better than going on
		default:
			r.won, r.merit = 1, 1
		}
	}
	j.merits.widen(r.merit)
	if scores == nil {
		r.unscored = r.merit
	} else {
		// Others' points count against a seat by half, so that points shared by all are still worth having.
		r.scored, r.score, r.margin = 1, scores[seat], scores[seat]
		for other, score := range scores {
			if other != seat {
				r.margin -= score / float64(2*(seats-1))
			}
		}
		if j.scoring.Lowest {
			r.margin = -r.margin
		}
		j.margins.widen(r.margin)
	}
	j.latest = r
}

// worth weighs winning and scoring alike, where the search has seen both vary.
// If the best score does not always win, it counts for little.
func (j *judge) worth(sum *reward, visits float64) float64 {
	if j.valued || !j.margins.varies() {
		return sum.merit / visits
	}
	// The conversion keeps the compiler from fusing two operations, as only some processors can.
	scaled := (sum.margin-float64(sum.scored*j.margins.least))/(j.margins.most-j.margins.least) + sum.unscored
	if !j.merits.varies() {
		return scaled / visits
	}
	if j.scoring.Unreliable {
		return (sum.merit + float64((scaled-sum.merit)/8)) / visits
	}
	return (sum.merit + scaled) / (2 * visits)
}
