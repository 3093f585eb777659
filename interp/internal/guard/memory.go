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
type memoryWatch struct {
	mu     sync.Mutex
	guards []*Guard
	awake  bool
}

var memory memoryWatch

const memoryInterval = 10 * time.Millisecond

func (w *memoryWatch) watch(g *Guard) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.guards = append(w.guards, g)
	if !w.awake {
		w.awake = true
		time.AfterFunc(memoryInterval, w.look)
	}
}

func (w *memoryWatch) forget(g *Guard) {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.Index(w.guards, g)
	w.guards = slices.Delete(w.guards, i, i+1)
}

func (w *memoryWatch) look() {
	if suspects := w.overLimit(); len(suspects) > 0 {
		runtime.GC() // garbage does not count
		w.stopAmong(suspects)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.awake = len(w.guards) > 0; w.awake {
		time.AfterFunc(memoryInterval, w.look)
	}
}

// overLimit returns the guards whose limit the heap has passed, each with its progress.
func (w *memoryWatch) overLimit() map[*Guard]uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	megabytes := int(sample[0].Value.Uint64() >> 20)
	over := map[*Guard]uint64{}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, g := range w.guards {
		if megabytes > g.limits.MemoryMB {
			over[g] = g.rests.Load()
		}
	}
	return over
}

// stopAmong spares scripts that are still asking questions if any other is not,
// since the heap is shared by all the games of a simulation.
func (w *memoryWatch) stopAmong(suspects map[*Guard]uint64) {
	var stuck, moving []*Guard
	for g, rests := range w.overLimit() {
		if before, suspect := suspects[g]; suspect && before == rests {
			stuck = append(stuck, g)
		} else if suspect {
			moving = append(moving, g)
		}
	}
	if len(stuck) == 0 {
		stuck = moving
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, g := range stuck {
		if slices.Contains(w.guards, g) {
			g.stop(fault.Of(fault.ErrLimit, "the rules use more than %d MB of memory: look for a list or string that grows without end, or raise --max-memory", g.limits.MemoryMB))
		}
	}
}
