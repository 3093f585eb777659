package plane_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/chance"
	"playlark/runtime/plane"
)

func TestASweepAgreesWithMovingInSmallSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			a, b, to := anyShape(t), anyShape(t), anyPoint(t)
			a = a.Placed(a.At().Moved(anyFacing(t), number(t, 0, 12)), a.Facing())
			var move plane.Move
			move.Set(a, to, false)
			contact, met := move.Meets(b)
			free := a.At().Distance(to)
			if met {
				free = contact.Distance
				if there := a.Placed(contact.At, a.Facing()); !there.Touches(b) || free > 0 && there.Overlaps(b) {
					t.Fatalf("it stops at %s with a gap of %s", contact.At, there.Distance(b))
				}
			}
			for gone := plane.Length(0); gone < free; gone += plane.Unit / 20 {
				there := a.Placed(a.At().Toward(to, gone), a.Facing())
				if there.Overlaps(b) || !met && !a.Touches(b) && there.Distance(b) < plane.Tolerance-2 {
					t.Fatalf("it passed through the other after %s", gone)
				}
			}
		}
	})
}

func crowd(n int) (*plane.Layout, func() plane.Point) {
	r := chance.NewRand(1)
	anywhere := func() plane.Point { return at(float64(r.IntN(3600))/100, float64(r.IntN(3600))/100) }
	layout := plane.NewLayout(at(36, 36))
	for i := range n {
		layout.Add(plane.Rectangle(plane.Unit, plane.Unit).Placed(anywhere(), plane.Degrees(float64(r.IntN(360)))), 1<<(i%3))
	}
	return layout, anywhere
}

func TestTheIndexFindsWhatAFullScanFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const n = 150
		original, _ := crowd(n)
		layout := original.Clone()
		for range 20 {
			s := anyShape(t)
			layout.Set(rapid.IntRange(0, n-1).Draw(t, "item"), s.Placed(s.At().Sub(at(3, 3)), 0), plane.Kinds(rapid.IntRange(0, 7).Draw(t, "kinds")))
		}
		kinds := plane.Kinds(rapid.IntRange(1, 7).Draw(t, "wanted"))
		var move plane.Move
		move.Set(anyShape(t), plane.Point{X: number(t, -5, 40), Y: number(t, -5, 40)}, rapid.Bool().Draw(t, "turn"))
		for _, l := range []*plane.Layout{layout, original} {
			var want []plane.Contact
			for i := range n {
				if contact, met := move.Meets(l.Shape(i)); met && l.Kinds(i)&kinds != 0 {
					contact.Item = i
					want = append(want, contact)
				}
			}
			slices.SortStableFunc(want, func(a, b plane.Contact) int { return int(a.Distance - b.Distance) })
			if got := l.Sweep(nil, &move, kinds, plane.NoItem); !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

// BenchmarkSweep moves a 3 by 3 base 6 units on a 36 by 36 table.
func BenchmarkSweep(b *testing.B) {
	for _, figures := range []int{44, 440} {
		b.Run(fmt.Sprint(figures), func(b *testing.B) {
			layout, anywhere := crowd(figures)
			base := plane.Rectangle(3*plane.Unit, 3*plane.Unit)
			var start plane.Shape
			var move plane.Move
			var contacts []plane.Contact
			for b.Loop() {
				start.Set(base, anywhere(), 0)
				move.Set(&start, start.At().Toward(anywhere(), 6*plane.Unit), true)
				contacts = layout.Sweep(contacts[:0], &move, ^plane.Kinds(0), plane.NoItem)
			}
		})
	}
}
