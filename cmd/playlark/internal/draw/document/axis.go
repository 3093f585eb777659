package document

import (
	"fmt"
	"math"
	"strconv"

	"playlark/cmd/playlark/internal/draw/numeral"
)

// An Axis places values as percentages of a chart's size. So a chart stretches
// to any screen, while its lettering stays the size of the page's.
type Axis struct {
	Title     string
	Ticks     []Tick
	low, high float64
	unit      Unit
	steps     int
}

// A Tick is a labelled place on an axis.
type Tick struct {
	Value float64
	Text  string
}

// A Unit says how an axis is marked.
type Unit int

// The units.
const (
	AnyNumber Unit = iota
	WholeNumber
	Share // from 0 to 1, shown as a percentage
)

// The most steps between ticks that a phone has room for.
const (
	PlotSteps  = 6
	GaugeSteps = 4
)

// Largest is the greatest value that leaves an axis room to be worked out in floats.
const Largest = 1e100

// roundStep returns the least of 1, 2 or 5 times a power of ten that is no less than least.
func roundStep(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// TightAxis runs from low to high, with ticks at the round numbers between them.
func TightAxis(title string, u Unit, low, high float64, steps int) *Axis {
	return newAxis(title, u, low, high, steps, false)
}

// RoundAxis runs on to a round number at each end.
func RoundAxis(title string, u Unit, low, high float64, steps int) *Axis {
	return newAxis(title, u, low, high, steps, true)
}

// Around is an axis with no ticks, and 0 in its middle.
func Around(reach float64) *Axis { return &Axis{low: -reach, high: reach} }

// Align gives some round axes one range, so that their charts can be compared.
func Align(axes ...*Axis) {
	var low, high float64
	for _, a := range axes {
		low, high = min(low, a.low), max(high, a.high)
	}
	for _, a := range axes {
		if a.low != low || a.high != high {
			*a = *TightAxis(a.Title, a.unit, low, high, a.steps)
		}
	}
}

func newAxis(title string, u Unit, low, high float64, steps int, widen bool) *Axis {
	if size := max(math.Abs(low), math.Abs(high)); size == 0 {
		high = 1
	} else if high-low <= size*1e-9 {
		low, high = low-size/2, high+size/2
	}
	step := roundStep((high - low) / float64(steps))
	switch {
	case u == WholeNumber:
		step = max(step, 1)
	case u == Share && step == 0.5 && high-low <= 1:
		step = 0.25
	}
	const slack = 1e-6
	if widen {
		low, high = math.Floor(low/step+slack)*step, math.Ceil(high/step-slack)*step
	}
	a := &Axis{Title: title, low: low, high: high, unit: u, steps: steps}
	for n := math.Ceil(low/step - slack); n <= high/step+slack; n++ {
		a.Ticks = append(a.Ticks, Tick{n * step, u.label(n*step, step, max(-low, high))})
	}
	return a
}

// label writes a multiple of step, on an axis that reaches some size.
func (u Unit) label(value, step, size float64) string {
	scale, suffix := 1.0, ""
	switch {
	case u == Share:
		scale, suffix = 0.01, "%"
	case value == 0:
		return "0"
	case size >= 1e12 || step < 1e-5:
		return fmt.Sprintf("%.4g", value)
	case size >= 1e9 && step >= 1e8:
		scale, suffix = 1e9, "bn"
	case size >= 1e6 && step >= 1e5:
		scale, suffix = 1e6, "M"
	case size >= 1e4 && step >= 1e3:
		scale, suffix = 1e3, "k"
	}
	digits := numeral.Grouped(strconv.FormatFloat(math.Abs(value/scale), 'f', max(0, int(math.Ceil(-math.Log10(step/scale)-1e-6))), 64))
	if value < 0 {
		return "−" + digits + suffix
	}
	return digits + suffix
}

// along is from 0 to 100. What lies beyond the axis stops at its end.
func (a *Axis) along(value float64) float64 {
	return 100 * max(0, min((value-a.low)/(a.high-a.low), 1))
}

func coordinate(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }

// at is measured from the left, and down from the top.
func (a *Axis) at(value float64) string      { return coordinate(a.along(value)) + "%" }
func (a *Axis) down(value float64) string    { return coordinate(100-a.along(value)) + "%" }
func (a *Axis) span(from, to float64) string { return coordinate(a.along(to)-a.along(from)) + "%" }
