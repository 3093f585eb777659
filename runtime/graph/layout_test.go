package graph_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/graph"
)

func TestLayoutKeepsPlacesApartAndRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := drawGraph(t)
		points := g.Layout()
		if !slices.Equal(points, g.Layout()) {
			t.Fatal("a second layout differs")
		}
		for i, a := range points {
			for _, b := range points[:i] {
				if !(math.Hypot(a.X-b.X, a.Y-b.Y) > 0.2) {
					t.Fatalf("%v and %v overlap", a, b)
				}
			}
		}
	})
}

func TestAChainIsLaidOutAsALevelLine(t *testing.T) {
	var steps []graph.Step
	for i := range 5 {
		steps = append(steps, graph.Step{From: i, To: i + 1})
	}
	for i, p := range graph.New(6, steps).Layout() {
		if math.Abs(p.X-float64(i)) > 0.1 || p.Y > 0.2 {
			t.Errorf("place %d is at %v", i, p)
		}
	}
}
