package interp_test

import (
	"bytes"
	"fmt"
	"runtime"
	"testing"
	"time"

	"playlark/interp"
	"playlark/scripts"
)

const manyRecords = `
def setup(g):
    g.units, g.n = [record(name = "u%d" % i, hp = 10, x = i, y = 0) for i in range(10000)], 0
    return turn
def turn(g):
    ask("p1", "Go?", ["a", "b"])
    g.units[g.n].hp -= 1
    g.n += 1
    return turn`

const onePhase = `
def setup(g):
    g.score = {p: 0 for p in g.players}
    while True:
        for p in g.players:
            if ask(p, "Go?", ["a", "b"]) == "a":
                g.score[p] += roll("d6")
            say(p, g.score[p])`

// BenchmarkResume opens the journal of a long match, and gives its size and the memory that the match holds.
func BenchmarkResume(b *testing.B) {
	pax, err := interp.LoadFS(scripts.Files, "pax-victoria", interp.Options{})
	must(b, err)
	for _, c := range []struct {
		name    string
		game    *interp.Game
		answers int
	}{{"records", load(b, manyRecords), 569}, {"pax-victoria", pax, 1000}} {
		b.Run(c.name, func(b *testing.B) {
			var file bytes.Buffer
			var journal interp.Journal
			m := start(b, c.game)
			for range c.answers {
				label, err := m.Suggest("", "random")
				must(b, err)
				answer(b, m, label)
				must(b, journal.Write(&file, m))
			}
			for b.Loop() {
				save, err := interp.ReadSave(file.Bytes())
				must(b, err)
				m, err = save.OpenWith(c.game)
				must(b, err)
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(file.Len())/1e6, "file-MB")
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
			runtime.KeepAlive(m)
		})
	}
}

// BenchmarkOnePhase shows that the cost of a phase is in proportion to its length.
func BenchmarkOnePhase(b *testing.B) {
	game := load(b, onePhase)
	for _, answers := range []int{800, 8000} {
		b.Run(fmt.Sprint(answers), func(b *testing.B) {
			for b.Loop() {
				m := start(b, game)
				for range answers {
					answer(b, m, "a")
				}
			}
		})
	}
}

func TestALongPhasePlaysAsItReplaysAndLeavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	for range 20 {
		var m *interp.Match
		game, err := tryLoad(interp.Options{Interrupted: func() bool { return m != nil && m.Seed() == 0 }}, onePhase+declared)
		must(t, err)
		m = start(t, game)
		for range 40 {
			answer(t, m, "a")
		}
		played := position(m)
		says(t, m.Do("g.score.clear(); fail('stop')"), "stop")
		if position(m) != played {
			t.Fatalf("a failed step left it at %s, not %s", position(m), played)
		}
		answer(t, m, "a", "a")
		again, err := reopened(t, m).Open(interp.Options{})
		must(t, err)
		if position(again) != position(m) {
			t.Fatalf("it plays to %s, and replays to %s", position(m), position(again))
		}
	}
	for tries := 0; runtime.NumGoroutine() > before; tries++ {
		if runtime.GC(); tries == 1000 {
			t.Fatalf("%d goroutines are left", runtime.NumGoroutine()-before)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
