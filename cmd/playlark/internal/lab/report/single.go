package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/cmd/playlark/internal/lab/stats"
)

func (s *study) single(r *sim.Report) {
	s.head("Balance report", r.Game, numeral.Counted(r.Games, "game"), r.Findings, "Nothing stands out from luck in "+numeral.Counted(r.Games, "game")+".")
	if r.Games == 0 {
		return
	}
	look := s.look(0)
	s.Tiles = tiles(r)
	s.failures(r)
	if r.Length.Count > 0 {
		s.add("wins", "Who wins", intervalNote, slices.Concat(winCards(r, look), scoreCards(r, look))...)
		s.add("course", "How a game goes", "", append([]card{lengthCard("Length", accent, r.Length)}, leadCards(r)...)...)
	}
	s.add("board", "Where things happen", heatNote+sampleNote(r), look.heatCards(r, "", true)...)
	s.tracked(r)
	s.options(r)
	s.coverage(r.Coverage)
}

const intervalNote = "A black line is a 95% interval: the range that luck leaves open after this many games."

func sampleNote(r *sim.Report) string {
	if r.Sampled == r.Games {
		return ""
	}
	return " Taken from a sample of " + numeral.Counted(r.Sampled, "game") + "."
}

func tiles(r *sim.Report) []tile {
	ended := r.Length.Count
	all := []tile{{"Games that ended", numeral.Count(ended), "of " + numeral.Count(r.Games) + " played"}}
	if ended == 0 {
		return append(all, tile{"Errors", numeral.Count(r.Errors), "the rules failed"}, tile{"Unfinished", numeral.Count(r.Unfinished), "stopped by --max-answers"})
	}
	best := r.Seats[0]
	for _, seat := range r.Seats {
		if seat.Wins.Count > best.Wins.Count {
			best = seat
		}
	}
	all = append(all,
		tile{best.Name + " wins", percent(best.Wins.Rate), interval(best.Wins)},
		tile{"Draws", percent(r.DrawRate.Rate), numeral.Counted(r.Draws, "game")},
		tile{"Median length", figure(r.Length.Median), "answers"})
	if r.Lead != nil && len(r.Seats) > 1 {
		all = append(all, tile{"Lead changes", figure(r.Lead.Changes.Mean), "in the average game"})
	}
	return all
}

func rateEstimate(label cell, name string, r stats.Rate) estimate {
	return estimate{label, r.Rate, r.Low, r.High, percent(r.Rate), interval(r), rateTip(name, r)}
}

func meanEstimate(label cell, name string, s stats.Stats) estimate {
	return estimate{label, s.Mean, s.Low, s.High, figure(s.Mean), fromTo(s.Low, s.High), name + ": " + withMargin(s)}
}

// endings are the games that no seat won.
func endings(r *sim.Report) (all []estimate) {
	if r.Draws > 0 {
		all = append(all, rateEstimate(cell{Text: "Draws", Colour: quiet}, "Draws", r.DrawRate))
	}
	add := func(name, colour string, n int64) {
		if rate := float64(n) / float64(r.Games); n > 0 {
			all = append(all, estimate{cell{Text: name, Colour: colour}, rate, rate, rate, percent(rate), numeral.Counted(n, "game"), name + ": " + numeral.Counted(n, "game")})
		}
	}
	add("Nobody wins", quiet, r.AllLost)
	add("Unfinished", alarm, r.Unfinished)
	add("Errors", alarm, r.Errors)
	return all
}

func winCards(r *sim.Report, look look) []card {
	var seats, bots []estimate
	var marks []float64
	even, notes := 0.0, []string{}
	mixed := slices.ContainsFunc(r.Seats, func(s sim.Side) bool { return s.Bot != r.Seats[0].Bot })
	for i, seat := range r.Seats {
		label := cell{Text: seat.Name, Colour: look.colour(i)}
		if mixed {
			label.Detail = seat.Bot
		}
		seats, even = append(seats, rateEstimate(label, seat.Name+" wins", seat.Wins)), even+seat.Wins.Rate/float64(len(r.Seats))
	}
	if len(r.Seats) > 1 && even > 0 {
		marks, notes = []float64{even}, append(notes, "The dashed line is an even share of the wins.")
	}
	for _, team := range r.Teams {
		notes = append(notes, strings.Join(team, " and ")+" always won together.")
	}
	seats = append(seats, endings(r)...)
	cards := []card{{Title: "Wins by seat", Note: strings.Join(notes, " "), Table: estimateTable("Seat", "Rate", estimateAxis(share, seats), seats, marks...)}}
	for _, bot := range r.Bots {
		bots = append(bots, rateEstimate(cell{Text: bot.Name, Colour: accent}, bot.Name+" wins", bot.Wins))
	}
	if len(bots) > 0 {
		cards = append(cards, card{Title: "Wins by bot", Note: "The bots took each seat in turn.", Table: estimateTable("Bot", "Rate", estimateAxis(share, bots), bots, marks...)})
	}
	return cards
}

