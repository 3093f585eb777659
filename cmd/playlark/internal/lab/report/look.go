package report

import (
	"slices"

	"playlark/cmd/playlark/internal/draw/render"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
	"playlark/interp/scene"
)

// A look is what a page borrows from a game's view.
type look struct {
	colours []string // by seat
	boards  []scene.Board
}

var palette = []string{"#d1453b", "#2f6fc4", "#3b9454", "#d4a017", "#8a56b8", "#e8822e", "#1e9c9c", "#e377ae", "#8d5f3d", "#55555e", "#9bc53d", "#24407a"}

func (l look) colour(seat int) string {
	if seat < len(l.colours) {
		return l.colours[seat]
	}
	return palette[seat%len(palette)]
}

// mostOpeningAnswers is how far into a game to wait for its view to show a board.
const mostOpeningAnswers = 60

// look opens a variant's first game. Rules that fail there give a plain look,
// as the study has its own account of their errors.
func (s *study) look(variant int) (l look) {
	rules := s.rules(variant)
	if rules == nil {
		return l
	}
	match, err := rules.NewMatch(interp.Setup{Seed: sim.GameSeed(s.Study.Seed, 0), Players: len(s.Study.Variants[variant].Seats)})
	for answers := 0; err == nil && answers <= mostOpeningAnswers; answers++ {
		var view *scene.Scene
		if view, err = match.View(interp.Designer); err != nil || view == nil {
			break
		}
		l = look{chartColours(view.Seats), view.Boards}
		questions := match.Questions()
		if len(l.boards) > 0 || len(questions) == 0 {
			break
		}
		var answer string
		if answer, err = match.Suggest(questions[0].Seat, "random"); err == nil {
			err = match.Answer(questions[0].Seat, answer)
		}
	}
	return l
}

// chartColours returns the seats' own colours, unless two are alike or one is too pale for paper.
func chartColours(seats []scene.Seat) (colours []string) {
	for _, seat := range seats {
		if !render.ShowsOnPaper(seat.Colour) || slices.Contains(colours, seat.Colour) {
			return nil
		}
		colours = append(colours, seat.Colour)
	}
	return colours
}
