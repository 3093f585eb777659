package search

import (
	"math"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
)

// A reward is what one playout, or the sum of many, was worth to a seat.
type reward struct {
	// merit is 1 for a win and 0 for a loss.
	merit float64
	// scored counts the playouts with scores, which add to margin and score.
	// The merit of the others is in unscored too.
	scored, margin, score, unscored float64
	// finished counts the playouts that reached the end, which add to won and drawn.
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
	*compass
	latest          reward
	merits, margins span
}

// judge values a result, which is nil for a playout that was cut off. scores may be nil.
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
		if j.lowest {
			r.margin = -r.margin
		}
		j.margins.widen(r.margin)
	}
	j.latest = r
}

// worth weighs winning and scoring alike, where the search has seen both vary.
// If the best score does not always win, it counts for little.
func (j *judge) worth(sum *reward, visits float64) float64 {
	if !j.margins.varies() {
		return sum.merit / visits
	}
	// The conversion keeps the compiler from fusing two operations, as only some processors can.
	scoring := (sum.margin-float64(sum.scored*j.margins.least))/(j.margins.most-j.margins.least) + sum.unscored
	if !j.merits.varies() {
		return scoring / visits
	}
	if j.unreliable {
		return (sum.merit + float64((scoring-sum.merit)/8)) / visits
	}
	return (sum.merit + scoring) / (2 * visits)
}

var scoreNames = []string{"score", "scores", "points", "vp", "victory_points"}

// runningScores reads scores from a game that is not over, or returns nil if g has none.
func runningScores(g *value.Record, seats []starlark.Value) []float64 {
	for _, name := range scoreNames {
		if score, ok := number(g.Field(name)); ok && len(seats) == 1 {
			return []float64{score}
		}
		if scores := bySeat(g.Field(name), seats, number); scores != nil {
			return scores
		}
	}
	for _, name := range g.AttrNames() {
		if scores := bySeat(g.Field(name), seats, scoreField); scores != nil {
			return scores
		}
	}
	return nil
}

func number(v starlark.Value) (float64, bool) {
	f, ok := starlark.AsFloat(v)
	return f, ok && !math.IsNaN(f) && !math.IsInf(f, 0)
}

func scoreField(v starlark.Value) (float64, bool) {
	if r, ok := v.(*value.Record); ok {
		for _, name := range scoreNames {
			if score, ok := number(r.Field(name)); ok {
				return score, true
			}
		}
	}
	return 0, false
}

func bySeat(v starlark.Value, seats []starlark.Value, read func(starlark.Value) (float64, bool)) []float64 {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return nil
	}
	scores := make([]float64, len(seats))
	for i, seat := range seats {
		entry, _, _ := dict.Get(seat)
		if scores[i], ok = read(entry); !ok {
			return nil
		}
	}
	return scores
}
