package web

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"playlark/interp"
	"playlark/interp/scene"
)

// A preview is what would come of an answer.
type preview struct {
	Label    string         `json:"label,omitempty"`
	Refusal  string         `json:"refusal,omitempty"`
	Template *scene.Outline `json:"template,omitempty"`
}

func (t *Table) preview(v viewer, id, typed string) (p preview, err error) {
	q, err := t.question(v, id)
	if err != nil {
		return p, err
	}
	m := t.Session.Match()
	if p.Label, err = m.Check(q.Seat, typed); errors.Is(err, interp.ErrIllegal) {
		p.Refusal = err.Error()
	} else if err != nil {
		return p, v.told(err)
	}
	p.Template, err = m.Template(q.Seat, typed)
	return p, v.told(err)
}

// A region is polygons that together cover a question's legal answers, as
// nearly as trying a few thousand of them can tell.
type region struct {
	Polygons [][]scene.Point `json:"polygons"`
}

const (
	coarseGrid, fineGrid = 12, 72
	// surveyTime is roughly the most that a survey may keep an answer waiting.
	surveyTime = 60 * time.Millisecond
)

func (t *Table) region(v viewer, id string) (region, error) {
	found := region{[][]scene.Point{}}
	q, err := t.question(v, id)
	if err != nil {
		return found, err
	}
	m := t.Session.Match()
	drawn, err := m.View(q.Seat)
	if err != nil {
		return found, v.told(err)
	}
	i := slices.IndexFunc(drawn.Boards, func(b scene.Board) bool { return b.Aim != nil })
	if i < 0 {
		return found, nil
	}
	var failure error
	legal := func(typed string) bool {
		if failure != nil {
			return false
		}
		_, err := m.Check(q.Seat, typed)
		if !errors.Is(err, interp.ErrIllegal) {
			failure = err
		}
		return err == nil
	}
	switch b := &drawn.Boards[i]; {
	case q.Kind == "direction" && b.Aim.Origin != nil:
		radius := max(b.Max.X-b.Min.X, b.Max.Y-b.Min.Y) / 8
		found.Polygons = orNone(sectors(*b.Aim.Origin, radius, func(degrees int) bool { return legal(fmt.Sprint(degrees)) }))
	case b.Aim.Region != nil:
		low, high := overlap(*b.Aim.Region, b.Min, b.Max)
		found.Polygons = orNone(survey(low, high, func(p scene.Point) bool { return legal(fmt.Sprintf("%.3f, %.3f", p.X, p.Y)) }))
	}
	return found, v.told(failure)
}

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
func sectors(centre scene.Point, radius float64, legal func(degrees int) bool) (polygons [][]scene.Point) {
	inRun := false
	for degrees := 0; degrees <= 360; degrees++ {
		if !legal(degrees % 360) {
			inRun = false
			continue
		}
		if !inRun {
			polygons, inRun = append(polygons, []scene.Point{centre}), true
		}
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		last := &polygons[len(polygons)-1]
		*last = append(*last, rounded(scene.Point{X: centre.X + radius*sin, Y: centre.Y - radius*cos}))
	}
	return polygons
}

// survey traces the legal points in a box, as finely as there is time for.
func survey(low, high scene.Point, legal func(scene.Point) bool) [][]scene.Point {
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
func trace(low, high scene.Point, n int, legal func(scene.Point) bool) (polygons [][]scene.Point) {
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
			var polygon []scene.Point
			whole := true
			for i, corner := range corners {
				switch next := corners[(i+1)%4]; {
				case in(corner) && in(next):
					polygon = append(polygon, at(corner))
				case in(corner):
					polygon = append(polygon, at(corner), boundary(at(corner), at(next), legal))
				case in(next):
					polygon = append(polygon, boundary(at(next), at(corner), legal))
				}
				whole = whole && in(corner)
			}
			if whole && afterWhole {
				copy(polygons[len(polygons)-1][1:3], polygon[1:3])
			} else if polygon != nil {
				polygons = append(polygons, polygon)
			}
			afterWhole = whole
		}
	}
	return polygons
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
