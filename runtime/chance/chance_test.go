package chance

import (
	"math"
	"slices"
	"testing"
)

func TestRandIsSplitMix64(t *testing.T) {
	// The published first outputs of SplitMix64 from seed 0.
	r := NewRand(0)
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := r.Uint64(); got != want {
			t.Fatalf("got %#x, want %#x", got, want)
		}
	}
}

func rollMany(s *Stream, kind string, n int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i], _ = s.Choose(Event{Kind: kind, N: 1000})
	}
	return faces
}

func TestAnAddedRollShiftsNoOther(t *testing.T) {
	var plain, edited Stream
	rollMany(&edited, "d8", 1)
	if a, b := rollMany(&plain, "d6", 5), rollMany(&edited, "d6", 5); !slices.Equal(a, b) {
		t.Errorf("a d8 changed the d6s: %v, %v", a, b)
	}
	rollMany(&edited, "d6", 1)
	plain.Advance(1)
	edited.Advance(1)
	if a, b := rollMany(&plain, "d6", 5), rollMany(&edited, "d6", 5); !slices.Equal(a, b) {
		t.Errorf("a d6 changed those after the next answer: %v, %v", a, b)
	}
}

func TestSeekResumesAndSeedsDiffer(t *testing.T) {
	var s, resumed, other Stream
	s.Seek(7, 3, nil)
	rollMany(&s, "d6", 2)
	answers, counts := s.Place()
	resumed.Seek(7, answers, counts)
	other.Seek(8, answers, counts)
	want := rollMany(&s, "d6", 5)
	if got := rollMany(&resumed, "d6", 5); !slices.Equal(got, want) {
		t.Errorf("resumed %v, want %v", got, want)
	}
	if got := rollMany(&other, "d6", 5); slices.Equal(got, want) {
		t.Errorf("another seed gave the same rolls %v", got)
	}
}

func TestPairsOfRollsAreFair(t *testing.T) {
	const throws = 72000
	var s Stream
	var seen [36]float64
	for range throws {
		a, _ := s.Choose(Event{Kind: "d6", N: 6})
		b, _ := s.Choose(Event{Kind: "d6", N: 6})
		seen[a*6+b]++
		s.Advance(1)
	}
	chiSquare := 0.0
	for _, n := range seen {
		chiSquare += (n - throws/36) * (n - throws/36) / (throws / 36)
	}
	if chiSquare > 66.6 { // the 99.9th percentile at 35 degrees of freedom
		t.Errorf("chi-square is %.1f", chiSquare)
	}
}

func TestWeights(t *testing.T) {
	r := NewRand(1)
	var seen [3]float64
	for range 40000 {
		i, _ := r.Choose(Event{N: 3, Weights: []int64{1, 0, 3}})
		seen[i]++
	}
	if seen[1] != 0 || math.Abs(seen[0]-10000) > 4*math.Sqrt(7500) {
		t.Errorf("weights 1, 0, 3 gave %v", seen)
	}
}