func scoreCards(r *sim.Report, look look) (cards []card) {
	for kind, sides := range [][]sim.Side{r.Seats, r.Bots} {
		if len(sides) == 0 || slices.ContainsFunc(sides, func(s sim.Side) bool { return s.Score == nil }) {
			continue
		}
		var reach extent
		for _, side := range sides {
			reach.hold(side.Score.Least, side.Score.Most)
		}
		if reach.low < reach.high/4 {
			reach.hold(0)
		}
		x, what := tightAxis("", anyNumber, reach.low, reach.high, gaugeSteps+1), []string{"Seat", "Bot"}[kind]
		t := &table{Class: "gauged", Head: []heading{{Text: what}, {Axis: x}, {Text: "Mean"}}}
		for i, side := range sides {
			s := side.Score
			g := &gauge{Axis: x, From: s.P10, To: s.P90, Low: s.Least, High: s.Most, Dot: &s.Median, Ruled: true, Colour: []string{look.colour(i), accent}[kind],
				Tip: fmt.Sprintf("%s scores %s; four games in five, %s; median %s", side.Name, fromTo(s.Least, s.Most), fromTo(s.P10, s.P90), figure(s.Median))}
			t.add(cell{Text: side.Name}, cell{Gauge: g}, cell{Text: figure(s.Mean), Strong: true, Detail: fromTo(s.Low, s.High)})
		}
		cards = append(cards, card{Title: "Scores by " + strings.ToLower(what), Table: t,
			Note: "Here the line runs from least to most, the bar holds four games in five, and the dot is the median."})
	}
	if len(r.Seats) == 1 && r.Seats[0].Score != nil {
		score := *r.Seats[0].Score
		return []card{{Title: "Scores", Note: spreadNote(score, ""), Plot: histogram("Score", look.colour(0), score)}}
	}
	return cards
}

// A histogram of few games has few bars, or it would be mostly gaps.
const fewestBars, mostBars = 16, 48

// histogram draws a spread on axes that would hold the others too.
func histogram(title, colour string, spread stats.Spread, others ...stats.Spread) *plot {
	all := append([]stats.Spread{spread}, others...)
	var values []float64
	var games int64
	for _, s := range all {
		games = max(games, s.Count)
		for _, bar := range s.Histogram {
			values = append(values, bar.Value)
		}
	}
	b := newBins(values, max(fewestBars, min(int(3*math.Sqrt(float64(games))), mostBars)))
	columnsOf := func(s stats.Spread) (columns []column) {
		counts := make([]int64, b.count)
		for _, bar := range s.Histogram {
			counts[b.index(bar.Value)] += bar.Count
		}
		for i, n := range counts {
			if n > 0 {
				c := column{Value: float64(n) / float64(s.Count), Colour: colour}
				c.From, c.To = b.edges(i)
				c.Tip = fmt.Sprintf("%s: %s, %s", b.name(i), numeral.Counted(n, "game"), percent(c.Value))
				columns = append(columns, c)
			}
		}
		return columns
	}
	var columns []column
	for _, s := range all {
		columns = append(columns, columnsOf(s)...)
	}
	p := columnPlot(b.axis(title), "Share of games", columns)
	p.Columns, p.Mark = columnsOf(spread), &tick{spread.Mean, "mean " + figure(spread.Mean)}
	return p
}

func spreadNote(s stats.Spread, units string) string {
	if s.Least == s.Most {
		return "Always " + figure(s.Least) + units + "."
	}
	return fmt.Sprintf("%s%s on average, from %s. Four games in five: %s.", withMargin(s.Stats), units, fromTo(s.Least, s.Most), fromTo(s.P10, s.P90))
}

func lengthCard(title, colour string, length stats.Spread, others ...stats.Spread) card {
	return card{Title: title, Note: spreadNote(length, " answers"), Plot: histogram("Answers in a game", colour, length, others...)}
}

func stageAxis() *axis { return roundAxis("Way through the game", share, 0, 1, gaugeSteps) }

func leadCards(r *sim.Report) []card {
	if r.Lead == nil || len(r.Seats) == 1 || r.Lead.Changes.Count == 0 {
		return nil
	}
	cards := []card{{Title: "Lead changes", Note: spreadNote(r.Lead.Changes, "") + " The lead is read from " + r.Lead.Path + "." + sampleNote(r),
		Plot: histogram("Lead changes in a game", second, r.Lead.Changes)}}
	leader := line{Colour: accent}
	for stage, rate := range r.Lead.LeaderWins {
		if at := float64(stage+1) / sim.Stages; rate.Of > 0 {
			leader.Dots = append(leader.Dots, dot{at, rate.Rate, rate.Low, rate.High, rateTip("The leader at "+percentTo(at, 0)+" wins", rate)})
		}
	}
	if len(leader.Dots) > 0 {
		cards = append(cards, card{Title: "Does the leader win?", Wide: true, Plot: linePlot(stageAxis(), "Sole leader goes on to win", share, leader),
			Note: "The sooner this nears 100%, the sooner a game is decided. The band is the 95% interval."})
	}
	return cards
}
