package history

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"
)

// A patch makes a text out of stretches of an older one, and what is new.
type patch []piece

// A piece is new text, and then a stretch of the old.
type piece struct {
	text         string
	from, length int
}

func (p patch) size() (size int) {
	for _, piece := range p {
		size += len(piece.text) + piece.length
	}
	return size
}

func (p patch) apply(to, old []byte) []byte {
	to = slices.Grow(to, p.size())
	for _, piece := range p {
		to = append(append(to, piece.text...), old[piece.from:piece.from+piece.length]...)
	}
	return to
}

// block is the shortest stretch that is worth a piece.
const block = 16

// diff returns a patch that turns old into now. It cuts now only between letters.
func diff(old, now []byte) (p patch) {
	blocks := indexBlocks(old)
	done, shift := 0, 0
	for at := 0; at+block <= len(now); {
		// The old text most often goes on where it left off.
		from, length := at+shift, 0
		if from < len(old) {
			length = commonPrefix(old[from:], now[at:])
		}
		if other := int(blocks[blocks.slot(now[at:])]); other != from && other < len(old) {
			if n := commonPrefix(old[other:], now[at:]); n > length {
				from, length = other, n
			}
		}
		if length < block {
			at++
			continue
		}
		shift = from - at
		start, end := at, at+length
		for start > done && start+shift > 0 && old[start+shift-1] == now[start-1] {
			start--
		}
		for start < end && !utf8.RuneStart(now[start]) {
			start++
		}
		for end > start && end < len(now) && !utf8.RuneStart(now[end]) {
			end--
		}
		p = append(p, piece{string(now[done:start]), start + shift, end - start})
		at, done = end, end
	}
	if done < len(now) {
		p = append(p, piece{text: string(now[done:])})
	}
	return slices.Clone(p)
}

// A blockIndex has a place in a text for the hash of each of its blocks.
type blockIndex []int32

func indexBlocks(text []byte) blockIndex {
	index := make(blockIndex, 2<<bits.Len(uint(len(text)/block)))
	for at := len(text) - block; at >= 0; at -= block {
		index[index.slot(text[at:])] = int32(at)
	}
	return index
}

func (b blockIndex) slot(text []byte) int {
	const mix = 0x9e3779b97f4a7c15
	hash := binary.LittleEndian.Uint64(text) * mix
	hash = (bits.RotateLeft64(hash, 31) ^ binary.LittleEndian.Uint64(text[8:])) * mix
	return int(hash>>32) & (len(b) - 1)
}

func commonPrefix(a, b []byte) (n int) {
	most := min(len(a), len(b))
	for n+8 <= most && binary.LittleEndian.Uint64(a[n:]) == binary.LittleEndian.Uint64(b[n:]) {
		n += 8
	}
	for n < most && a[n] == b[n] {
		n++
	}
	return n
}
