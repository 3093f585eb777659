package report

import (
	"cmp"
	"fmt"
	"slices"

	"playlark/cmd/playlark/internal/draw/document"
	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/sim"
)

// repeated reports whether some game tracked a figure twice.
func repeated(f sim.Figure) bool { return f.Values.Count > f.Last.Count }

// course is a figure's mean in each stage. It has no band, as the values of one game are related.
func course(f sim.Figure, name, colour string) document.Line {
	l := document.Line{Name: name, Colour: colour}
	for i, stage := range f.Course {
		if from, to := float64(i)/sim.Stages, float64(i+1)/sim.Stages; stage.Count > 0 {
			tip := fmt.Sprintf("%s, %.0f%% to %.0f%% of the way: mean %s of %s, from %s",
				name, 100*from, 100*to, numeral.Figure(stage.Mean), numeral.Counted(stage.Count, "value"), numeral.FromTo(stage.Least, stage.Most))
			l.Dots = append(l.Dots, document.Dot{X: (from + to) / 2, Y: stage.Mean, Low: stage.Mean, High: stage.Mean, Tip: tip})
		}
	}
	return l
}

// courseCards has a chart, if some line has more than one dot.
func courseCards(title string, lines ...document.Line) []card {
	if !slices.ContainsFunc(lines, func(l document.Line) bool { return len(l.Dots) > 1 }) {
		return nil
	}
	return []card{{Title: title, Plot: document.LinePlot(stageAxis(), "Mean", document.AnyNumber, lines...)}}
}

// addTracked adds the section of tracked figures, with no more charts than can be read.
func (s *study) addTracked(charts []card, tables ...card) {
	const most = 24
	for _, c := range charts {
		if c.Plot != nil {
			c.Plot.Small = true
		}
	}
	s.Add("tracked", "Tracked figures", "What the rules passed to track(). True counts as 1, and ± is a 95% margin."+
		when(len(charts) > most, fmt.Sprintf(" Only the first %d of %d are charted.", most, len(charts))), append(charts[:min(len(charts), most)], tables...)...)
}

func (s *study) tracked(r *sim.Report) {
	if len(r.Tracked) == 0 {
		return
	}
	totals, stages := document.NewTable("Tracked", "Times a game", "Mean", "Least", "Most"), document.NewTable("Mean, by tenth of the game")
	totals.Fold, stages.Fold = 20, document.Folded
	if slices.ContainsFunc(r.Tracked, repeated) {
		totals.Head = append(totals.Head, document.Cells("Total a game", "Last")...)
	}
	for stage := range sim.Stages {
		stages.Head = append(stages.Head, cell{Text: fmt.Sprint(stage + 1)})
	}
	var charts []card
	for _, f := range r.Tracked {
		v := f.Values
		row := document.Cells(f.Name, numeral.Figure(float64(v.Count)/float64(max(f.Total.Count, 1))), v.WithMargin(), numeral.Figure(v.Least), numeral.Figure(v.Most))
		if row[2].Strong = true; repeated(f) {
			row[2].Text = numeral.Figure(v.Mean)
			row = append(row, document.Cells(f.Total.WithMargin(), f.Last.WithMargin())...)
		}
		totals.AddCells(row...)
		if chart := courseCards(f.Name, course(f, f.Name, document.Accent)); chart != nil {
			means := []string{f.Name}
			for _, stage := range f.Course {
				means = append(means, orDash(stage.Count > 0, numeral.Figure(stage.Mean)))
			}
			stages.Add(means...)
			charts = append(charts, chart...)
		}
	}
	tables := []card{{Table: totals, Wide: true}}
	if r.MoreTracked {
		tables[0].Lines = []string{fmt.Sprintf("Only the %d shortest names were kept.", len(r.Tracked))}
	}
	if len(charts) > 0 {
		tables = append(tables, card{Title: "By tenth of the game", Table: stages, Wide: true})
	}
	s.addTracked(charts, tables...)
}

func orDash(known bool, figure string) string { return cmp.Or(when(known, figure), "-") }
