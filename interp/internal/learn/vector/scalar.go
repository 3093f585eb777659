package vector

import "math"

// Exp returns e to a power of at most 80, to about six digits. Go's own differs by processor.
func Exp(x float32) float32 {
	if !(x > -80) {
		return 0
	}
	const shift = 128 // keeps what is rounded positive
	twos := int32(float32(min(x, 80)*math.Log2E)+(shift+0.5)) - shift
	rest := min(x, 80) - float32(float32(twos)*math.Ln2)
	sum := float32(1.0 / 720)
	for _, coefficient := range [...]float32{1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5, 1, 1} {
		sum = float32(sum*rest) + coefficient
	}
	return sum * math.Float32frombits(uint32(twos+127)<<23)
}

// Log returns the natural logarithm of a positive number, to about six digits.
func Log(x float32) float32 {
	bits := math.Float32bits(x)
	twos := int32(bits-math.Float32bits(math.Sqrt2/2)) >> 23
	near1 := math.Float32frombits(bits - uint32(twos)<<23)
	z := (near1 - 1) / (near1 + 1)
	sum := float32(2.0 / 7)
	for _, coefficient := range [...]float32{2.0 / 5, 2.0 / 3, 2} {
		sum = float32(sum*float32(z*z)) + coefficient
	}
	return float32(sum*z) + float32(float32(twos)*math.Ln2)
}

// Sqrt returns the square root, which every processor rounds alike.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
