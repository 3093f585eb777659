package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/sim"
)

// A measure is one figure in each row of a sweep that has it.
type measure struct {
	name, colour string
	byRow        map[int]estimate
}

// measures keeps them in the order first seen.
type measures []*measure

func (ms *measures) put(row int, e estimate) {
	at := slices.IndexFunc(*ms, func(m *measure) bool { return m.name == e.label.Text && m.colour == e.label.Colour })
	if at < 0 {
		at, *ms = len(*ms), append(*ms, &measure{e.label.Text, e.label.Colour, map[int]estimate{}})
	}
	(*ms)[at].byRow[row] = e
}

// A sweep draws measures as lines if one number was swept, and otherwise as bars.
type sweep struct {
	*sim.Sweep
	values []float64 // by row; nil for bars
}

func sweptNumbers(s *sim.Sweep) (values []float64) {
	if len(s.Swept) > 1 || len(s.Rows) < 2 {
		return nil
	}
	for _, r := range s.Rows {
		value, err := strconv.ParseFloat(strings.TrimPrefix(r.Variant, s.Swept[0]+"="), 64)
		if err != nil || !(math.Abs(value) < largestCharted) {
			return nil
		}
		values = append(values, value)
	}
	return values
}

func (s *study) sweep(summary *sim.Sweep) {
	w, last := sweep{summary, sweptNumbers(summary)}, len(summary.Rows)-1
	s.head("Sweep of "+strings.Join(w.Swept, " and "), w.Game, numeral.Counted(w.Rows[0].Games, "game")+" for each of "+numeral.Counted(len(w.Rows), "setting"),
		w.Findings, "Nothing differs by more than luck between the first setting and the last.")
	if w.Rows[0].Games == 0 {
		return
	}
	looks := []look{s.look(0), s.look(last)}
	colours := slices.MaxFunc(looks, func(a, b look) int { return len(a.colours) - len(b.colours) })
	var wins, unwon, bots, scores, length, leads measures
	for row, r := range w.Rows {
		for i, seat := range r.Seats {
			label := cell{Text: seat.Name, Colour: colours.colour(i)}
			wins.put(row, rateEstimate(label, seat.Name+" wins", seat.Wins))
			if seat.Score != nil {
				scores.put(row, meanEstimate(label, seat.Name+" scores", seat.Score.Stats))
			}
		}
		for _, e := range endings(r) {
			unwon.put(row, e)
		}
		for i, bot := range r.Bots {
			bots.put(row, rateEstimate(cell{Text: bot.Name, Colour: look{}.colour(i)}, bot.Name+" wins", bot.Wins))
		}
		if r.Length.Count > 0 {
			length.put(row, meanEstimate(cell{Text: "Length", Colour: accent}, "Length", r.Length.Stats))
		}
		if r.Lead != nil && len(r.Seats) > 1 {
			leads.put(row, meanEstimate(cell{Text: "Lead changes", Colour: second}, "Lead changes", r.Lead.Changes.Stats))
		}
	}
	for _, m := range unwon {
		for row := range w.Rows {
			if _, some := m.byRow[row]; !some {
				m.byRow[row] = estimate{text: percent(0), tip: m.name + ": none"}
			}
		}
	}
	s.failures(w.Rows...)
	note := intervalNote
	if w.values != nil {
		note = "A band is a 95% interval. Where there are many lines, point at a dot to see its interval."
	}
	s.add("wins", "Who wins", note, slices.Concat(
		w.cards("Wins by seat", "Win rate", share, wins), w.cards("Wins by bot", "Win rate", share, bots),
		w.cards("Games with no winner", "Share of games", share, unwon), w.cards("Scores", "Mean score", anyNumber, scores))...)
	s.add("course", "How a game goes", "", append(w.cards("Length", "Mean answers", anyNumber, length), w.cards("Lead changes", "Mean", anyNumber, leads)...)...)
	figures, cut := firstCharts(w.figureCards())
	s.add("tracked", "Tracked figures", "What the rules passed to track()."+cut, figures...)
	s.add("rows", "Setting by setting", "", append([]card{w.rowsCard(wins, unwon, length)}, w.findingCards()...)...)
	maps := looks[0].heatCards(w.Rows[0], w.Rows[0].Variant, false)
	if last > 0 {
		s.add("changes", "From first to last", changeNote, changeCards(w.Changes, w.Rows[0].Variant, w.Rows[last].Variant)...)
		maps = append(maps, looks[1].heatCards(w.Rows[last], w.Rows[last].Variant, false)...)
	}
	s.add("board", "Where things happen", heatNote+" Each map has its own scale."+sampleNote(w.Rows[0]), maps...)
	s.coverage(w.Coverage)
}

