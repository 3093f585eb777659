package guard

import (
	"runtime"
	"runtime/metrics"
	"slices"
	"sync"
	"time"

	"playlark/interp/internal/fault"
)

// A memoryWatch looks at the heap from a goroutine of its own, as a script can
// take gigabytes between two checks of its steps. It sleeps while no script runs.
//
// Go does not say who holds memory. So a script answers for what the heap has gained
// since it began to run, and of several, the one that is busiest without asking is stopped.
type memoryWatch struct {
	mu     sync.Mutex
	guards []*Guard
	awake  bool
	heap   int // in MB, at the last look
}

// heapMarks are sizes of the heap in MB. They belong to the watch.
type heapMarks struct {
	least int // since the script began to run
	base  int // what does not count against it
}

var memory memoryWatch

const memoryInterval = 10 * time.Millisecond

func (w *memoryWatch) watch(g *Guard) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.awake {
		w.awake = true
		w.measure()
		time.AfterFunc(memoryInterval, w.look)
	}
	g.heap = heapMarks{w.heap, w.heap}
	for _, other := range w.guards {
		// Or else the games of a simulation could each start on top of the others' hoards, without end.
		if w.heap-other.heap.least > other.limits.MemoryMB/8 {
			g.heap.base = min(g.heap.base, other.heap.base)
		}
	}
	w.guards = append(w.guards, g)
}

func (w *memoryWatch) forget(g *Guard) {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.Index(w.guards, g)
	w.guards = slices.Delete(w.guards, i, i+1)
	if g.Cause() != nil && w.heap-g.heap.least > g.limits.MemoryMB/2 {
		runtime.GC() // what it hoarded must not pass for the next one's base
		w.measure()
	}
}

func (w *memoryWatch) measure() {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	w.heap = int(sample[0].Value.Uint64() >> 20)
	for _, g := range w.guards {
		g.heap = heapMarks{min(g.heap.least, w.heap), min(g.heap.base, w.heap)}
	}
}

func (w *memoryWatch) look() {
	if rests := w.restsIfOver(); rests != nil {
		runtime.GC() // garbage does not count
		w.stopLikeliest(rests)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.awake = len(w.guards) > 0; w.awake {
		time.AfterFunc(memoryInterval, w.look)
	}
}

// over reports whether the heap has gained more than so many times a guard's limit.
func (w *memoryWatch) over(g *Guard, times int) bool {
	return w.heap-g.heap.base > times*g.limits.MemoryMB
}

// restsIfOver returns each guard's count of questions, or nil if none is over its limit.
func (w *memoryWatch) restsIfOver() map[*Guard]uint64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.measure()
	if !slices.ContainsFunc(w.guards, func(g *Guard) bool { return w.over(g, 1) }) {
		return nil
	}
	rests := map[*Guard]uint64{}
	for _, g := range w.guards {
		rests[g] = g.rests.Load()
	}
	return rests
}

// stopLikeliest stops the busiest script once that is over its limit, and no other until it has
// given its memory back. At twice the limit it stops all that are busy, or all if none is.
func (w *memoryWatch) stopLikeliest(before map[*Guard]uint64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.measure()
	efforts, most, leaving := map[*Guard]uint64{}, uint64(0), false
	for _, g := range w.guards {
		if rests, known := before[g]; known && rests == g.rests.Load() {
			efforts[g] = g.effort.Load()
		}
		most, leaving = max(most, efforts[g]), leaving || g.Cause() != nil
	}
	for _, g := range w.guards {
		if efforts[g] == most && w.over(g, 1) && !leaving || (efforts[g] > 0 || most == 0) && w.over(g, 2) {
			leaving = true
			g.stop(fault.Of(fault.ErrLimit, "the rules use more than %d MB of memory: look for a list or string that grows without end, or raise --max-memory", g.limits.MemoryMB))
		}
	}
}
