package plane

import (
	"iter"
	"math/bits"
	"slices"
)

// Kinds is a set of up to 64 kinds of item, one bit each. The caller gives them meaning.
type Kinds uint64

// A Layout is shapes on a table, indexed by place and kind. Items are numbered
// from 0 in the order added, and are always listed in that order.
type Layout struct {
	size   Point
	items  []item
	blocks []block
}

type item struct {
	shape *Shape
	kinds Kinds
}

const strips = 32

// A block indexes 64 items, one bit each. The table is cut into strips both
// ways, and an item is in every strip that its bounds reach. So a query sifts
// 64 items in a few ORs, and a whole layout is copied in two moves.
type block struct {
	columns, rows [strips]uint64
	kinds         [64]uint64
}

// NewLayout returns an empty table, from the origin to a far corner. Items may
// lie off it, at some cost in speed.
func NewLayout(size Point) *Layout { return &Layout{size: size} }

// Clone returns a copy that can be changed apart.
func (l *Layout) Clone() *Layout {
	return &Layout{l.size, slices.Clone(l.items), slices.Clone(l.blocks)}
}

// Bounds returns the table.
func (l *Layout) Bounds() Box { return Box{Max: l.size} }

// Shape returns an item's shape.
func (l *Layout) Shape(i int) *Shape { return l.items[i].shape }

// Kinds returns an item's kinds.
func (l *Layout) Kinds(i int) Kinds { return l.items[i].kinds }

// Add returns the number of a new item.
func (l *Layout) Add(shape *Shape, kinds Kinds) int {
	i := len(l.items)
	if l.items = append(l.items, item{shape, kinds}); i%64 == 0 {
		l.blocks = append(l.blocks, block{})
	}
	l.toggle(i)
	return i
}

// Set changes an item. One with no kinds is never found, which is how to remove it.
func (l *Layout) Set(i int, shape *Shape, kinds Kinds) {
	l.toggle(i)
	l.items[i] = item{shape, kinds}
	l.toggle(i)
}

// toggle puts an item in the index, or takes it out again.
func (l *Layout) toggle(i int) {
	b, bit := &l.blocks[i/64], uint64(1)<<(i%64)
	left, top, right, bottom := l.span(l.items[i].shape.bounds)
	for x := left; x <= right; x++ {
		b.columns[x] ^= bit
	}
	for y := top; y <= bottom; y++ {
		b.rows[y] ^= bit
	}
	for kinds := uint64(l.items[i].kinds); kinds != 0; kinds &= kinds - 1 {
		b.kinds[bits.TrailingZeros64(kinds)] ^= bit
	}
}

func (l *Layout) span(box Box) (left, top, right, bottom int) {
	strip := func(at, size Length) int { return min(max(int(float64(at*strips)/float64(size+1)), 0), strips-1) }
	return strip(box.Min.X, l.size.X), strip(box.Min.Y, l.size.Y), strip(box.Max.X, l.size.X), strip(box.Max.Y, l.size.Y)
}

func (b *block) ofKinds(kinds Kinds) (found uint64) {
	for ; kinds != 0; kinds &= kinds - 1 {
		found |= b.kinds[bits.TrailingZeros64(uint64(kinds))]
	}
	return found
}

func (b *block) inStrips(left, top, right, bottom int) uint64 {
	var across, down uint64
	for x := left; x <= right; x++ {
		across |= b.columns[x]
	}
	for y := top; y <= bottom; y++ {
		down |= b.rows[y]
	}
	return across & down
}

// All lists the items that have any of the kinds.
func (l *Layout) All(kinds Kinds) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := range l.blocks {
			for found := l.blocks[n].ofKinds(kinds); found != 0; found &= found - 1 {
				if !yield(n*64 + bits.TrailingZeros64(found)) {
					return
				}
			}
		}
	}
}

// Around lists the items that have any of the kinds, and whose bounds touch a box.
func (l *Layout) Around(box Box, kinds Kinds) iter.Seq[int] {
	return func(yield func(int) bool) {
		box := box.Grown(Tolerance)
		left, top, right, bottom := l.span(box)
		for n := range l.blocks {
			b := &l.blocks[n]
			for found := b.ofKinds(kinds) & b.inStrips(left, top, right, bottom); found != 0; found &= found - 1 {
				if i := n*64 + bits.TrailingZeros64(found); l.items[i].shape.bounds.near(&box, 0) && !yield(i) {
					return
				}
			}
		}
	}
}

// NoItem is the number of no item.
const NoItem = -1
