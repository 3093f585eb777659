package report

import (
	"cmp"
	"html/template"
	"math"
	"slices"
	"strings"
	"unicode"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/draw/render"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp/scene"
)

const heatNote = "How often the bots' answers picked each place: the redder, the more. The board is drawn as it opens in the first game."

// mostQuestionMaps is how many questions get a map of their own.
const mostQuestionMaps = 4

// heatCards maps all answers on each board, and with byQuestion those of the busiest questions too.
func (l look) heatCards(r *sim.Report, title string, byQuestion bool) (cards []card) {
	// Points do not say which board they are on.
	pointed := max(0, slices.IndexFunc(l.boards, func(b scene.Board) bool { return b.Kind == scene.Tabletop }))
	for i := range l.boards {
		board := &l.boards[i]
		all, places := render.Heat{Cells: map[string]int{}}, newGazetteer(board)
		if i == pointed {
			all.Points = scattered(r.Points)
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
		name := joined(title, board.Title)
		if !byQuestion || len(parts) < 2 {
			cards = append(cards, heatCard(name, board, all))
			continue
		}
		whole := heatCard(cmp.Or(name, "All questions"), board, all)
		whole.Wide = true
		cards = append(cards, whole)
		slices.SortStableFunc(parts, func(a, b part) int { return b.total - a.total })
		for _, p := range parts[:min(len(parts), mostQuestionMaps)] {
			cards = append(cards, heatCard(joined(name, p.name), board, render.Heat{Cells: p.cells}))
		}
	}
	return cards
}

func joined(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + ": " + b
}

func heatCard(title string, board *scene.Board, heat render.Heat) card {
	c := card{Title: title, Picture: template.HTML(render.HeatSVG(board, heat))} // render escapes all that it draws
	var busiest []string
	most := 1
	for _, cell := range board.Cells {
		if n := heat.Cells[cell.Name]; n > most {
			busiest, most = []string{cell.Name}, n
		} else if n == most {
			busiest = append(busiest, cell.Name)
		}
	}
	if len(busiest) > 0 && len(busiest) <= 3 {
		c.Note = "Picked most: " + strings.Join(busiest, " and ") + ", " + numeral.Counted(most, "time") + "."
	} else if len(busiest) > 0 {
		c.Note = "Picked most: " + numeral.Counted(len(busiest), "place") + ", " + numeral.Counted(most, "time") + " each."
	}
	return c
}

// scattered spreads each count evenly over the square that it was counted in.
// A map's own squares are of another size, and would catch one centre or four
// by turns, drawing stripes that are not in the games.
func scattered(points []sim.Point) map[scene.Point]int {
	const mostParts = 64
	const stepX, stepY = 0.7548776662466927, 0.5698402909980532 // these fill a square with no pattern
	spread, u, v := map[scene.Point]int{}, 0.0, 0.0
	for _, p := range points {
		side, parts := squareSide(p.X), min(p.Count, mostParts)
		for i := range parts {
			u, v = math.Mod(u+stepX, 1), math.Mod(v+stepY, 1)
			spread[scene.Point{X: p.X + (u-0.5)*side, Y: p.Y + (v-0.5)*side}] += int((p.Count + i) / parts)
		}
	}
	return spread
}

// squareSide finds the power of two of which a centre is an odd number of halves.
func squareSide(centre float64) float64 {
	side := 1.0 / 1024
	for centre != 0 && math.Mod(centre, side) == 0 {
		side *= 2
	}
	return side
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
