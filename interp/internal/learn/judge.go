package learn

import (
	"math"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/learn/vector"
	"playlark/interp/internal/score"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

// An Aim is what a game's seats play for.
type Aim struct {
	// ForScore is whether the score is all that counts: in a game for one, or for
	// stakes that always add up to nothing. Otherwise it is winning.
	ForScore bool
	// Scale is the size of a usual final score. It is negative if low scores are good.
	Scale float32
}

// Utility puts how a seat did on the scale of a network's outlook, from 0 to 1.
func (a Aim) Utility(result *builtin.Result, seat, seats int) float32 {
	switch {
	case result == nil:
		return 0
	case a.ForScore && result.Scores != nil && a.Scale != 0:
		x := bounded(result.Scores[seat]) / a.Scale
		return 0.5 + x/(2*vector.Sqrt(4+float32(x*x)))
	case result.Winners.Has(seat):
		return 1
	case result.Draw:
		return 1 / float32(max(seats, 2))
	}
	return 0
}

// ScoreOf is the inverse of Utility, for a game that is played for its scores.
func (a Aim) ScoreOf(utility float64) float64 {
	y := max(-0.99, min(float64(2*utility)-1, 0.99))
	return float64(a.Scale) * 2 * y / math.Sqrt(1-float64(y*y))
}

func bounded(score float64) float32 {
	const largest = 1e12
	if math.IsNaN(score) {
		return 0
	}
	return float32(max(-largest, min(score, largest)))
}

// A Judge works out from finished games what the seats play for, and rewards their choices.
type Judge struct {
	Aim
	// Scoring reads a game's running scores.
	Scoring score.Scoring

	seats  []starlark.Value
	finder score.Finder
	rarity rarity
	// rivals are, for each seat, those who have ever done differently from it.
	rivals                  []seat.Set
	won, scored, unbalanced bool
	square, decisive        mean // of final margins; of games that somebody won and somebody lost
	choices                 mean // by one seat in a game
	ending                  mean // of the points that come after a seat's last choice
	// ahead and behind are the shares of the win that went to seats which led, or trailed, at the last choice.
	ahead, behind mean
	stalled       float32 // the highest that the share of games with no clear winner has been
	finalRoom     []float32
}

// A mean forgets slowly, as play changes.
type mean struct{ sum, weight float32 }

func (m *mean) add(x float32) { m.sum, m.weight = m.sum+x, m.weight+1 }
func (m *mean) fade()         { m.sum, m.weight = float32(0.9*m.sum), float32(0.9*m.weight) }
func (m *mean) value() float32 {
	if m.weight == 0 {
		return 0
	}
	return m.sum / m.weight
}

// NewJudge returns a judge that has seen no game.
func NewJudge(seats []string) *Judge {
	return &Judge{seats: value.Elements(value.Strings(seats)), rivals: make([]seat.Set, len(seats))}
}

func (j *Judge) study(episodes []*Episode) {
	j.square.fade()
	j.decisive.fade()
	j.choices.fade()
	j.ending.fade()
	j.ahead.fade()
	j.behind.fade()
	j.rarity.count(episodes)
	for _, e := range episodes {
		if e.Result != nil && e.G != nil {
			j.finder.Add(e.G, j.seats, e.Result)
			j.compare(e.Result)
		}
		if e.G = nil; !j.won {
			j.suspect(e.Running)
		}
	}
	j.Scoring = j.finder.Scoring()
	j.ForScore = j.scored && (len(j.seats) == 1 || !j.unbalanced && j.Contested())
	for _, e := range episodes {
		final := j.final(e)
		if last := len(e.choices) - 1; !j.ForScore && last >= 0 && e.choices[last].scored { // a prize at the end may dwarf all the points before
			final = e.standing[last*e.seats:]
		}
		if final != nil {
			for i := range j.seats {
				margin := j.margin(final, i, 1)
				j.square.add(float32(margin * margin))
				if lead := margin * j.Scale; e.decided() && lead > 0 {
					j.ahead.add(j.share(e.Result, i))
				} else if e.decided() && lead < 0 {
					j.behind.add(j.share(e.Result, i))
				}
			}
		}
		decisive := float32(0)
		if e.decided() && j.share(e.Result, 0) != j.par() {
			decisive = 1
		}
		j.decisive.add(decisive)
		j.choices.add(float32(len(e.choices)) / float32(e.seats))
	}
	j.stalled = max(j.stalled, 1-j.decisive.value())
	if j.Scale = vector.Sqrt(j.square.value()); j.Scoring.Lowest {
		j.Scale = -j.Scale
	}
}

// Contested reports whether any seat has a rival.
func (j *Judge) Contested() bool {
	return slices.ContainsFunc(j.rivals, func(rivals seat.Set) bool { return rivals != seat.Nobody })
}

// trust is how well the running scores tell who will win, from 0 to 1.
func (j *Judge) trust() float32 {
	ahead, behind := j.ahead.value(), j.behind.value()
	return vector.Sqrt(max(ahead-behind, 0) / (ahead + behind + 1e-6))
}

// compare learns who are rivals, and whether the scores are stakes.
func (j *Judge) compare(result *builtin.Result) {
	total := 0.0
	for _, own := range result.Scores {
		total, j.scored = total+own, j.scored || own != 0
	}
	if !j.won && result.Winners != seat.Nobody {
		j.won = true
		clear(j.rivals)
	}
	j.unbalanced = j.unbalanced || math.Abs(total) > 1e-6
	for a := range j.seats {
		for b := range j.seats {
			if result.Winners.Has(a) != result.Winners.Has(b) {
				j.rivals[a] |= seat.Only(b)
			}
		}
	}
}

// suspect takes seats whose running scores differ to be rivals, until a win shows otherwise.
func (j *Judge) suspect(running []float64) {
	for a := range running {
		for b := range running {
			if running[a] != running[b] {
				j.rivals[a] |= seat.Only(b)
			}
		}
	}
}

// final returns the last scores of a game, or nil.
func (j *Judge) final(e *Episode) []float32 {
	scores := e.Running
	if e.Result != nil && e.Result.Scores != nil {
		scores = e.Result.Scores
	}
	if scores == nil {
		return nil
	}
	j.finalRoom = j.finalRoom[:0]
	for _, s := range scores {
		j.finalRoom = append(j.finalRoom, bounded(s))
	}
	return j.finalRoom
}

// margin is how far a seat is ahead of its rivals, whose scores count by rivalry.
func (j *Judge) margin(scores []float32, own int, rivalry float32) float32 {
	var sum, rivals float32
	for i, s := range scores {
		if j.rivals[own].Has(i) {
			sum, rivals = sum+s, rivals+1
		}
	}
	if rivals == 0 || j.ForScore {
		return scores[own]
	}
	return scores[own] - rivalry*sum/rivals
}

// sides counts the teams among some seats.
func (j *Judge) sides(seats seat.Set) (n float32) {
	for i := range j.seats {
		if seats.Has(i) {
			n, seats = n+1, seats&j.rivals[i]
		}
	}
	return n
}

// duel reports whether two sides play to win.
func (j *Judge) duel() bool { return !j.ForScore && j.sides(seat.Everyone) <= 2 }

// aimless says from 0 to 1 how far the seats need novelty to show them the way. Where one of two sides
// always wins, even by chance, they need none, and it only adds noise.
func (j *Judge) aimless() float32 {
	if !j.duel() {
		return 1
	}
	return (j.stalled + (1 - j.decisive.value())) / 2
}

func (j *Judge) par() float32 { return 1 / max(j.sides(seat.Everyone), 2) }

// contempt is what a draw keeps of its fair worth. At its full worth, two bots may agree to do nothing.
const contempt = 0.6

// share is a seat's part of the win. Rivals split it, or they would learn to tie; team-mates do not.
func (j *Judge) share(result *builtin.Result, own int) float32 {
	switch {
	case result == nil:
		return 0
	case result.Winners.Has(own):
		return 1 / j.sides(result.Winners)
	case result.Draw:
		return float32(contempt * j.par())
	}
	return 0
}
