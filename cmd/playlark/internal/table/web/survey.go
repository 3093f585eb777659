package web

import (
	"math"
	"time"

	"playlark/interp/scene"
)

const (
	coarseGrid, fineGrid = 20, 72
	// surveyTime is roughly the most that a survey may keep an answer waiting.
	surveyTime = 60 * time.Millisecond
)

// overlap returns the corners of the part of an outline's box that is on a board.
func overlap(o scene.Outline, boardLow, boardHigh scene.Point) (low, high scene.Point) {
	low, high = boardHigh, boardLow
	for _, p := range o.Points {
		low = scene.Point{X: min(low.X, p.X-o.Radius), Y: min(low.Y, p.Y-o.Radius)}
		high = scene.Point{X: max(high.X, p.X+o.Radius), Y: max(high.Y, p.Y+o.Radius)}
	}
	return scene.Point{X: max(low.X, boardLow.X), Y: max(low.Y, boardLow.Y)}, scene.Point{X: min(high.X, boardHigh.X), Y: min(high.Y, boardHigh.Y)}
}

// sectors returns a slice of a disc for each run of legal directions.
func sectors(centre scene.Point, radius float64, legal func(degrees int) bool) (r region) {
	inRun := false
	for degrees := 0; degrees <= 360; degrees++ {
		if !legal(degrees % 360) {
			inRun = false
			continue
		}
		if !inRun {
			r.Polygons, inRun = append(r.Polygons, []scene.Point{centre}), true
		}
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		last := &r.Polygons[len(r.Polygons)-1]
		*last = append(*last, rounded(scene.Point{X: centre.X + radius*sin, Y: centre.Y - radius*cos}))
	}
	for _, polygon := range r.Polygons {
		r.Borders = append(r.Borders, polygon[1:])
	}
	return r
}

// survey traces the legal points in a box, as finely as there is time for.
func survey(low, high scene.Point, legal func(scene.Point) bool) region {
	// The margin puts the border inside the grid.
	margin := max(high.X-low.X, high.Y-low.Y) / 200
	low, high = scene.Point{X: low.X - margin, Y: low.Y - margin}, scene.Point{X: high.X + margin, Y: high.Y + margin}
	start := time.Now()
	coarse := trace(low, high, coarseGrid, legal)
	// Most of a coarse trace's work is along the boundary, so this errs on the quick side.
	finer := math.Sqrt(float64(surveyTime) / float64(time.Since(start)+1))
	if finer < 1.5 {
		return coarse
	}
	return trace(low, high, int(min(coarseGrid*finer, fineGrid)), legal)
}

// trace is marching squares on an n by n grid. Whole squares in a row are joined.
func trace(low, high scene.Point, n int, legal func(scene.Point) bool) (r region) {
	type node struct{ column, row int }
	at := func(c node) scene.Point {
		return rounded(scene.Point{X: low.X + (high.X-low.X)*float64(c.column)/float64(n), Y: low.Y + (high.Y-low.Y)*float64(c.row)/float64(n)})
	}
	allowed := make([]bool, (n+1)*(n+1))
	for i := range allowed {
		allowed[i] = legal(at(node{i % (n + 1), i / (n + 1)}))
	}
	in := func(c node) bool { return allowed[c.row*(n+1)+c.column] }
	for row := range n {
		afterWhole := false
		for column := range n {
			corners := []node{{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}
			var polygon, crossings []scene.Point
			for i, corner := range corners {
				switch next := corners[(i+1)%4]; {
				case in(corner) && in(next):
					polygon = append(polygon, at(corner))
				case in(corner):
					crossings = append(crossings, boundary(at(corner), at(next), legal))
					polygon = append(polygon, at(corner), crossings[len(crossings)-1])
				case in(next):
					crossings = append(crossings, boundary(at(next), at(corner), legal))
					polygon = append(polygon, crossings[len(crossings)-1])
				}
			}
			whole := polygon != nil && crossings == nil
			if crossings != nil {
				r.Borders = append(r.Borders, crossings)
			}
			if whole && afterWhole {
				copy(r.Polygons[len(r.Polygons)-1][1:3], polygon[1:3])
			} else if polygon != nil {
				r.Polygons = append(r.Polygons, polygon)
			}
			afterWhole = whole
		}
	}
	return r
}

// boundary finds where legal points end, between one that is and one that is not.
func boundary(inside, outside scene.Point, legal func(scene.Point) bool) scene.Point {
	for range 4 {
		if middle := rounded(scene.Point{X: (inside.X + outside.X) / 2, Y: (inside.Y + outside.Y) / 2}); legal(middle) {
			inside = middle
		} else {
			outside = middle
		}
	}
	return inside
}

func rounded(p scene.Point) scene.Point {
	return scene.Point{X: math.Round(p.X*1000) / 1000, Y: math.Round(p.Y*1000) / 1000}
}
