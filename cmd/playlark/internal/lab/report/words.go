package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
)

// grouped puts commas in a decimal number, and gives it a true minus sign.
func grouped(number string) string {
	digits, negative := strings.CutPrefix(number, "-")
	digits = numeral.Grouped(digits)
	if negative && strings.Trim(digits, "0.") != "" {
		return "−" + digits
	}
	return digits
}

func decimal(x float64, places int) string { return grouped(strconv.FormatFloat(x, 'f', places, 64)) }

// figure gives about three digits, and all of a whole number's.
func figure(x float64) string {
	if places, ok := numeral.Places(x); ok {
		return decimal(x, places)
	}
	return strings.Replace(fmt.Sprintf("%.3g", x), "-", "−", 1)
}

// percentTo never rounds a possible thing to impossible, or a doubtful one to certain.
func percentTo(share float64, places int) string {
	switch least := math.Pow10(-places); {
	case share > 0 && 100*share < least/2:
		return "<" + decimal(least, places) + "%"
	case share < 1 && 100*share >= 100-least/2:
		return ">" + decimal(100-least, places) + "%"
	}
	return decimal(100*share, places) + "%"
}

func percent(share float64) string { return percentTo(share, 1) }

func interval(r stats.Rate) string {
	return decimal(100*r.Low, 1) + " to " + decimal(100*r.High, 1) + "%"
}

func rateTip(name string, r stats.Rate) string {
	return fmt.Sprintf("%s: %s, %s of %s (95%% interval %s)", name, percent(r.Rate), numeral.Count(r.Count), numeral.Count(r.Of), interval(r))
}

// withMargin gives a mean to as many places as its 95% margin can speak for.
func withMargin(s stats.Stats) string {
	margin := s.High - s.Mean
	places, ok := numeral.MarginPlaces(margin)
	if !ok {
		return figure(s.Mean)
	}
	return decimal(s.Mean, places) + " ± " + decimal(margin, places)
}

func fromTo(low, high float64) string {
	if low == high {
		return figure(low)
	}
	return figure(low) + " to " + figure(high)
}
