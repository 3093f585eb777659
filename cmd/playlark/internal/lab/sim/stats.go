package sim

import (
	"cmp"
	"math"
	"slices"
)

// z95 is how many standard errors hold 95% of a normal distribution.
const z95 = 1.959963984540054

// falseAlarm bounds how often luck alone gives a study any finding.
const falseAlarm = 0.005

// rounded drops the digits that could differ between processors.
func rounded(x float64) float64 {
	if math.Abs(x) >= 1e9 {
		return x
	}
	return tame(math.Round(x*1e6) / 1e6)
}

// rateOf gives Wilson's interval, which holds good near 0 and 1 and for few games.
func rateOf(count, of int64) Rate {
	if of == 0 {
		return Rate{High: 1}
	}
	n, p := float64(of), float64(count)/float64(of)
	shrink := 1 + z95*z95/n
	middle := (p + z95*z95/(2*n)) / shrink
	reach := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n)) / shrink
	return Rate{count, of, rounded(p), rounded(max(0, middle-reach)), rounded(min(1, middle+reach))}
}

func (s *sum) stats() Stats {
	mean, deviation := s.mean(), s.deviation()
	reach := student95(s.N-1) * deviation / math.Sqrt(float64(max(s.N, 1)))
	return Stats{s.N, rounded(mean), rounded(mean - reach), rounded(mean + reach), rounded(deviation), rounded(s.Least), rounded(s.Most)}
}

// student95 is z95 for a small sample: Fisher's expansion, where that is within 0.1%.
func student95(freedom int64) float64 {
	if few := []float64{0, 12.706, 4.303, 3.182, 2.776}; freedom < int64(len(few)) {
		return few[max(freedom, 0)]
	}
	n := float64(freedom)
	return z95 + (2.372271+(2.822499+2.555850/n)/n)/n
}

func (d *distribution) spread() Spread {
	spread := Spread{Stats: d.Sum.stats(), Histogram: []Bar{}}
	for bits, n := range d.Counts {
		spread.Histogram = append(spread.Histogram, Bar{math.Float64frombits(bits), n})
	}
	slices.SortFunc(spread.Histogram, func(a, b Bar) int { return cmp.Compare(a.Value, b.Value) })
	percentile := func(percent int64) float64 {
		var seen int64
		for _, bar := range spread.Histogram {
			if seen += bar.Count; seen*100 >= percent*d.Sum.N {
				return max(spread.Least, min(bar.Value, spread.Most))
			}
		}
		return 0
	}
	spread.P10, spread.Median, spread.P90 = percentile(10), percentile(50), percentile(90)
	return spread
}

// chanceOf is how often a normal figure is z or more standard errors from its mean.
func chanceOf(z float64) float64 { return math.Erfc(max(z, 0) / math.Sqrt2) }

// chanceOfSplit is how often a fair coin splits as unevenly as a to b. It errs high.
func chanceOfSplit(a, b int64) float64 {
	if a == b {
		return 1
	}
	return chanceOf((math.Abs(float64(a-b)) - 1) / math.Sqrt(float64(a+b)))
}

// chanceOfDrift is how often figures whose true mean is 0 add up as far from
// it. It measures them by their own squares, so a few large ones prove nothing.
func (s *sum) chanceOfDrift() float64 {
	if s.Squares.Sign() == 0 {
		return 1
	}
	return chanceOf(math.Abs(approximate(&s.Total)) / math.Sqrt(approximate(&s.Squares)))
}
