package score

import (
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
)

// A Scoring says where a game's running scores are, and what scores have to do with winning.
type Scoring struct {
	// Place equalled the final scores in every game. It is zero if none did.
	Place Place
	// Lowest is whether the lowest final score wins.
	Lowest bool
	// Reversed is whether the scores found by name go the other way from the final ones.
	Reversed bool
	// Unreliable is whether a loser has been seen to do better than a winner.
	Unreliable bool
}

// Running returns each seat's running score, going the way that final scores
// go, or nil if g has none. A field with a name such as "score" comes before
// s.Place. It writes the scores in room, if they fit.
func (s *Scoring) Running(g *value.Record, seats []starlark.Value, room []float64) []float64 {
	scores := named(g, seats, room)
	if scores == nil && s.Place != (Place{}) {
		return s.Place.read(g, seats, room)
	}
	if s.Reversed {
		for i := range scores {
			scores[i] = -scores[i]
		}
	}
	return scores
}

// Check notes a result in which a loser did better than a winner.
func (s *Scoring) Check(result *builtin.Result) {
	above, below := compare(result, result.Scores)
	s.Unreliable = s.Unreliable || s.Lowest && above || !s.Lowest && below
}

// A Finder learns a [Scoring] from finished games. The zero value is ready to use.
type Finder struct {
	final, named poll
	places       []Place // those that have always equalled the final scores
	scored       bool
}

// Add learns from a game's last g and its result.
func (f *Finder) Add(g *value.Record, seats []starlark.Value, result *builtin.Result) {
	room := make([]float64, len(seats))
	f.final.add(result, result.Scores)
	f.named.add(result, named(g, seats, room))
	if result.Scores == nil {
		return
	}
	if !f.scored {
		Each(g, seats, room, func(p Place, _ []float64) { f.places = append(f.places, p) })
	}
	f.places, f.scored = slices.DeleteFunc(f.places, func(p Place) bool { return !slices.Equal(p.read(g, seats, room), result.Scores) }), true
}

// Scoring returns what the games so far have shown.
func (f *Finder) Scoring() Scoring {
	final := &f.final
	if final.games == 0 {
		final = &f.named
	}
	s := Scoring{Lowest: final.lowest()}
	s.Reversed = f.named.games > 0 && f.named.lowest() != s.Lowest
	s.Unreliable = s.Lowest && final.above > 0 || !s.Lowest && final.below > 0
	if len(f.places) > 0 {
		s.Place = f.places[0]
	}
	return s
}

// A poll counts the games in which a winner's score was above a loser's, and those in which it was below.
type poll struct {
	games, above, below int
	// A lone seat's scores can be compared only from game to game.
	won, lost          int
	mostWon, leastLost float64
}

func (p *poll) add(result *builtin.Result, scores []float64) {
	if scores == nil || result.Draw {
		return
	}
	p.games++
	above, below := compare(result, scores)
	if above {
		p.above++
	}
	if below {
		p.below++
	}
	if len(scores) == 1 && result.Winners.Has(0) {
		if p.won++; p.won == 1 || scores[0] > p.mostWon {
			p.mostWon = scores[0]
		}
	} else if len(scores) == 1 {
		if p.lost++; p.lost == 1 || scores[0] < p.leastLost {
			p.leastLost = scores[0]
		}
	}
}

func (p *poll) lowest() bool {
	const enough = 3
	if p.won >= enough && p.lost >= enough {
		return p.mostWon < p.leastLost
	}
	return p.below > 1+2*p.above // one odd game proves nothing
}

// compare reports whether some winner's score is above some loser's, and whether some is below.
func compare(result *builtin.Result, scores []float64) (above, below bool) {
	for winner, won := range scores {
		for loser, lost := range scores {
			if result.Winners.Has(winner) && !result.Winners.Has(loser) {
				above, below = above || won > lost, below || won < lost
			}
		}
	}
	return above, below
}
