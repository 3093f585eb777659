package odds

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"playlark/runtime/text"
)

const (
	mostRows        = 100
	longestFraction = 25
	longestValue    = 50
	longestBar      = 40
)

// Lines writes the result as a table with a histogram, for a terminal of some width.
func (r *Result) Lines(width int) []string {
	lines := []string{r.Expression + ": " + r.Reading, ""}
	shown := r.likeliest()
	lines = append(append(lines, r.table(shown, width)...), "")
	if left := len(r.Outcomes) - len(shown); left > 0 {
		rest := 0.0
		for _, o := range r.Outcomes {
			rest += o.Share
		}
		for _, o := range shown {
			rest -= o.Share
		}
		lines = append(lines, fmt.Sprintf("%d rarer values, %s in all, are left out; playlark odds --json lists every one.", left, percent(max(rest, math.SmallestNonzeroFloat64))))
	}
	if r.Mean != nil {
		lines = append(lines, fmt.Sprintf("Mean %s, standard deviation %.2f.", r.meanText(), r.Deviation))
	}
	if r.Playthroughs != nil {
		lines = append(lines, "Playthroughs: "+grouped(r.Playthroughs)+".")
	}
	if lines = append(lines, r.Notes...); lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	for i, line := range lines {
		lines[i] = text.Plain(line)
	}
	return lines
}

func (r *Result) meanText() string {
	fraction, decimal := r.Mean.RatString(), r.Mean.FloatString(2)
	switch {
	case r.Samples > 0:
		return fmt.Sprintf("%s ± %.2f", decimal, math.Ceil(100*r.MeanMargin)/100)
	case !r.Exact:
		return "about " + decimal
	case r.Mean.IsInt():
		return fraction
	case len(fraction) > longestFraction:
		return decimal
	}
	return decimal + " (" + fraction + ")"
}

// likeliest returns as many outcomes as a screen or two can hold, in their order.
func (r *Result) likeliest() []Outcome {
	order := make([]int, len(r.Outcomes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.Outcomes[b].Low, r.Outcomes[a].Low) })
	order = order[:min(len(order), mostRows)]
	slices.Sort(order)
	var shown []Outcome
	for _, i := range order {
		if o := r.Outcomes[i]; r.Exact || r.Samples > 0 || o.Low >= 1e-6 { // an endless tail is not worth its rows
			shown = append(shown, o)
		}
	}
	return shown
}

func (r *Result) table(shown []Outcome, width int) []string {
	lines, tallest := make([]string, 1+len(shown)), 0.0
	column := func(heading string, pad func(string, int) string, cell func(Outcome) string) {
		cells, widest := []string{heading}, len(heading)
		for _, o := range shown {
			cells = append(cells, cell(o))
			widest = max(widest, runewidth.StringWidth(cells[len(cells)-1]))
		}
		for i := range lines {
			lines[i] += "  " + pad(cells[i], widest)
		}
	}
	padValue := runewidth.FillRight
	if r.Mean != nil {
		padValue = runewidth.FillLeft
	}
	column("value", padValue, func(o Outcome) string { return runewidth.Truncate(text.Plain(o.Text), longestValue, "…") })
	if r.Exact && !slices.ContainsFunc(shown, func(o Outcome) bool { return len(o.P.RatString()) > longestFraction }) {
		column("exactly", runewidth.FillLeft, func(o Outcome) string { return o.P.RatString() })
	}
	column("chance", runewidth.FillLeft, func(o Outcome) string { return percent(o.Share) })
	if r.Samples > 0 {
		column("95% interval", runewidth.FillLeft, func(o Outcome) string { return percent(o.Low) + " to " + percent(o.High) })
	}
	if r.Mean != nil {
		column("at least", runewidth.FillLeft, func(o Outcome) string { return percent(o.AtLeast) })
	}
	for _, o := range shown {
		tallest = max(tallest, o.Share)
	}
	room := min(max(width-runewidth.StringWidth(lines[0])-3, 10), longestBar)
	for i, o := range shown {
		lines[i+1] = strings.TrimRight(lines[i+1]+"  "+bar(o.Share/tallest*float64(room)), " ")
	}
	return lines
}

func bar(cells float64) string {
	eighths := int(math.Round(cells * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// percent never rounds a possible thing to impossible, or a doubtful one to certain.
func percent(p float64) string {
	switch {
	case p > 0 && p < 0.00005:
		return "<0.01%"
	case p < 1 && p >= 0.99995:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", 100*p)
}

func grouped(n *big.Int) string {
	digits := n.String()
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
