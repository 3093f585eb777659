package odds

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/runtime/text"
)

const (
	mostRows = 100
	// Numbers are shown in ranges if that many rows would leave out more than this chance.
	mostLeftOut     = 0.02
	longestFraction = 25
	longestValue    = 50
	longestBar      = 40
)

// Lines writes the result as a table with a histogram, for a terminal of some width.
func (r *Result) Lines(width int) []string {
	lines := []string{r.Expression + ": " + r.Reading, ""}
	shown := r.likeliest()
	left, rest := len(r.Outcomes)-len(shown), totalShare(r.Outcomes)-totalShare(shown)
	if r.Mean != nil && rest > mostLeftOut {
		shown, left = r.ranges(), 0
	}
	if lines = append(append(lines, r.table(shown, width)...), ""); left > 0 {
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

func totalShare(outcomes []Outcome) (share float64) {
	for _, o := range outcomes {
		share += o.Share
	}
	return share
}

// ranges joins numbers into rows of one width, but for the rare ones at either end.
func (r *Result) ranges() (rows []Outcome) {
	const wanted, tail = 25, 0.001
	number := func(o Outcome) float64 {
		f, _ := o.Value.(json.Number).Float64() // one too large is infinite, and joins the last row
		return f
	}
	reaching := func(atLeast float64) float64 {
		i := slices.IndexFunc(r.Outcomes, func(o Outcome) bool { return o.AtLeast-o.Share < atLeast })
		return number(r.Outcomes[max(i, 0)])
	}
	low := reaching(1 - tail)
	step := (reaching(tail) - low) / wanted
	row := func(o Outcome) float64 { return min(max(math.Floor((number(o)-low)/step), 0), wanted-1) }
	for rest := r.Outcomes; len(rest) > 0; {
		joined, n := rest[0], 1
		joined.P = new(big.Rat).Set(joined.P)
		for ; n < len(rest) && row(rest[n]) == row(rest[0]); n++ {
			joined.P.Add(joined.P, rest[n].P)
		}
		if joined.Share = totalShare(rest[:n]); n > 1 {
			joined.Text += " to " + rest[n-1].Text
		}
		if r.Samples > 0 {
			joined.Low, joined.High = stats.Wilson(joined.Share, float64(r.Samples), z95)
		}
		rows, rest = append(rows, joined), rest[n:]
	}
	return rows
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

func grouped(n *big.Int) string { return numeral.Grouped(n.String()) }
