package train

import (
	"fmt"
	"strings"

	"playlark/cmd/playlark/internal/draw/document"
	"playlark/cmd/playlark/internal/draw/numeral"
)

// String tells of a check on one line.
func (c Check) String() string {
	var parts []string
	for _, b := range c.Rivals {
		switch {
		case b.Wins.Of == 0:
		case c.forScore && b.Score != nil && together(c.Rivals):
			parts = append(parts, fmt.Sprintf("%s scores %.4g", b.Bot, b.Score.Mean))
		case together(c.Rivals):
			parts = append(parts, fmt.Sprintf("%s wins %d of %d", b.Bot, b.Wins.Count, b.Wins.Of))
		case c.forScore && b.Score != nil:
			parts = append(parts, fmt.Sprintf("scores %.3g against %s", b.Score.Mean, b.Bot))
		default:
			parts = append(parts, fmt.Sprintf("wins %d of %d against %s", b.Wins.Count, b.Wins.Of, b.Bot))
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("After %.0f s and %d games: %s", c.Seconds, c.Games, strings.Join(parts, ", ")), ": ") + "."
}

// together reports whether each bot had the table to itself.
func together(bouts []Bout) bool { return bouts[0].Bot == Kind }

// Document says how good the bot is.
func (r *Result) Document() *document.Document {
	d := &document.Document{Kind: "Training", Title: r.Game, Tags: []string{fmt.Sprintf("%d games", r.Games), fmt.Sprintf("%.0f seconds", r.Seconds)}}
	bouts := r.Rivals
	if r.Interrupted {
		d.Warnings = append(d.Warnings, "The training was stopped early, and the bot is kept as it was then.")
		if len(r.Checks) > 0 && len(bouts) == 0 {
			last := r.Checks[len(r.Checks)-1]
			d.Warnings, bouts = append(d.Warnings, fmt.Sprintf("The figures are from its last check, after %d games.", last.Games)), last.Rivals
		}
	}
	if len(bouts) > 0 {
		d.Add("strength", "How good it is", "", document.Card{Table: r.table(bouts), Lines: r.explanation(bouts)})
	}
	if plot := r.plot(); plot != nil {
		d.Add("progress", "How it learned", "The checks on the way are short, so their bands are wide.", document.Card{Plot: plot, Wide: true, Only: document.OnPage})
	}
	if r.Failures > 0 {
		d.Add("failures", "Failures", "", document.Card{
			Lines: []string{fmt.Sprintf("The rules failed in %d games, which taught nothing. playlark fuzz looks for such faults. The first was:", r.Failures)}, Error: r.Failure,
		})
	}
	if !r.Interrupted {
		d.Add("improving", "Is it still improving?", "", document.Card{Lines: []string{r.verdict()}})
	}
	return d
}

func (r *Result) table(bouts []Bout) *document.Table {
	t := document.NewTable("Against", "Games", "Wins", "95% interval", "Draws", "Unfinished", "Mean score")
	if together(bouts) {
		t.Head[0].Text = "Bot"
	}
	for _, b := range bouts {
		if b.Wins.Of == 0 {
			t.Add(b.Bot, "0")
			continue
		}
		score := ""
		if b.Score != nil {
			score = b.Score.WithMargin()
		}
		t.Add(b.Bot, fmt.Sprint(b.Wins.Of), numeral.Percent(b.Wins.Rate), b.Wins.Interval(), fmt.Sprint(b.Draws), fmt.Sprint(b.Unfinished), score)
	}
	return t
}

func (r *Result) explanation(bouts []Bout) (lines []string) {
	switch {
	case r.Players == 1:
	case together(bouts):
		lines = append(lines, "No seat ever did better than another, so each bot took them all.")
	case r.Players == 2:
		lines = append(lines, "It took each seat in turn.")
	default:
		lines = append(lines, fmt.Sprintf("It took each seat in turn, and the rival took the other %d.", r.Players-1))
	}
	for _, b := range bouts {
		if b.Alone != nil {
			lines = append(lines, fmt.Sprintf("The other way round, %s alone won %s (%s) of %d games.", b.Bot, numeral.Percent(b.Alone.Rate), b.Alone.Interval(), b.Alone.Of))
		}
	}
	if r.ForScore {
		lines = append(lines, "It plays for the best score, and not for the most wins.")
	}
	return lines
}

func (r *Result) verdict() string {
	if r.Gain == nil {
		return "There was no time to tell whether it is still improving. Train for longer with --seconds."
	}
	gain := fmt.Sprintf("its wins by %+.1f in 100 games (%+.1f to %+.1f)", 100*r.Gain.Mean, 100*r.Gain.Low, 100*r.Gain.High)
	if r.ForScore {
		gain = fmt.Sprintf("its score by %+.3g (%+.3g to %+.3g)", r.Gain.Mean, r.Gain.Low, r.Gain.High)
	}
	if r.Improving {
		return "It is still improving: the last quarter of the training changed " + gain + ". Train again to go on."
	}
	if r.WentBack {
		return "It got worse at the end: the last quarter of the training changed " + gain + ". So the bot from before that is kept, and measured here."
	}
	return "It shows no clear improvement lately: the last quarter of the training changed " + gain + "."
}

func (r *Result) plot() *document.Plot {
	if len(r.Rivals) == 0 {
		return nil
	}
	title, unit := "Wins", document.Share
	if r.ForScore {
		title, unit = "Mean score", document.AnyNumber
	}
	colours := []string{document.Accent, document.Second, document.Quiet, document.Alarm}
	var lines []document.Line
	for i, rival := range r.Rivals {
		line := document.Line{Name: rival.Bot, Colour: colours[i%len(colours)]}
		for _, c := range append(r.Checks[:len(r.Checks):len(r.Checks)], Check{Games: r.Games, Rivals: r.Rivals}) {
			if len(c.Rivals) != len(r.Rivals) { // it had not yet seen that the seats are rivals
				continue
			}
			if b := c.Rivals[i]; r.ForScore && b.Score != nil {
				line.Dots = append(line.Dots, document.Dot{X: float64(c.Games), Y: b.Score.Mean, Low: b.Score.Low, High: b.Score.High})
			} else if !r.ForScore && b.Wins.Of > 0 {
				line.Dots = append(line.Dots, document.Dot{X: float64(c.Games), Y: b.Wins.Rate, Low: b.Wins.Low, High: b.Wins.High})
			}
		}
		lines = append(lines, line)
	}
	return document.LinePlot(document.TightAxis("Games of training", document.WholeNumber, 0, float64(r.Games), document.PlotSteps), title, unit, lines...)
}
