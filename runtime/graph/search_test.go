package graph_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playlark/runtime/graph"
)

func drawGraph(t *rapid.T) (*graph.Graph, []graph.Step) {
	places := rapid.IntRange(1, 9).Draw(t, "places")
	var steps []graph.Step
	for from := range places {
		for to := range places {
			if cost := rapid.IntRange(-6, 4).Draw(t, "cost"); from != to && cost >= 0 {
				steps = append(steps, graph.Step{From: from, To: to, Cost: graph.Cost(cost), Length: 1})
			}
		}
	}
	return graph.New(places, slices.Clone(steps)), steps
}

func TestSearchAgreesWithTryingEveryStep(t *testing.T) {
	var search graph.Search // one for all, so that stale marks would show
	rapid.Check(t, func(t *rapid.T) {
		g, steps := drawGraph(t)
		place := rapid.IntRange(0, g.Len()-1)
		starts, stop, barred := rapid.SliceOfN(place, 1, 2).Draw(t, "starts"), place.Draw(t, "stop"), place.Draw(t, "barred")
		rules := graph.Rules{
			Limit: graph.Cost(rapid.IntRange(0, 12).Draw(t, "limit")),
			Stop:  func(p int) bool { return p == stop },
			Price: func(s *graph.Step) graph.Cost {
				if s.To == barred {
					return graph.Barred
				}
				return s.Cost
			},
		}
		want := map[int]graph.Cost{}
		for _, start := range starts {
			want[start] = 0
		}
		for range g.Len() {
			for _, s := range steps {
				before, reached := want[s.From]
				if !reached || s.To == barred || s.From == stop && !slices.Contains(starts, stop) || before+s.Cost > rules.Limit {
					continue
				}
				if best, known := want[s.To]; !known || before+s.Cost < best {
					want[s.To] = before + s.Cost
				}
			}
		}

		search.Run(g, starts, rules)
		if len(search.Reached()) != len(want) {
			t.Fatalf("reached %v, want %v", search.Reached(), want)
		}
		if !slices.IsSortedFunc(search.Reached(), func(a, b int) int { return int(want[a] - want[b]) }) {
			t.Fatalf("%v is not cheapest first: %v", search.Reached(), want)
		}
		for goal, cost := range want {
			rules.Goal = func(p int) bool { return p == goal }
			if got, found := search.Run(g, starts, rules); !found || got != goal || search.Cost(goal) != cost {
				t.Fatalf("to %d costs %d, want %d", goal, search.Cost(goal), cost)
			}
			path := search.Path(goal)
			if !slices.ContainsFunc(starts, func(start int) bool { return walks(g, start, path, goal, cost) }) {
				t.Fatalf("%v does not lead from %v to %d at a cost of %d", path, starts, goal, cost)
			}
		}
	})
}

func walks(g *graph.Graph, at int, path []int, goal int, cost graph.Cost) bool {
	for _, next := range path {
		step, ok := g.Step(at, next)
		if !ok {
			return false
		}
		at, cost = next, cost-step.Cost
	}
	return at == goal && cost == 0
}

func TestFractionsAddUpExactly(t *testing.T) {
	for _, n := range []graph.Cost{2, 3, 6, 7, 10, 16, 100} {
		if sum := n * graph.CostOf(1/float64(n)); sum != graph.One {
			t.Errorf("%d steps of 1/%d cost %v", n, n, sum.Points())
		}
	}
}
