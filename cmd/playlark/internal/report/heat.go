package report

import (
	"cmp"
	"html/template"
	"slices"
	"strings"
	"unicode"

	"playlark/cmd/playlark/internal/render"
	"playlark/cmd/playlark/internal/sim"
	"playlark/interp/scene"
)

const heatNote = "How often the bots' answers picked each place: the darker, the more. The board is drawn as it opens in the first game."

// mostQuestionMaps is how many questions get a map of their own.
const mostQuestionMaps = 4

// heatCards maps all answers on each board, and with byQuestion those of the busiest questions too.
func (l look) heatCards(r *sim.Report, title string, byQuestion bool) (cards []card) {
	points := map[scene.Point]int{}
	for _, p := range r.Points {
		points[scene.Point{X: p.X, Y: p.Y}] += int(p.Count)
	}
	// Points do not say which board they are on.
	pointed := max(0, slices.IndexFunc(l.boards, func(b scene.Board) bool { return b.Kind == scene.Tabletop }))
	for i := range l.boards {
		board := &l.boards[i]
		all, places := render.Heat{Cells: map[string]int{}}, newGazetteer(board)
		if i == pointed {
			all.Points = points
		}
		type part struct {
			name  string
			cells map[string]int
			total int
		}
		var parts []part
		for _, q := range r.Questions {
			if cells, total := places.count(q); total > 0 {
				parts = append(parts, part{q.Name, cells, total})
				for name, n := range cells {
					all.Cells[name] += n
				}
			}
		}
		if len(all.Cells)+len(all.Points) == 0 {
			continue
		}
		name := strings.Trim(title+": "+board.Title, ": ")
		if !byQuestion || len(parts) < 2 {
			cards = append(cards, heatCard(name, "", board, all))
			continue
		}
		whole := heatCard(cmp.Or(name, "All questions"), "", board, all)
		whole.Wide = len(parts) != 3
		cards = append(cards, whole)
		slices.SortStableFunc(parts, func(a, b part) int { return b.total - a.total })
		for _, p := range parts[:min(len(parts), mostQuestionMaps)] {
			cards = append(cards, heatCard(p.name, counted(p.total, "answer")+" to this question picked a place.", board, render.Heat{Cells: p.cells}))
		}
	}
	return cards
}

func heatCard(title, note string, board *scene.Board, heat render.Heat) card {
	return card{Title: title, Note: note, Heat: template.HTML(render.HeatSVG(board, heat))} // render escapes all that it draws
}

// A gazetteer finds the cells that an option's label stands for.
type gazetteer struct {
	named  map[string]bool
	linked map[string][]string // by the view, as a column of Connect Four is
}

func newGazetteer(board *scene.Board) gazetteer {
	g := gazetteer{map[string]bool{}, map[string][]string{}}
	for _, c := range board.Cells {
		g.named[c.Name] = true
		for _, label := range c.Options {
			g.linked[label] = append(g.linked[label], c.Name)
		}
	}
	return g
}

// longestName is the most words of a label that are tried as a cell's name.
const longestName = 4

func (g gazetteer) cells(label string) []string {
	if g.named[label] {
		return []string{label}
	}
	// The last place in "b2 to c4" is where it happens. The 3 in "take 3" is no place.
	words := strings.Fields(label)
	for end := len(words); end > 0; end-- {
		for start := max(0, end-longestName); start < end; start++ {
			name := strings.Trim(strings.Join(words[start:end], " "), "(),.:;?!")
			if g.named[name] && (len(name) > 2 || len(name) == 2 && !unicode.IsDigit(rune(name[0]))) {
				return []string{name}
			}
		}
	}
	return g.linked[label]
}

// count returns a question's answers by cell, and how many of them picked any.
func (g gazetteer) count(q sim.Question) (byCell map[string]int, total int) {
	byCell = map[string]int{}
	for _, o := range q.Options {
		if cells := g.cells(o.Label); q.Kind != "number" && o.Taken > 0 && len(cells) > 0 {
			total += int(o.Taken)
			for _, name := range cells {
				byCell[name] += int(o.Taken)
			}
		}
	}
	return byCell, total
}
