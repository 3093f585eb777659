package observe

import (
	"math"
	"math/bits"
)

// A Feature is something that is so, and how much.
type Feature struct {
	Key uint32
	X   float32
}

type key uint64

// These stand for what has no name in the game.
const (
	lengthKey key = 0x9e3779b97f4a7c15 + iota<<8
	seatKey
	ownKey // and the few after it, for the other seats
	aboutKey
	beforeKey
	trueKey
	noneKey
	hiddenKey
	numberKey
	negativeKey
	firstKey
	lastKey
	entryKey
	aboveKey
	labelKey
	kindKey
	shareKey
	terrainKey
	hereKey
	nearKey
	farKey
	closerKey
	besideKey
	aroundKey
	aimedKey
	facesKey
	aheadKey
	aimedAheadKey
	passedKey
	strideKey
	lineKey
	chosenKey
	stopKey
	bearingKey
	foeKey
)

func join(a, b key) key {
	high, low := bits.Mul64(uint64(a)^0x2d358dccaa6c78a5, uint64(b)^0x8bb84b93962eacc9)
	return key(high ^ low)
}

func hashText(s string) key {
	h := key(len(s))
	for ; len(s) > 8; s = s[8:] {
		h = join(h, fourBytes(s)<<32|fourBytes(s[4:]))
	}
	switch n := len(s); {
	case n >= 4:
		return join(h, fourBytes(s)<<32|fourBytes(s[n-4:]))
	case n > 0:
		return join(h, key(s[0])<<16|key(s[n/2])<<8|key(s[n-1]))
	}
	return h
}

func fourBytes(s string) key {
	_ = s[3]
	return key(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

// A path leads into g. Its role leaves out the keys and positions that tell like things apart.
type path struct {
	exact, role key
	depth       int
	own         bool // it passes through the asked seat
}

func pathOf(k key) path { return path{exact: k, role: k} }

func (p path) to(k key) path {
	return path{join(p.exact, k), join(p.role, k), p.depth, p.own || k == ownKey}
}

func (p path) at(k key) path {
	p.exact = join(p.exact, k)
	return p
}

func (p path) deeper() path {
	p.depth++
	return p
}

// features gathers what is found. While summing, like things add up first, as the cards of a pile do.
type features struct {
	out     []Feature
	gist    key
	summing bool
	places  Index // in sums
	sums    []sum
	parts   []int // where each part of the sums ends
}

type sum struct {
	key     key
	total   float32
	numeric bool
}

func (f *features) startSumming() {
	f.out, f.sums, f.gist, f.summing = f.out[:0], f.sums[:0], 0, true
	f.parts = f.parts[:0]
	f.places.Clear()
}

// endPart ends what was read of one field of g.
func (f *features) endPart() { f.parts = append(f.parts, len(f.sums)) }

// stopSumming gives each part about the same say, or a counter that matters would be drowned by a large table that does not.
func (f *features) stopSumming() {
	f.summing = false
	from := 0
	for _, to := range f.parts {
		first := len(f.out)
		for _, s := range f.sums[from:to] {
			if s.numeric {
				f.gist += join(s.key, key(math.Float32bits(s.total)))
				f.number(s.key, float64(s.total))
			} else {
				f.emit(s.key, damped(s.total))
			}
		}
		if part := f.out[first:]; len(part) > fullSay {
			share := damped(fullSay / float32(len(part)))
			for i := range part {
				part[i].X *= share
			}
		}
		from = to
	}
}

// fullSay is how many features a part may have before each counts for less.
const fullSay = 6

func damped(count float32) float32 { return float32(math.Sqrt(float64(count))) }

func (f *features) emit(k key, x float32) { f.out = append(f.out, Feature{uint32(k) | 1, x}) }

func (f *features) count(k key, n float32) {
	if f.summing {
		f.add(k, n, false)
	} else {
		f.emit(k, damped(n))
	}
}

func (f *features) add(k key, x float32, numeric bool) {
	if i := f.places.Place(uint32(k)|1, len(f.sums)); i < len(f.sums) {
		f.sums[i].total += x
	} else {
		f.sums = append(f.sums, sum{k, x, numeric})
	}
}

// number gives one feature that rises with a number, and shares one more between the two
// nearest marks of a scale that has one for each small number, and then thins out.
func (f *features) number(k key, x float64) {
	const largest, fine, doubling = 1e12, 4, 32
	mark := math.Abs(x)
	if x != x || x == 0 && f.summing {
		return
	} else if mark > largest {
		x, mark = math.Copysign(largest, x), largest
	}
	if f.summing {
		f.add(join(k, numberKey), float32(x), true)
		return
	}
	if mark > fine {
		mark = 2 * math.Sqrt(mark)
	}
	if mark > doubling { // from here on, each few marks double the number
		fraction, twos := math.Frexp(mark / doubling)
		mark = doubling + float64(6*(float64(twos-2)+float64(2*fraction)))
	}
	if mark > 1 {
		f.emit(join(k, numberKey), float32(math.Copysign(mark-1, x)/6))
	}
	if x < 0 {
		k = join(k, negativeKey)
	}
	below := int(mark)
	above := float32(mark - float64(below))
	if f.emit(join(k, key(below)), 1-above); above > 0 {
		f.emit(join(k, key(below+1)), above)
	}
}
