package report

import (
	"math"
	"slices"
	"strings"
)

// Colours of what belongs to no seat.
const (
	accent = "#2a8590"
	second = "#e08a2e"
	quiet  = "#b5ae9e"
	alarm  = "#b3261e"
)

// A plot is columns or lines over two axes.
type plot struct {
	X, Y    *axis
	Columns []column
	Lines   []line
	Mark    *tick // a dashed upright, such as the mean
}

// A column stands on From to To. Low to High is its interval, if it has one.
type column struct {
	From, To, Value, Low, High float64
	Colour, Tip                string
}

const columnGap = 0.06

func (c column) Left() float64   { return c.From + columnGap*(c.To-c.From) }
func (c column) Right() float64  { return c.To - columnGap*(c.To-c.From) }
func (c column) Middle() float64 { return (c.From + c.To) / 2 }

type line struct {
	Name, Colour string
	Dots         []dot
	// stepped holds each dot's level back to the dot before it.
	stepped bool
}

type dot struct {
	X, Y, Low, High float64
	Tip             string
}

func (l line) Radius() float64 {
	if len(l.Dots) > 30 {
		return 1.8
	}
	return 3.5
}

// mostBands is how many intervals can overlap and still be told apart.
const mostBands = 4

func (p *plot) Banded() bool { return len(p.Lines) <= mostBands }

func (p *plot) point(x, y float64) string {
	return coordinate(p.X.along(x)) + "," + coordinate(100-p.Y.along(y))
}

func (p *plot) Path(l line) string {
	var points []string
	for i, d := range l.Dots {
		if l.stepped && i > 0 {
			points = append(points, p.point(l.Dots[i-1].X, d.Y))
		}
		points = append(points, p.point(d.X, d.Y))
	}
	return strings.Join(points, " ")
}

func (p *plot) Band(l line) string {
	var points []string
	for _, d := range l.Dots {
		points = append(points, p.point(d.X, d.High))
	}
	for _, d := range slices.Backward(l.Dots) {
		points = append(points, p.point(d.X, d.Low))
	}
	return strings.Join(points, " ")
}

// linePlot fits an upright axis to some lines. It starts at 0 unless they go below.
func linePlot(x *axis, title string, u unit, lines ...line) *plot {
	p := &plot{X: x, Lines: lines}
	values, bands := extent{used: true}, extent{}
	for _, l := range lines {
		for _, d := range l.Dots {
			values.hold(d.Y)
			bands.hold(d.Low, d.High)
		}
	}
	if p.Banded() {
		if values.hold(bands.high); values.low < 0 {
			values.hold(bands.low)
		}
	}
	p.Y = roundAxis(title, u, values.low, values.high, plotSteps-1)
	return p
}

// bins cut a range of values into equal parts with round edges.
type bins struct {
	first, step float64
	count       int
	whole       bool
}

func newBins(values []float64, most int) bins {
	low, high := slices.Min(values), slices.Max(values)
	b := bins{whole: !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })}
	b.step = roundStep(max((high-low)/float64(most), max(-low, high)*1e-6, 1e-300))
	if b.whole {
		b.step = max(b.step, 1)
	} else if low == high {
		b.step = roundStep(math.Abs(low) / 10)
	}
	b.first = math.Floor(low/b.step+1e-9) * b.step
	b.count = b.index(high) + 1
	return b
}

func (b bins) index(value float64) int { return max(0, int((value-b.first)/b.step+1e-9)) }

// edges puts a whole number in the middle of its column.
func (b bins) edges(i int) (from, to float64) {
	if from = b.first + float64(i)*b.step; b.whole {
		from -= 0.5
	}
	return from, from + b.step
}

func (b bins) name(i int) string {
	from := b.first + float64(i)*b.step
	if b.whole {
		return fromTo(from, from+b.step-1)
	}
	return anyNumber.label(from, b.step, 0) + " to under " + anyNumber.label(from+b.step, b.step, 0)
}

// fewestColumns keeps a lone column from filling its plot.
const fewestColumns = 5

func (b bins) axis(title string) *axis {
	low, _ := b.edges(0)
	_, high := b.edges(b.count - 1)
	spare, u := float64(max(fewestColumns-b.count, 0))*b.step, anyNumber
	if b.whole {
		u = wholeNumber
	}
	before := spare / 2
	if b.first >= 0 {
		before = min(before, b.first)
	}
	steps := plotSteps
	if max(-low, high) < 100 {
		steps *= 2 // short labels
	}
	return tightAxis(title, u, low-before, high+spare-before, steps)
}

func columnPlot(x *axis, title string, columns []column) *plot {
	tallest := 0.0
	for _, c := range columns {
		tallest = max(tallest, c.Value, c.High)
	}
	return &plot{X: x, Y: roundAxis(title, share, 0, min(tallest, 1), plotSteps-1), Columns: columns}
}
