package report

import (
	"fmt"
	"math"
	"strconv"
)

// An axis places values as percentages of a chart's size. So a chart stretches
// to any screen, while its lettering stays the size of the page's.
type axis struct {
	Title     string
	Ticks     []tick
	low, high float64
}

type tick struct {
	Value float64
	Text  string
}

// A unit says how an axis is marked.
type unit int

const (
	anyNumber unit = iota
	wholeNumber
	share // from 0 to 1, shown as a percentage
)

// The most steps between ticks that a phone has room for.
const (
	plotSteps  = 6
	gaugeSteps = 4
)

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

// tightAxis runs from low to high, with ticks at the round numbers between them.
func tightAxis(title string, u unit, low, high float64, steps int) *axis {
	return newAxis(title, u, low, high, steps, false)
}

// roundAxis runs on to a round number at each end.
func roundAxis(title string, u unit, low, high float64, steps int) *axis {
	return newAxis(title, u, low, high, steps, true)
}

func newAxis(title string, u unit, low, high float64, steps int, widen bool) *axis {
	if size := max(math.Abs(low), math.Abs(high)); size == 0 {
		high = 1
	} else if high-low <= size*1e-9 {
		low, high = low-size/2, high+size/2
	}
	step := roundStep((high - low) / float64(steps))
	switch {
	case u == wholeNumber:
		step = max(step, 1)
	case u == share && step == 0.5 && high-low <= 1:
		step = 0.25
	}
	const slack = 1e-6
	if widen {
		low, high = math.Floor(low/step+slack)*step, math.Ceil(high/step-slack)*step
	}
	a := &axis{Title: title, low: low, high: high}
	for n := math.Ceil(low/step - slack); n <= high/step+slack; n++ {
		a.Ticks = append(a.Ticks, tick{n * step, u.label(n*step, step, max(-low, high))})
	}
	return a
}

// label writes a multiple of step, on an axis that reaches some size.
func (u unit) label(value, step, size float64) string {
	scale, suffix := 1.0, ""
	switch {
	case u == share:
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
	return decimal(value/scale, max(0, int(math.Ceil(-math.Log10(step/scale)-1e-6)))) + suffix
}

// along is from 0 to 100. What lies beyond the axis stops at its end.
func (a *axis) along(value float64) float64 {
	return 100 * max(0, min((value-a.low)/(a.high-a.low), 1))
}

func coordinate(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }

// At is measured from the left, and Down from the top.
func (a *axis) At(value float64) string      { return coordinate(a.along(value)) + "%" }
func (a *axis) Down(value float64) string    { return coordinate(100-a.along(value)) + "%" }
func (a *axis) Span(from, to float64) string { return coordinate(a.along(to)-a.along(from)) + "%" }

// An extent grows to hold values.
type extent struct {
	low, high float64
	used      bool
}

func (e *extent) hold(values ...float64) {
	for _, v := range values {
		if !e.used {
			*e = extent{v, v, true}
		}
		e.low, e.high = min(e.low, v), max(e.high, v)
	}
}
