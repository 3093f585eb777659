package report

import (
	"fmt"
	"slices"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/sim"
)

// mostFigureCharts keeps a page readable when the rules track hundreds of names.
const mostFigureCharts = 24

// repeated reports whether some game tracked a figure twice.
func repeated(f sim.Figure) bool { return f.Values.Count > f.Last.Count }

// course is a figure's mean in each stage. It has no band, as the values of one game are related.
func course(f sim.Figure, name, colour string) line {
	l := line{Name: name, Colour: colour}
	for i, stage := range f.Course {
		if from, to := float64(i)/sim.Stages, float64(i+1)/sim.Stages; stage.Count > 0 {
			tip := fmt.Sprintf("%s, %s to %s of the way: mean %s of %s, from %s",
				name, percentTo(from, 0), percentTo(to, 0), figure(stage.Mean), numeral.Counted(stage.Count, "value"), fromTo(stage.Least, stage.Most))
			l.Dots = append(l.Dots, dot{(from + to) / 2, stage.Mean, stage.Mean, stage.Mean, tip})
		}
	}
	return l
}

// firstCharts cuts cards down to mostFigureCharts, and says so.
func firstCharts(cards []card) ([]card, string) {
	if len(cards) <= mostFigureCharts {
		return cards, ""
	}
	return cards[:mostFigureCharts], fmt.Sprintf(" Only the first %d of %d are charted.", mostFigureCharts, len(cards))
}

func (s *study) tracked(r *sim.Report) {
	if len(r.Tracked) == 0 {
		return
	}
	var cards []card
	t := &table{Head: headings("Figure", "Mean", "Range", "Times a game")}
	if slices.ContainsFunc(r.Tracked, repeated) {
		t.Head = append(t.Head, headings("Total a game", "Last")...)
	}
	for _, f := range r.Tracked {
		mean, total, last := withMargin(f.Values), "", ""
		if repeated(f) {
			mean, total, last = figure(f.Values.Mean), withMargin(f.Total), withMargin(f.Last)
		}
		row := []cell{{Text: f.Name}, {Text: mean, Strong: true}, {Text: fromTo(f.Values.Least, f.Values.Most)},
			{Text: figure(float64(f.Values.Count) / float64(max(f.Total.Count, 1)))}, {Text: total}, {Text: last}}
		t.add(row[:len(t.Head)]...)
		if l := course(f, f.Name, accent); len(l.Dots) > 1 {
			cards = append(cards, card{Title: f.Name, Plot: linePlot(stageAxis(), "Mean", anyNumber, l)})
		}
	}
	cards, cut := firstCharts(cards)
	if r.MoreTracked {
		cut += " There were too many names to keep them all."
	}
	s.add("tracked", "Tracked figures", "What the rules passed to track(). True counts as 1, and ± is a 95% margin."+cut, append(cards, card{Wide: true}.folded(t, 20))...)
}
