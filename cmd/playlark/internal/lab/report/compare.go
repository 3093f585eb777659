package report

import (
	"fmt"
	"math"
	"slices"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/sim"
)

func (s *study) comparison(c *sim.Comparison) {
	title := c.A.Game
	if c.B.Game != title {
		title += " and " + c.B.Game
	}
	s.head("Comparison", title, numeral.Counted(c.Games, "game")+" each", c.Findings, "Nothing moved by more than luck in "+numeral.Counted(c.Games, "game")+".")
	s.About = "A is " + c.A.Variant + ". B is " + c.B.Variant + "."
	if c.Games == 0 {
		return
	}
	moved := slices.DeleteFunc(slices.Clone(c.Changes), func(m sim.Change) bool { return !m.Moved })
	s.Tiles = []tile{
		{"Moved beyond noise", numeral.Count(len(moved)), "of " + numeral.Counted(len(c.Changes), "measure")},
		{"Games that went alike", percent(float64(c.Same) / float64(c.Games)), "same winners, scores and length"},
	}
	s.failures(c.A, c.B)
	s.add("changes", "What moved", "Both sides played the same seeds, so the luck that they share cancels. "+changeNote, changeCards(c.Changes, "A", "B")...)

	sides, names, colours := []*sim.Report{c.A, c.B}, []string{"A", "B"}, []string{accent, second}
	var wins, lengths, maps []card
	var tallest *axis
	for i, r := range sides {
		look, name := s.look(i), names[i]+": "+r.Variant
		maps = append(maps, look.heatCards(r, name, false)...)
		if r.Length.Count == 0 {
			continue
		}
		lengths = append(lengths, lengthCard(name, colours[i], r.Length, sides[1-i].Length))
		for _, card := range winCards(r, look) {
			card.Title = names[i] + ": " + card.Title
			if x := card.Table.Head[1].Axis; tallest == nil || x.high > tallest.high {
				tallest = x
			}
			wins = append(wins, card)
		}
	}
	for _, card := range wins {
		*card.Table.Head[1].Axis = *tallest
	}
	s.add("wins", "Who wins", intervalNote, wins...)
	s.add("course", "Length", "", lengths...)
	s.add("board", "Where things happen", heatNote+" Each map has its own scale."+sampleNote(c.A), maps...)

	var courses []card
	for _, name := range trackedNames(sides) {
		var lines []line
		for i, r := range sides {
			if f, ok := trackedIn(r, name); ok {
				lines = append(lines, course(f, names[i], colours[i]))
			}
		}
		if slices.ContainsFunc(lines, func(l line) bool { return len(l.Dots) > 1 }) {
			heading := name
			if len(lines) == 1 {
				heading += " (only " + lines[0].Name + ")"
			}
			courses = append(courses, card{Title: heading, Plot: linePlot(stageAxis(), "Mean", anyNumber, lines...)})
		}
	}
	courses, cut := firstCharts(courses)
	s.add("tracked", "Tracked figures", "What the rules passed to track()."+cut, courses...)
}

func trackedNames(reports []*sim.Report) (names []string) {
	for _, r := range reports {
		for _, f := range r.Tracked {
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func trackedIn(r *sim.Report, name string) (sim.Figure, bool) {
	if i := slices.IndexFunc(r.Tracked, func(f sim.Figure) bool { return f.Name == name }); i >= 0 {
		return r.Tracked[i], true
	}
	return sim.Figure{}, false
}

const changeNote = "A bar is the change, on its row's own scale, with its 95% interval. The dashed line is no change."

// changeCards parts what moved from what did not.
func changeCards(changes []sim.Change, before, after string) (cards []card) {
	for _, moved := range []bool{true, false} {
		t := &table{Class: "gauged changes", Head: headings("Measure", "down · up", "Change")}
		for _, m := range changes {
			if m.Moved == moved {
				t.add(changeRow(m, before, after)...)
			}
		}
		c := card{Title: "Beyond noise", Note: "From " + before + " to " + after + ". Luck does not explain these."}
		if !moved {
			c = card{Title: "Within noise", Note: "Among this many measures, luck could explain these, even where an interval just misses the line."}
		}
		if len(t.Rows) > 0 {
			cards = append(cards, c.folded(t, 12))
		}
	}
	return cards
}

func changeRow(m sim.Change, before, after string) []cell {
	show, size, units, colour := figure, figure, "", quiet
	if m.IsRate {
		show, size, units = percent, func(x float64) string { return decimal(100*x, 1) }, " points"
	}
	signed := func(x float64) string {
		if x > 0 {
			return "+" + size(x)
		}
		return size(x)
	}
	if m.Moved {
		colour = second
	}
	reach := max(math.Abs(m.Low), math.Abs(m.High), 1e-9)
	span := signed(m.Low) + " to " + signed(m.High)
	g := &gauge{Axis: &axis{low: -reach, high: reach}, From: min(m.Change, 0), To: max(m.Change, 0), Low: m.Low, High: m.High, Marks: []float64{0}, Colour: colour,
		Tip: fmt.Sprintf("%s: %s with %s, %s with %s (95%% interval of the change %s%s)", m.Name, show(m.A), before, show(m.B), after, span, units)}
	return []cell{{Text: m.Name, Detail: show(m.A) + " → " + show(m.B)}, {Gauge: g}, {Text: signed(m.Change) + units, Strong: m.Moved, Detail: span}}
}
