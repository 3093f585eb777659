package document

import (
	"cmp"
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
		return template.Must(template.New("page").Funcs(template.FuncMap{
			"style": func() template.CSS { return template.CSS(style) }, "sections": (*Document).pageSections, "thirds": inThirds,
			"findings": func(all []Finding) [2][]Finding { return fold(all, shownFindings) }, "parts": (*Table).parts, "quoted": quoted,
			"at": (*Axis).at, "down": (*Axis).down, "span": (*Axis).span,
			"left": Column.left, "right": Column.right, "middle": Column.middle,
			"banded": (*Plot).banded, "band": (*Plot).band, "path": (*Plot).path,
		}).Parse(markup))
	})

	// nonCharacters may not stand in a well-formed page.
	nonCharacters = strings.NewReplacer("\uFFFE", "\uFFFD", "\uFFFF", "\uFFFD")
)

const (
	shownFindings = 6
	// thirdsFrom is how many small plots it takes to go three abreast.
	thirdsFrom = 5
)

// WriteHTML writes one page that runs no script and fetches nothing.
func (d *Document) WriteHTML(w io.Writer) error {
	var out strings.Builder
	if err := layout().Execute(&out, d); err != nil {
		return err
	}
	_, err := io.WriteString(w, nonCharacters.Replace(text.Plain(out.String())))
	return err
}

// pageSections puts errors first, and widens each card that would have a gap beside it.
func (d *Document) pageSections() []section {
	var errors, others []section
	for _, s := range d.sections {
		s.Cards = s.without(InTerminal)
		onLeft, thirds := true, inThirds(s.Cards)
		for i := range s.Cards {
			c := &s.Cards[i]
			if alone := i+1 == len(s.Cards) || s.Cards[i+1].Wide; onLeft && alone && !thirds {
				c.Wide = true
			}
			onLeft = c.Wide || !onLeft
		}
		if slices.ContainsFunc(s.Cards, func(c Card) bool { return c.Error != "" }) {
			errors = append(errors, s)
		} else if len(s.Cards) > 0 {
			others = append(others, s)
		}
	}
	return append(errors, others...)
}

func inThirds(cards []Card) bool {
	return len(slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return c.Plot == nil || !c.Plot.Small })) >= thirdsFrom
}

// fold returns what is shown, and what waits for a click. One or two are not worth the click.
func fold[T any](all []T, shown int) [2][]T {
	if shown == Folded {
		return [2][]T{nil, all}
	} else if shown == 0 || len(all) <= shown+2 {
		return [2][]T{all}
	}
	return [2][]T{all[:shown], all[shown:]}
}

// A part is some of a table's rows, as the page sets them.
type part struct {
	Table
	Gauged, Closed bool
	// Alone is whether it has all of the rows.
	Alone bool
}

// parts cuts a table at its gaps and at its fold, and fills out short rows.
func (t *Table) parts() (parts []part) {
	if gap := slices.IndexFunc(t.Rows, func(row []Cell) bool { return len(row) == 0 }); gap >= 0 && gap+1 < len(t.Rows) {
		before, after := *t, *t
		before.Rows, after.Head, after.Rows = t.Rows[:gap], t.Rows[gap+1], t.Rows[gap+2:]
		return append(before.parts(), after.parts()...)
	}
	for i, rows := range fold(t.Rows[:min(len(t.Rows), cmp.Or(t.Most, len(t.Rows)))], t.Fold) {
		p := part{*t, slices.ContainsFunc(t.Head, func(c Cell) bool { return c.Axis != nil }), i == 1, len(rows) == len(t.Rows)}
		p.Rows = nil
		for _, row := range rows {
			p.AddCells(slices.Concat(row, make([]Cell, max(len(t.Head)-len(row), 0)))...)
		}
		if len(rows) > 0 {
			parts = append(parts, p)
		}
	}
	return parts
}
