package zone_test

import (
	"testing"

	"playlark/runtime/chance"
	"playlark/runtime/seat"
	"playlark/runtime/zone"
)

type words struct{}

func (words) Same(a, b string) bool              { return a == b }
func (words) Label(items []string, i int) string { return items[i] }

func TestOnlyAMissedDrawHidesTheMix(t *testing.T) {
	z := zone.Zone[string]{Traits: words{}}
	z.Mix(seat.Everyone, "a", "b", "a")
	if len(z.Mixed) != 2 || z.Len() != 3 {
		t.Fatalf("twins should be one outcome: %v %v", z.Mixed, z.Counts)
	}
	for i, step := range []struct {
		seenBy seat.Set
		hidden bool
	}{{seat.Everyone, false}, {seat.Only(0), true}, {seat.Only(0), false}} { // at last nothing is left to hide
		if _, err := z.Draw(new(chance.Rand), step.seenBy); err != nil {
			t.Fatal(err)
		}
		hid := false
		z.Copy(func(s string) string { return s }, func(s seat.Set) bool { hid = hid || !s.Has(1); return !s.Has(1) }, "?")
		if hid != step.hidden {
			t.Errorf("after draw %d, hidden is %v", i+1, hid)
		}
	}
}
