package stats

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"

	"playlark/cmd/playlark/internal/draw/numeral"
)

// unit is the fixed point of sums: figures are kept to a billionth.
const unit = 1e9

// A Sum adds up figures exactly, so their order does not matter.
type Sum struct {
	N              int64
	Total, Squares big.Int
	Least, Most    float64

	term, square big.Int // scratch
}

// largest keeps the squares of figures within a float.
const largest = 1e100

// Tame makes a figure safe to add up and to write as JSON.
func Tame(x float64) float64 {
	if x == 0 || math.IsNaN(x) {
		return 0 // and never -0, which would make Least depend on the order
	}
	return max(-largest, min(x, largest))
}

// Put adds one figure.
func (s *Sum) Put(x float64) {
	x = Tame(x)
	s.widen(x, x)
	s.N++
	if scaled := math.Round(x * unit); math.Abs(scaled) < 1<<62 {
		s.term.SetInt64(int64(scaled))
	} else {
		whole, _ := big.NewFloat(x).Int(nil)
		s.term.SetInt64(int64(math.Round((x - math.Trunc(x)) * unit)))
		s.term.Add(&s.term, whole.Mul(whole, big.NewInt(unit)))
	}
	s.Total.Add(&s.Total, &s.term)
	s.Squares.Add(&s.Squares, s.square.Mul(&s.term, &s.term))
}

func (s *Sum) widen(least, most float64) {
	if s.N == 0 {
		s.Least, s.Most = least, most
	}
	s.Least, s.Most = min(s.Least, least), max(s.Most, most)
}

// Add adds all the figures of another sum.
func (s *Sum) Add(o *Sum) {
	if o.N > 0 {
		s.widen(o.Least, o.Most)
		s.N += o.N
		s.Total.Add(&s.Total, &o.Total)
		s.Squares.Add(&s.Squares, &o.Squares)
	}
}

func approximate(n *big.Int) float64 {
	f, _ := n.Float64()
	return f
}

// Value is what the figures add up to.
func (s *Sum) Value() float64 { return approximate(&s.Total) / unit }

// Mean is 0 if there are no figures.
func (s *Sum) Mean() float64 { return s.Value() / float64(max(s.N, 1)) }

// deviation is the standard deviation of a sample.
func (s *Sum) deviation() float64 {
	if s.N < 2 {
		return 0
	}
	spread := new(big.Int).Mul(&s.Squares, big.NewInt(s.N))
	spread.Sub(spread, new(big.Int).Mul(&s.Total, &s.Total))
	return math.Sqrt(approximate(spread)/float64(s.N)/float64(s.N-1)) / unit
}

// A Distribution also counts its figures, to three digits so that it stays small.
type Distribution struct {
	Sum    Sum
	Counts map[uint64]int64 // by the bits of a float, as JSON has no float keys
}

// Put adds one figure.
func (d *Distribution) Put(x float64) {
	d.Sum.Put(x)
	if x = Tame(x); x != math.Trunc(x) || math.Abs(x) > 1000 {
		var digits [32]byte
		x, _ = strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], x, 'e', 2, 64)), 64)
	}
	d.count(math.Float64bits(x), 1)
}

func (d *Distribution) count(bits uint64, n int64) {
	if d.Counts == nil {
		d.Counts = map[uint64]int64{}
	}
	d.Counts[bits] += n
}

// Add adds all the figures of another distribution.
func (d *Distribution) Add(o *Distribution) {
	d.Sum.Add(&o.Sum)
	for bits, n := range o.Counts {
		d.count(bits, n)
	}
}

// Stats describe some figures. Low and High are the 95% interval of the mean.
type Stats struct {
	Count     int64   `json:"count"`
	Mean      float64 `json:"mean"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Deviation float64 `json:"deviation"`
	Least     float64 `json:"least"`
	Most      float64 `json:"most"`
}

// WithMargin writes the mean, plus or minus half of its interval.
func (s Stats) WithMargin() string { return numeral.WithMargin(s.Mean, s.High-s.Mean) }

// A Spread adds percentiles and a histogram, whose values are kept to three digits.
type Spread struct {
	Stats
	P10       float64 `json:"p10"`
	Median    float64 `json:"median"`
	P90       float64 `json:"p90"`
	Histogram []Bar   `json:"histogram"`
}

// A Bar is how often a value came up.
type Bar struct {
	Value float64 `json:"value"`
	Count int64   `json:"count"`
}

// Stats describes the figures.
func (s *Sum) Stats() Stats {
	mean, deviation := s.Mean(), s.deviation()
	reach := Student95(s.N-1) * deviation / math.Sqrt(float64(max(s.N, 1)))
	return Stats{s.N, Rounded(mean), Rounded(mean - reach), Rounded(mean + reach), Rounded(deviation), Rounded(s.Least), Rounded(s.Most)}
}

// Spread describes the figures.
func (d *Distribution) Spread() Spread {
	spread := Spread{Stats: d.Sum.Stats(), Histogram: []Bar{}}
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