func (w sweep) figureCards() (cards []card) {
	for _, name := range trackedNames(w.Rows) {
		often := slices.ContainsFunc(w.Rows, func(r *sim.Report) bool { f, _ := trackedIn(r, name); return repeated(f) })
		var means measures
		for row, r := range w.Rows {
			if f, ok := trackedIn(r, name); ok {
				if often { // the values of one game are related, so their interval would be too narrow
					f.Values.Low, f.Values.High = f.Values.Mean, f.Values.Mean
				}
				means.put(row, meanEstimate(cell{Text: name, Colour: accent}, name, f.Values))
			}
		}
		cards = append(cards, w.cards(name, "Mean", anyNumber, means)...)
	}
	return cards
}

func (w sweep) cards(title, what string, u unit, ms measures) (cards []card) {
	if len(ms) == 0 {
		return nil
	}
	var all []estimate
	series := make([][]estimate, len(ms))
	lines := make([]line, len(ms))
	for i, m := range ms {
		lines[i] = line{Name: m.name, Colour: m.colour}
		for row, r := range w.Rows {
			if e, ok := m.byRow[row]; ok {
				e.label, e.tip = cell{Text: r.Variant, Colour: m.colour}, r.Variant+", "+e.tip
				series[i], all = append(series[i], e), append(all, e)
				if w.values != nil {
					lines[i].Dots = append(lines[i].Dots, dot{w.values[row], e.value, e.low, e.high, e.tip})
				}
			}
		}
		slices.SortStableFunc(lines[i].Dots, func(a, b dot) int { return cmp.Compare(a.X, b.X) })
	}
	named := func(m *measure) string { return strings.Join(distinct([]string{title, m.name}), ": ") }
	if w.values != nil {
		if len(ms) == 1 {
			title = named(ms[0])
		}
		steps := anyNumber
		if newBins(w.values, 1).whole {
			steps = wholeNumber
		}
		return []card{{Title: title, Plot: linePlot(roundAxis(w.Swept[0], steps, slices.Min(w.values), slices.Max(w.values), plotSteps), what, u, lines...)}}
	}
	x := estimateAxis(u, all)
	for i, m := range ms {
		t := estimateTable("Setting", what, x, series[i])
		t.Class += " swept"
		cards = append(cards, card{Title: named(m)}.folded(t, 16))
	}
	return cards
}

// rowsCard has the main figures of each setting.
func (w sweep) rowsCard(groups ...measures) card {
	ms := slices.Concat(groups...)
	t := &table{Head: headings("Setting")}
	for _, m := range ms {
		t.Head = append(t.Head, heading{Text: m.name})
	}
	for row, r := range w.Rows {
		cells := []cell{{Text: r.Variant, Strong: true}}
		for _, m := range ms {
			cells = append(cells, cell{Text: cmp.Or(m.byRow[row].text, "–"), Detail: m.byRow[row].interval})
		}
		t.add(cells...)
	}
	return card{Wide: true, Note: "Win rates by seat, and mean length in answers, with their 95% intervals."}.folded(t, 30)
}

// findingCards lists what stands out within each setting.
func (w sweep) findingCards() []card {
	t := &table{Class: "words"}
	for _, r := range w.Rows {
		for _, f := range r.Findings {
			t.add(cell{Text: r.Variant}, cell{Text: f.Text})
		}
	}
	if len(t.Rows) == 0 {
		return nil
	}
	return []card{card{Title: "What stands out in each", Wide: true}.folded(t, 10)}
}
