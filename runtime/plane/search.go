package plane

import "math/bits"

// A Scale is evenly spaced round numbers along one axis.
type Scale struct {
	First, Step Length
	Count       int
}

// At returns one of the numbers, counted from 0.
func (s Scale) At(i int) Length { return s.First + Length(i)*s.Step }

// Scales returns round coordinates that cover a box which is not empty. Their
// step is a power of ten, with from 100 to 1,000 steps along the longer side.
func (b Box) Scales() (x, y Scale) {
	step := Length(1)
	for max(b.Max.X-b.Min.X, b.Max.Y-b.Min.Y) >= 1000*step {
		step *= 10
	}
	return scale(b.Min.X, b.Max.X, step), scale(b.Min.Y, b.Max.Y, step)
}

func scale(from, to, step Length) Scale {
	first := -roundDown(-from, step)
	if first > to {
		return Scale{(from + to) / 2, step, 1}
	}
	return Scale{first, step, int((to-first)/step) + 1}
}

func roundDown(l, step Length) Length { return l - (l%step+step)%step }

// searchPoints is how many points [Find] tries before it gives up.
const searchPoints = 4096

// Find looks for a legal point in a box. It tries round coordinates that cover
// the box evenly, and more finely as it goes on. So it finds any square patch a
// twentieth of the box across, and may miss one that is smaller.
func Find(box Box, legal func(Point) bool) (Point, bool) {
	if box.Empty() {
		return Point{}, false
	}
	xs, ys := box.Scales()
	// Steps of 1/p and 1/p² of the box, where p³ = p + 1, never fall into rows.
	const stepX, stepY = 0xc13fa9a902a6328f, 0x91e10da5c79e7b1d
	u, v := uint64(1<<63), uint64(1<<63)
	for range searchPoints {
		u, v = u+stepX, v+stepY
		column, _ := bits.Mul64(u, uint64(xs.Count))
		row, _ := bits.Mul64(v, uint64(ys.Count))
		if p := (Point{xs.At(int(column)), ys.At(int(row))}); legal(p) {
			return p, true
		}
	}
	return Point{}, false
}

// Nearest improves on a known legal point in a box. It looks in widening rings
// about a goal, and then edges the best point found toward it. Like [Find], it
// may miss a small patch.
func Nearest(box Box, goal, known Point, legal func(Point) bool) Point {
	xs, _ := box.Scales()
	// A grain well above the tolerance makes results round: 3 rather than 3.001.
	grain := max(xs.Step/10, min(xs.Step, 10*Tolerance))
	squared := func(p Point) Length { return p.Sub(goal).dot(p.Sub(goal)) }
	best := known
	consider := func(p Point) bool {
		p = Point{roundDown(p.X+grain/2, grain), roundDown(p.Y+grain/2, grain)}
		better := squared(p) < squared(best) && box.Contains(Box{p, p}) && legal(p)
		if better {
			best = p
		}
		return better
	}
	ring := func(center Point, radius Length, points Angle) (improved bool) {
		for turn := Angle(0); turn < fullTurn; turn += fullTurn / points {
			improved = consider(center.Moved(turn, radius)) || improved
		}
		return improved
	}
	center := Point{min(max(goal.X, box.Min.X), box.Max.X), min(max(goal.Y, box.Min.Y), box.Max.Y)}
	consider(center)
	radius := xs.Step
	for ; radius < goal.Distance(best) && radius < box.Min.Distance(box.Max); radius += max(xs.Step, radius/10) {
		ring(center, radius, 48)
	}
	// Along an edge few directions lead nearer, so also swing about the goal.
	swing := func(gain Length) bool {
		direction, distance := goal.Direction(best), goal.Distance(best)-gain
		for by := 32 * Degree; by >= Degree/8; by /= 2 {
			if consider(goal.Moved(direction+by, distance)) || consider(goal.Moved(direction-by, distance)) {
				return true
			}
		}
		return false
	}
	const mostEdgings = 200
	stride := max(xs.Step, radius/4)
	for i := 0; i < mostEdgings && stride >= grain; i++ {
		if !ring(best, stride, 24) && !swing(stride) {
			stride /= 2
		}
	}
	return best
}
