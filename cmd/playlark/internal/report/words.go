package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"playlark/cmd/playlark/internal/sim"
)

// grouped puts commas in a decimal number, and gives it a true minus sign.
func grouped(number string) string {
	digits, negative := strings.CutPrefix(number, "-")
	whole, _, _ := strings.Cut(digits, ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if negative && strings.Trim(digits, "0.") != "" {
		return "−" + digits
	}
	return digits
}

func decimal(x float64, places int) string { return grouped(strconv.FormatFloat(x, 'f', places, 64)) }

func count[N int | int64](n N) string { return grouped(strconv.FormatInt(int64(n), 10)) }

func counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return count(n) + " " + noun
}

// figure gives about three digits, and all of a whole number's.
func figure(x float64) string {
	switch size := math.Abs(x); {
	case size >= 1e15 || size < 1 && x != 0:
		return strings.Replace(fmt.Sprintf("%.3g", x), "-", "−", 1)
	case x == math.Trunc(x) || size >= 1000:
		return decimal(x, 0)
	case size >= 10:
		return decimal(x, 1)
	}
	return decimal(x, 2)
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

func interval(r sim.Rate) string {
	return decimal(100*r.Low, 1) + " to " + decimal(100*r.High, 1) + "%"
}

func rateTip(name string, r sim.Rate) string {
	return fmt.Sprintf("%s: %s, %s of %s (95%% interval %s)", name, percent(r.Rate), count(r.Count), count(r.Of), interval(r))
}

// withMargin gives a mean to as many places as its 95% margin can speak for.
func withMargin(s sim.Stats) string {
	margin := s.High - s.Mean
	if margin <= 0 || margin >= 1e15 {
		return figure(s.Mean)
	}
	places := max(0, int(math.Ceil(math.Log10(3/margin))))
	return decimal(s.Mean, places) + " ± " + decimal(margin, places)
}

func fromTo(low, high float64) string {
	if low == high {
		return figure(low)
	}
	return figure(low) + " to " + figure(high)
}
