package interp

import "playlark/interp/internal/score"

// Standings visits each place in g that now holds a number for every seat, such
// as g.score[seat] or g.heroes[seat].gold. It tells secrets. Call it from Decide
// or after Play. The numbers hold good until visit returns.
func (r *Runner) Standings(visit func(path string, bySeat []float64)) {
	m, s := r.machine, &r.standings
	if m.G == nil {
		return
	}
	if s.paths == nil || len(s.paths) > mostPaths {
		s.paths, s.room = map[score.Place]string{}, make([]float64, len(m.Seats))
	}
	score.Each(m.G, m.Seats, s.room, func(place score.Place, bySeat []float64) {
		path, known := s.paths[place]
		if !known {
			path = place.String()
			s.paths[place] = path
		}
		visit(path, bySeat)
	})
}

// standings keeps its storage, as a simulation looks many times a game.
type standings struct {
	room  []float64
	paths map[score.Place]string
}

// mostPaths keeps memory flat for rules that make up the names of fields.
const mostPaths = 1000
