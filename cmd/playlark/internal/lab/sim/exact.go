package sim

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
)

// unit is the fixed point of sums: figures are kept to a billionth.
const unit = 1e9

// A sum adds up figures exactly, so their order does not matter.
type sum struct {
	N              int64
	Total, Squares big.Int
	Least, Most    float64

	term, square big.Int // scratch
}

// largest keeps the squares of figures within a float.
const largest = 1e100

// tame makes a figure safe to add up and to write as JSON.
func tame(x float64) float64 {
	if x == 0 || math.IsNaN(x) {
		return 0 // and never -0, which would make Least depend on the order
	}
	return max(-largest, min(x, largest))
}

func (s *sum) put(x float64) {
	x = tame(x)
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

func (s *sum) widen(least, most float64) {
	if s.N == 0 {
		s.Least, s.Most = least, most
	}
	s.Least, s.Most = min(s.Least, least), max(s.Most, most)
}

func (s *sum) add(o *sum) {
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

func (s *sum) total() float64 { return approximate(&s.Total) / unit }
func (s *sum) mean() float64  { return s.total() / float64(max(s.N, 1)) }

// deviation is the standard deviation of a sample.
func (s *sum) deviation() float64 {
	if s.N < 2 {
		return 0
	}
	spread := new(big.Int).Mul(&s.Squares, big.NewInt(s.N))
	spread.Sub(spread, new(big.Int).Mul(&s.Total, &s.Total))
	return math.Sqrt(approximate(spread)/float64(s.N)/float64(s.N-1)) / unit
}

// A distribution also counts its figures, to three digits so that it stays small.
type distribution struct {
	Sum    sum
	Counts map[uint64]int64 // by the bits of a float, as JSON has no float keys
}

func (d *distribution) put(x float64) {
	d.Sum.put(x)
	if x = tame(x); x != math.Trunc(x) || math.Abs(x) > 1000 {
		var digits [32]byte
		x, _ = strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], x, 'e', 2, 64)), 64)
	}
	d.count(math.Float64bits(x), 1)
}

func (d *distribution) count(bits uint64, n int64) {
	if d.Counts == nil {
		d.Counts = map[uint64]int64{}
	}
	d.Counts[bits] += n
}

func (d *distribution) add(o *distribution) {
	d.Sum.add(&o.Sum)
	for bits, n := range o.Counts {
		d.count(bits, n)
	}
}

// A table holds a row for each of the shortest keys that it has met, up to a
// limit. A key that is kept in the end was never dropped on the way, so its
// row is whole, in any order.
type table[Row any] struct {
	Rows map[string]*Row
	// Cut is the first key that has been dropped, or "".
	Cut string
}

func shortFirst(a, b string) int {
	switch {
	case len(a) != len(b):
		return len(a) - len(b)
	case a < b:
		return -1
	case a > b:
		return 1
	}
	return 0
}

// row returns nil for a key that there is no room for.
func (t *table[Row]) row(key string, limit int) *Row {
	if row := t.Rows[key]; row != nil {
		return row
	}
	if len(t.Rows) >= 2*limit {
		t.trim(limit)
	}
	if t.Cut != "" && shortFirst(key, t.Cut) >= 0 {
		return nil
	}
	if t.Rows == nil {
		t.Rows = map[string]*Row{}
	}
	t.Rows[key] = new(Row)
	return t.Rows[key]
}

func (t *table[Row]) keys() []string { return slices.SortedFunc(maps.Keys(t.Rows), shortFirst) }

func (t *table[Row]) trim(limit int) {
	if len(t.Rows) > limit {
		for _, key := range t.keys()[limit:] {
			t.cutAt(key)
			delete(t.Rows, key)
		}
	}
}

func (t *table[Row]) cutAt(key string) {
	if key != "" && (t.Cut == "" || shortFirst(key, t.Cut) < 0) {
		t.Cut = key
	}
}

func (t *table[Row]) add(o *table[Row], limit int, addRow func(to, from *Row)) {
	for key, from := range o.Rows {
		if to := t.row(key, limit); to != nil {
			addRow(to, from)
		}
	}
	t.cutAt(o.Cut)
	t.trim(limit)
}
