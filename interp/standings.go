package interp

import (
	"slices"

	"playlark/interp/internal/score"
)

// Standings visits each place in g that now holds a number for every seat, such
// as g.score[seat] or g.heroes[seat].gold. It tells secrets. Call it from Decide
// or after Play. The numbers hold good until visit returns.
func (r *Runner) Standings(visit func(path string, bySeat []float64)) {
	m, s := r.machine, &r.standings
	if m.G == nil {
		return
	}
	s.room = slices.Grow(s.room, len(m.Seats))
	next := 0
	score.Each(m.G, m.Seats, s.room, func(place score.Place, bySeat []float64) {
		if next == len(s.places) || s.places[next] != place {
			s.places, s.paths = append(s.places[:next], place), append(s.paths[:next], place.String())
		}
		visit(s.paths[next], bySeat)
		next++
	})
}

// standings keeps its storage, as a simulation looks many times a game, and mostly finds the same places.
type standings struct {
	room   []float64
	places []score.Place
	paths  []string
}
