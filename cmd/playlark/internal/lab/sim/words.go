package sim

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/runtime/text"
)

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func interval(r stats.Rate) string { return fmt.Sprintf("%.1f to %.1f%%", 100*r.Low, 100*r.High) }

// figure gives about three digits, and all of a whole number's.
func figure(x float64) string {
	if places, ok := numeral.Places(x); ok {
		return fmt.Sprintf("%.*f", places, x)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// withMargin gives a mean to as many places as its margin can speak for.
func withMargin(s stats.Stats) string {
	margin := s.High - s.Mean
	places, ok := numeral.MarginPlaces(margin)
	if !ok {
		return figure(s.Mean)
	}
	return fmt.Sprintf("%.*f ± %.*f", places, s.Mean, places, margin)
}

func (c Change) show(x float64) string {
	if c.IsRate {
		return percent(x)
	}
	return figure(x)
}

func (c Change) signed(x float64) string {
	if x > 0 {
		return "+" + c.show(x)
	}
	return c.show(x)
}

func some(words []string, most int) string {
	if len(words) > most {
		return fmt.Sprintf("%s or %d more", strings.Join(words[:most], ", "), len(words)-most)
	}
	return strings.Join(words, ", ")
}

// A page is text for a terminal, which nothing from a script can take over.
type page struct {
	out io.Writer
	all bool
}

func (p page) line(format string, args ...any) {
	fmt.Fprintln(p.out, text.Plain(fmt.Sprintf(format, args...)))
}

const widestCell = 48

// grid lines up rows: the first columns, of words, on the left, and the rest on the right.
func (p page) grid(words int, rows [][]string) {
	oneLine := strings.NewReplacer("\n", " ", "\t", " ")
	measure := runewidth.Condition{} // not the locale's, so that the output is the same everywhere
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if row[i] = oneLine.Replace(text.Plain(cell)); !p.all {
				row[i] = measure.Truncate(row[i], widestCell, "…")
			}
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], measure.StringWidth(row[i]))
		}
	}
	fmt.Fprintln(p.out)
	for _, row := range rows {
		for i, cell := range row {
			if i < words {
				row[i] = measure.FillRight(cell, widths[i])
			} else {
				row[i] = measure.FillLeft(cell, widths[i])
			}
		}
		fmt.Fprintln(p.out, strings.TrimRight(strings.Join(row, "  "), " "))
	}
}

// shown is how many of n things to list.
func (p page) shown(n, most int) int {
	if p.all {
		return n
	}
	return min(n, most)
}
