package score_test

import (
	"slices"
	"testing"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/score"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

var seats = []starlark.Value{starlark.String("p1"), starlark.String("p2")}

// heroes returns a g with g.town.heroes[seat].luck and .debt.
func heroes(luck, debt []float64) *value.Record {
	dict := new(starlark.Dict)
	for i, name := range seats {
		hero := value.NewRecord([]string{"luck", "debt"}, []starlark.Value{starlark.Float(luck[i]), value.NewSecret(starlark.Float(debt[i]), seat.Nobody)})
		_ = dict.SetKey(name, hero) // a string is a good key
	}
	return value.NewRecord([]string{"town"}, []starlark.Value{value.NewRecord([]string{"heroes"}, []starlark.Value{dict})})
}

// The least debt wins. Luck equals it in the first game only.
func TestFindsThePlaceThatAlwaysEqualsTheScores(t *testing.T) {
	var finder score.Finder
	for _, debt := range [][]float64{{1, 2}, {3, 7}, {0, 5}} {
		finder.Add(heroes([]float64{1, 2}, debt), seats, &builtin.Result{Winners: seat.Only(0), Scores: debt})
	}
	scoring := finder.Scoring()
	if scoring.Place.String() != "g.town.heroes[seat].debt" || !scoring.Lowest || scoring.Unreliable {
		t.Errorf("got %+v", scoring)
	}
	if got := scoring.Running(heroes([]float64{8, 9}, []float64{4, 6}), seats, nil); !slices.Equal(got, []float64{4, 6}) {
		t.Errorf("the running scores are %v", got)
	}
	if got := scoring.Running(value.NewRecord(nil, nil), seats, nil); got != nil {
		t.Errorf("an empty g has the scores %v", got)
	}

	finder.Add(heroes([]float64{1, 2}, []float64{1, 2}), seats, &builtin.Result{Winners: seat.Only(0), Scores: []float64{9, 9}})
	if place := finder.Scoring().Place; place != (score.Place{}) {
		t.Errorf("%v did not equal the last scores", place)
	}
}
