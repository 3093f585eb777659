// Package report writes the results of a study, or odds, as one HTML page that
// runs no script and fetches nothing.
//
// A page is sections of cards, and a card holds a plot, a table or a heat map.
// They are plain data, which only page.html turns into markup, so text from a
// game's scripts is always escaped.
package report

import (
	_ "embed"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"playlark/runtime/text"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string

	layout = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("page").Funcs(template.FuncMap{"style": func() template.CSS { return template.CSS(style) }}).Parse(markup))
	})
)

type page struct {
	Kind, Title, About string
	Chips              []string
	// Warnings qualify every figure on the page.
	Warnings               []string
	Findings, MoreFindings []finding
	Tiles                  []tile
	Sections               []section
}

type finding struct {
	Text string
	Tone string // "fault", "calm" or ""
}

// A tile is a headline figure.
type tile struct{ Name, Value, Detail string }

type section struct {
	ID, Title, Note string
	Cards           []card
	Thirds          bool
}

type card struct {
	Title, Note string
	Wide        bool
	Plot        *plot
	Table       *table
	// Rest is the rows that stay folded until they are asked for.
	Rest             *table
	Heat             template.HTML
	Message, Listing string
	Command          []string
}

// thirdsFrom is how many cards the small charts of tracked figures need to go three abreast.
const thirdsFrom = 6

// add leaves out a section with no cards, and widens a card that would have a gap beside it.
func (p *page) add(id, title, note string, cards ...card) {
	if len(cards) == 0 {
		return
	}
	s := section{ID: id, Title: title, Note: note, Cards: slices.Clone(cards), Thirds: id == "tracked" && len(cards) >= thirdsFrom}
	onLeft := true
	for i := range s.Cards {
		c := &s.Cards[i]
		if alone := i+1 == len(cards) || cards[i+1].Wide; onLeft && alone && !s.Thirds {
			c.Wide = true
		}
		onLeft = c.Wide || !onLeft
	}
	p.Sections = append(p.Sections, s)
}

// nonCharacters may not stand in a well-formed page.
var nonCharacters = strings.NewReplacer("\uFFFE", "\uFFFD", "\uFFFF", "\uFFFD")

func (p *page) write(w io.Writer) error {
	var out strings.Builder
	if err := layout().Execute(&out, p); err != nil {
		return err
	}
	_, err := io.WriteString(w, nonCharacters.Replace(text.Plain(out.String())))
	return err
}
