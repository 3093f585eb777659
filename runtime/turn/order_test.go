package turn_test

import (
	"testing"

	"playlark/runtime/turn"
)

func TestNextAllocatesNothing(t *testing.T) {
	o := turn.NewOrder(3)
	if n := testing.AllocsPerRun(8, func() { o.Next() }); n != 0 || o.Round != 3 || o.Current != 2 {
		t.Errorf("after nine turns: %v allocations, round %d, place %d", n, o.Round, o.Current)
	}
}
