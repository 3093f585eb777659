package observe

// An Index gives keys their places. It is several times quicker than a map, as its
// keys are hashes already. No key may be 0. The zero value is ready to use.
type Index struct {
	slots []slot
	used  int
}

type slot struct {
	key   uint32
	place int32
}

func (x *Index) slot(key uint32) *slot {
	mask := uint32(len(x.slots) - 1)
	for i := key >> 1; ; i++ {
		if s := &x.slots[i&mask]; s.key == key || s.key == 0 {
			return s
		}
	}
}

// Find returns a key's place, or -1.
func (x *Index) Find(key uint32) int32 {
	if x.used == 0 {
		return -1
	}
	return x.slot(key).place - 1
}

// Place returns a key's place, and gives it the next one if it has none.
func (x *Index) Place(key uint32, next int) int {
	if 4*x.used >= len(x.slots) {
		x.grow()
	}
	s := x.slot(key)
	if s.key == 0 {
		*s = slot{key, int32(next) + 1}
		x.used++
	}
	return int(s.place - 1)
}

func (x *Index) grow() {
	old := x.slots
	x.slots = make([]slot, max(2*len(old), 32))
	for _, s := range old {
		if s.key != 0 {
			*x.slot(s.key) = s
		}
	}
}

// Clear forgets every key.
func (x *Index) Clear() {
	clear(x.slots)
	x.used = 0
}
