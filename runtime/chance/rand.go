package chance

import "math/bits"

// A Rand is a small, fast sequence of random numbers (SplitMix64). It gives
// the same numbers on every platform and in every release, which math/rand
// does not promise of its helpers. The zero value is ready to use.
type Rand struct{ state uint64 }

// NewRand returns the sequence that starts from a seed.
func NewRand(seed uint64) Rand { return Rand{seed} }

const goldenGamma = 0x9e3779b97f4a7c15

// Uint64 returns the next number.
func (r *Rand) Uint64() uint64 {
	r.state += goldenGamma
	return scramble(r.state)
}

// IntN returns a number from 0 to n-1. Its bias is below n/2^64.
func (r *Rand) IntN(n int) int { return int(below(r.Uint64(), uint64(n))) }

// Choose decides an event with the next number. It never fails.
func (r *Rand) Choose(e Event) (int, error) { return outcome(r.Uint64(), &e), nil }

// Derive returns the seed of an independent sequence, such as that of one game
// in a batch or of one bot at one question.
func Derive(seed, key uint64) uint64 {
	return scramble(scramble(seed+goldenGamma) ^ (key+1)*goldenGamma)
}

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func below(random, n uint64) uint64 {
	high, _ := bits.Mul64(random, n)
	return high
}

func outcome(random uint64, e *Event) int {
	if e.Weights == nil {
		return int(below(random, uint64(e.N)))
	}
	var total int64
	for _, weight := range e.Weights {
		total += weight
	}
	left := int64(below(random, uint64(total)))
	for i, weight := range e.Weights {
		if left -= weight; left < 0 {
			return i
		}
	}
	return e.N - 1
}
