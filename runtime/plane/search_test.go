package plane_test

import (
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/plane"
)

func TestFindMissesNoPatchATwentiethAcross(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := number(t, 1, 120)
		corner := func() plane.Length { return number(t, 0, 19) * (side / 20) / plane.Unit }
		patch := plane.Box{Min: plane.Point{X: corner(), Y: corner()}}
		patch.Max = patch.Min.Add(plane.Point{X: side / 20, Y: side / 20})
		in := func(p plane.Point) bool { return patch.Contains(plane.Box{Min: p, Max: p}) }
		if p, found := plane.Find(plane.Box{Max: plane.Point{X: side, Y: side}}, in); !found || !in(p) {
			t.Fatalf("missed %v in %s", patch, side)
		}
	})
}

func TestNearestComesCloseToTheTrueDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		area := plane.Rectangle(number(t, 2, 6), number(t, 2, 6)).Placed(anyPoint(t), anyFacing(t))
		goal, box := anyPoint(t).Add(at(4, 0)), plane.Box{}.Grown(18*plane.Unit)
		got := plane.Nearest(box, goal, area.At(), func(p plane.Point) bool { return area.Contains(plane.Circle(p, 0)) })
		if over := goal.Distance(got) - area.Distance(plane.Circle(goal, 0)); over > plane.Unit/20 {
			t.Fatalf("%s is %s further than need be", got, over)
		}
	})
}

func TestBoundsHoldEveryPositionThatARuleAllows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := plane.NewLayout(at(10, 10))
		layout.Add(anyShape(t).Grown(number(t, 0, 4)), 1)
		p := plane.Placement{Layout: layout, Shape: anyShape(t), Self: plane.NoItem, Turn: rapid.Bool().Draw(t, "turn")}
		for _, test := range []plane.Test{plane.OnTable, plane.Travel, plane.Within, plane.Inside} {
			rule := plane.Rule{Test: test, Distance: number(t, 0, 4), Kinds: 1}
			bounds := p.Bounds(&rule)
			for i := range 900 {
				place := at(float64(i%30-10), float64(i/30-10))
				p.Try(place)
				if ok, _ := p.Obeys(&rule); ok && !bounds.Contains(plane.Box{Min: place, Max: place}) {
					t.Fatalf("rule %d allows %s, outside %v", test, place, bounds)
				}
			}
		}
	})
}

func TestSightIsMutualAndAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		blocker, from, to := anyShape(t), anyPoint(t), anyPoint(t)
		got, gap := blocker.Blocks(from, to), bruteGap(blocker, plane.Line(from, to))
		if got != blocker.Blocks(to, from) || gap > spacing && got || gap <= 0 && !got {
			t.Fatalf("with a gap of %v, blocks is %v", gap, got)
		}
	})
}
