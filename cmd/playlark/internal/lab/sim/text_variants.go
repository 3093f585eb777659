package sim

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
)

// WriteText writes a row for each setting.
func (s *Sweep) WriteText(w io.Writer, all bool) {
	p, first := page{w, all}, s.Rows[0]
	fixed := slices.DeleteFunc(first.settings(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(s.Swept, name)
	})
	p.heading(first, s.Game+", for each "+strings.Join(s.Swept, " and "), fixed)
	if first.Games == 0 {
		return
	}
	p.sideBySide(s.Rows, outcomeCells)
	p.sideBySide(s.Rows, scoreCells)
	p.sideBySide(s.Rows, figureCells)
	p.line("\nEach rate is good to ± %.1f points or better, 95 times in 100.", 100*(0.5-stats.RateOf(first.Games/2, first.Games).Low))
	for _, r := range s.Rows {
		p.failures(r)
	}
	if s.Coverage != nil {
		p.line("")
		s.Coverage.WriteText(w)
	}
	p.findings(s.Findings, "Nothing differs by more than luck between the first row and the last.")
}

// A cell is a value under a heading.
type cell struct{ heading, value string }

func outcomeCells(r *Report) (cells []cell) {
	for _, side := range slices.Concat(r.Seats, r.Bots) {
		cells = append(cells, cell{side.Name + " wins", percent(side.Wins.Rate)})
	}
	for i, n := range []int64{r.Draws, r.AllLost, r.Unfinished, r.Errors} {
		if n > 0 || i == 0 {
			cells = append(cells, cell{[]string{"Draws", "All lost", "Unfinished", "Errors"}[i], percent(float64(n) / float64(r.Games))})
		}
	}
	if r.Length.Count > 0 {
		cells = append(cells, cell{"Length", withMargin(r.Length.Stats)})
	}
	if r.Lead != nil {
		cells = append(cells, cell{"Lead changes", figure(r.Lead.Changes.Mean)})
	}
	return cells
}

func scoreCells(r *Report) (cells []cell) {
	for _, side := range r.Seats {
		if side.Score != nil {
			cells = append(cells, cell{side.Name + " score", withMargin(side.Score.Stats)})
		}
	}
	return cells
}

func figureCells(r *Report) (cells []cell) {
	for _, f := range r.Tracked {
		if f.Values.Count == f.Last.Count {
			cells = append(cells, cell{f.Name + " (mean)", withMargin(f.Values)})
		} else {
			cells = append(cells, cell{f.Name + " (mean)", figure(f.Values.Mean)}, cell{f.Name + totalSuffix, withMargin(f.Total)})
		}
	}
	return cells
}

// mostColumns is how many measures fit across a page, before they go down it instead.
const mostColumns = 8

func (p page) sideBySide(reports []*Report, cellsOf func(*Report) []cell) {
	var headings []string
	values := make([]map[string]string, len(reports))
	for i, r := range reports {
		values[i] = map[string]string{}
		at := 0 // a new heading goes after the one that it follows here
		for _, c := range cellsOf(r) {
			if !slices.Contains(headings, c.heading) {
				headings = slices.Insert(headings, at, c.heading)
			}
			values[i][c.heading], at = c.value, slices.Index(headings, c.heading)+1
		}
	}
	if len(headings) == 0 {
		return
	}
	rows := [][]string{append([]string{""}, headings...)}
	for i, r := range reports {
		row := []string{r.Variant}
		for _, heading := range headings {
			value, has := values[i][heading]
			if !has {
				value = "-"
			}
			row = append(row, value)
		}
		rows = append(rows, row)
	}
	if len(headings) > max(mostColumns, len(reports)) {
		rows = transposed(rows)
	}
	p.grid(1, rows)
}

func transposed(rows [][]string) [][]string {
	turned := make([][]string, len(rows[0]))
	for _, row := range rows {
		for i, value := range row {
			turned[i] = append(turned[i], value)
		}
	}
	return turned
}

// WriteText writes each measure in both variants.
func (c *Comparison) WriteText(w io.Writer, all bool) {
	p := page{w, all}
	p.heading(c.A, "Both sides on the same seeds", nil)
	p.line("A is %s\nB is %s", c.A.Variant, c.B.Variant)
	if c.Games == 0 {
		return
	}
	rows := [][]string{{"", "A", "B", "Change", "95% interval", ""}}
	for _, m := range c.Changes {
		moved := ""
		if m.Moved {
			moved = "moved"
		}
		rows = append(rows, []string{m.Name, m.show(m.A), m.show(m.B), m.signed(m.Change), fmt.Sprintf("%s to %s", m.signed(m.Low), m.signed(m.High)), moved})
	}
	p.grid(1, rows)
	p.line("\n%s of %s had the same winners, scores and length on both sides.", numeral.Count(c.Same), numeral.Counted(c.Games, "game"))
	p.failures(c.A)
	p.failures(c.B)
	p.findings(c.Findings, "Nothing moved by more than luck in this many games.")
}
