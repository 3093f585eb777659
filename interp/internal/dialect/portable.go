package dialect

import "math"

// Go's own versions of these functions differ by processor. Ours sum series
// with the operations that IEEE 754 rounds exactly, and each float64(...) round
// a product stops the compiler from fusing it with an addition.

// oddSeries returns x + x·step/3 + x·step²/5 + ..., for a small step.
func oddSeries(x, step float64) float64 {
	tail := 0.0
	for n := 31.0; n > 1; n -= 2 {
		tail = float64((tail + 1/n) * step)
	}
	return x + float64(x*tail)
}

// splitLog returns the logarithm of a positive x as twos·ln 2 + rest.
func splitLog(x float64) (twos, rest float64) {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = float64(fraction*2), exponent-1
	}
	s := (fraction - 1) / (fraction + 1)
	return float64(exponent), float64(2 * oddSeries(s, float64(s*s)))
}

func portableLog(x float64) float64 {
	twos, rest := splitLog(x)
	return float64(twos*math.Ln2) + rest
}

// portableLogBase is exact at whole powers of the base.
func portableLogBase(x, base float64) float64 {
	y := portableLog(x) / portableLog(base)
	if whole := math.Round(y); portablePow(base, whole) == x {
		return whole
	}
	return y
}

func portableExp(x float64) float64 {
	// ln 2 in two parts, the first short enough to multiply exactly.
	const high = 11629080.0 / (1 << 24)
	const low = math.Ln2 - high
	x = min(max(x, -800), 800)
	twos := math.Round(x / math.Ln2)
	x = x - float64(twos*high) - float64(twos*low)
	total := 1.0
	for n := 16.0; n > 0; n-- {
		total = 1 + float64(total*x)/n
	}
	return math.Ldexp(total, int(twos))
}

func portablePow(x, y float64) float64 {
	if y < 0 {
		return 1 / portablePow(x, -y)
	}
	whole, fraction := math.Modf(y)
	result := 1.0
	switch {
	case fraction == 0:
	case fraction == 0.5 || x == 0:
		result = math.Sqrt(x)
	default:
		result = portableExp(float64(fraction * portableLog(x)))
	}
	for whole = min(whole, 1<<62); whole > 0; whole = math.Floor(whole / 2) {
		if int64(whole)%2 == 1 {
			result *= x
		}
		x *= x
	}
	return result
}

// sine returns sin(x + quarters·π/2). It takes the nearest float to a right
// angle for the angle itself, so that cos(radians(90)) is 0.
func sine(x float64, quarters int) float64 {
	x = math.Mod(x, 2*math.Pi)
	nearest := math.Round(x / (math.Pi / 2))
	x -= float64(nearest * (math.Pi / 2))
	quarters = (quarters + int(nearest)) & 3
	square, total := float64(x*x), 1.0
	for n := float64(21 - quarters%2); n > 1; n -= 2 {
		total = 1 - float64(total*square)/float64(n*(n-1))
	}
	if quarters%2 == 0 {
		total = float64(total * x)
	}
	if quarters >= 2 {
		return 0 - total
	}
	return total
}

func portableAtan2(y, x float64) float64 {
	switch {
	case y < 0:
		return -portableAtan2(-y, x)
	case x < 0:
		return math.Pi - portableAtan2(y, -x)
	case y == 0:
		return 0
	case y == x:
		return math.Pi / 4
	case y > x:
		return math.Pi/2 - portableAtan2(x, y)
	}
	t := y / x
	for range 2 { // halve the angle
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	return float64(4 * oddSeries(t, -float64(t*t)))
}

func portableHypot(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }
