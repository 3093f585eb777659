package graph

import "math"

// A Point is where a place is drawn.
type Point struct{ X, Y float64 }

const (
	mostRelaxed = 400 // places; the work grows with the square of this
	relaxations = 200
	overshoot   = 1.7 // settles much sooner than moving exactly
)

// Layout returns a position for each place, such that neighbours are about 1
// apart and other places about as far apart as the steps between them. The
// picture is wider than it is tall, and its least X and Y are 0. Very large
// graphs are only set out in rows.
func (g *Graph) Layout() []Point {
	points := make([]Point, g.Len())
	if len(points) > mostRelaxed {
		width := int(math.Ceil(math.Sqrt(float64(len(points)))))
		for i := range points {
			points[i] = Point{float64(i % width), float64(i / width)}
		}
		return points
	}
	if len(points) < 2 {
		return points
	}
	apart := g.stepsApart()
	sketch(points, apart)
	for range relaxations {
		relax(points, apart)
	}
	level(points)
	return points
}

// stepsApart counts steps in either direction. Unconnected places are a little
// further apart than any others.
func (g *Graph) stepsApart() [][]float64 {
	var steps []Step
	for _, from := range g.from {
		for _, s := range from {
			steps = append(steps, Step{From: s.From, To: s.To, Cost: One}, Step{From: s.To, To: s.From, Cost: One})
		}
	}
	twoWay, apart, widest := New(g.Len(), steps), make([][]float64, g.Len()), 0.0
	var search Search
	for a := range apart {
		apart[a] = make([]float64, g.Len())
		search.Run(twoWay, []int{a}, Rules{Limit: Unlimited})
		for _, b := range search.Reached() {
			apart[a][b] = search.Cost(b).Points()
			widest = max(widest, apart[a][b])
		}
	}
	for a, row := range apart {
		for b := range row {
			if a != b && row[b] == 0 {
				row[b] = widest + 1
			}
		}
	}
	return apart
}

// sketch places everything by its distance from four far-flung places.
func sketch(points []Point, apart [][]float64) {
	furthest := func(from ...int) (place int) {
		most := -1.0
		for p := range points {
			nearest := math.Inf(1)
			for _, other := range from {
				nearest = min(nearest, apart[other][p])
			}
			if nearest > most {
				place, most = p, nearest
			}
		}
		return place
	}
	east := furthest(0)
	west := furthest(east)
	north := furthest(east, west)
	south := furthest(east, west, north)
	for p := range points {
		// The small offsets part places that are alike in all four distances.
		points[p] = Point{
			apart[west][p] - apart[east][p] + float64(p)/1009,
			apart[north][p] - apart[south][p] + float64(p*p%101)/307,
		}
	}
}

// relax moves each place to where the others would have it, heeding near ones
// most (stress majorization). Here and below, float64() stops a product from
// being fused with a sum, which only some processors would do.
func relax(points []Point, apart [][]float64) {
	for a := range points {
		var sum Point
		var total float64
		for b, other := range points {
			if a == b {
				continue
			}
			stretch := apart[a][b] / max(distance(points[a], other), 1e-9)
			weight := 1 / (apart[a][b] * apart[a][b])
			sum.X += float64(weight * (other.X + float64(stretch*(points[a].X-other.X))))
			sum.Y += float64(weight * (other.Y + float64(stretch*(points[a].Y-other.Y))))
			total += weight
		}
		points[a].X += float64(overshoot * (sum.X/total - points[a].X))
		points[a].Y += float64(overshoot * (sum.Y/total - points[a].Y))
	}
}

func distance(a, b Point) float64 {
	dx, dy := a.X-b.X, a.Y-b.Y
	return math.Sqrt(float64(dx*dx) + float64(dy*dy))
}

// level turns the picture so that its longest span lies along X, and moves it to the origin.
func level(points []Point) {
	cos, sin, longest := 1.0, 0.0, 0.0
	for i, a := range points {
		for _, b := range points[i+1:] {
			if d := distance(a, b); d > longest {
				cos, sin, longest = (b.X-a.X)/d, (b.Y-a.Y)/d, d
			}
		}
	}
	least := Point{math.Inf(1), math.Inf(1)}
	for i, p := range points {
		points[i] = Point{float64(p.X*cos) + float64(p.Y*sin), float64(p.Y*cos) - float64(p.X*sin)}
		least = Point{min(least.X, points[i].X), min(least.Y, points[i].Y)}
	}
	for i, p := range points {
		points[i] = Point{math.Round((p.X-least.X)*100) / 100, math.Round((p.Y-least.Y)*100) / 100}
	}
}
