// Package vector is the inner loops of a network, on rows that are made of blocks.
//
// Every function gives the same bits on every processor: the AVX2 code and the
// plain Go add in the same order, and neither fuses a multiplication with an
// addition. That is why they are not gonum's, whose sums differ by processor.
// The conversions to float32 are what stop the compiler from fusing.
package vector

import "math"

const (
	// Block divides the length of every row, but for one: Gather, Scatter and Dots also take a row of two blocks and a Tail.
	Block = 32
	Tail  = 8
)

// A Term is one row of a table, and what to multiply it by. Its row must exist: that is not checked.
type Term struct {
	Row int32
	X   float32
}

// A Step has the constants of one update by Adam.
type Step struct {
	Keep, KeepSquare float32 // of the two running means
	Take, TakeSquare float32 // of the new gradient
	Rate, Least      float32
	// Cleared is left in the gradient. A speck there keeps the means from fading to subnormal numbers, which are slow.
	Cleared float32
}

// These are replaced at start-up by quicker ones, where the processor has them.
var (
	// Gather adds each term's multiple of its row to sum.
	Gather = gather
	// Scatter adds each term's multiple of delta to its row.
	Scatter = scatter
	// Dot returns the dot product.
	Dot = dot
	// Dots adds to into[row] the dot product of delta with each term's row.
	Dots = dots
	// Rectify makes zero all that is not positive.
	Rectify = rectify
	// Positives writes a term for each positive unit, numbered from firstRow, and counts them. into is as long as units.
	Positives = positives
	// Gate sets into to x times w where open is positive, and elsewhere to zero.
	Gate = gate
	// Blend sets into to keep*into + take*a + add.
	Blend = blend
	// Adam moves w against its gradient, and clears that.
	Adam = adam
)

func gather(sum, table []float32, terms []Term) {
	for _, t := range terms {
		for i, w := range table[int(t.Row)*len(sum):][:len(sum)] {
			sum[i] += float32(t.X * w)
		}
	}
}

func scatter(table, delta []float32, terms []Term) {
	for _, t := range terms {
		row := table[int(t.Row)*len(delta):][:len(delta)]
		for i, d := range delta {
			row[i] += float32(t.X * d)
		}
	}
}

// lanes are the eight sums of a vector register.
type lanes [8]float32

func (l *lanes) total() float32 {
	return ((l[0] + l[4]) + (l[2] + l[6])) + ((l[1] + l[5]) + (l[3] + l[7]))
}

func dot(a, b []float32) float32 {
	var l lanes
	for ; len(a) >= Block; a, b = a[Block:], b[Block:] {
		for i := range l {
			l[i] += (float32(a[i]*b[i]) + float32(a[i+8]*b[i+8])) + (float32(a[i+16]*b[i+16]) + float32(a[i+24]*b[i+24]))
		}
	}
	for i := range a {
		l[i] += float32(a[i] * b[i])
	}
	return l.total()
}

func dots(into, table, delta []float32, terms []Term) {
	for _, t := range terms {
		into[t.Row] += dot(table[int(t.Row)*len(delta):][:len(delta)], delta)
	}
}

func rectify(a []float32) {
	for i, x := range a {
		if !(x > 0) {
			a[i] = 0
		}
	}
}

func positives(into []Term, units []float32, firstRow int32) (n int) {
	for i, x := range units {
		if x > 0 {
			into[n], n = Term{firstRow + int32(i), x}, n+1
		}
	}
	return n
}

func gate(into, open, w []float32, x float32) {
	for i := range into {
		if into[i] = 0; open[i] > 0 {
			into[i] = x * w[i]
		}
	}
}

func blend(into, a []float32, keep, take, add float32) {
	for i := range into {
		into[i] = (float32(keep*into[i]) + float32(take*a[i])) + add
	}
}

func adam(w, gradient, mean, square []float32, s *Step) {
	for i, g := range gradient {
		mean[i] = float32(s.Keep*mean[i]) + float32(s.Take*g)
		square[i] = float32(s.KeepSquare*square[i]) + float32(s.TakeSquare*float32(g*g))
		w[i] -= float32(s.Rate*mean[i]) / (float32(math.Sqrt(float64(square[i]))) + s.Least)
		gradient[i] = s.Cleared
	}
}
