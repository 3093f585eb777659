package learn

import (
	"testing"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

func judgeOf(seats int, results ...builtin.Result) *Judge {
	j := NewJudge([]string{"a", "b", "c", "d"}[:seats])
	var episodes []*Episode
	for _, result := range results {
		episodes = append(episodes, &Episode{seats: seats, G: value.NewRecord(nil, nil), Result: &result})
	}
	j.study(episodes)
	return j
}

func TestRivalsSplitAWinAndTeamMatesDoNot(t *testing.T) {
	const ac, bd, all = seat.Set(0b0101), seat.Set(0b1010), seat.Set(0b1111)
	teams := judgeOf(4, builtin.Result{Winners: ac}, builtin.Result{Winners: bd})
	rivals := judgeOf(4, builtin.Result{Winners: seat.Only(0)}, builtin.Result{Winners: seat.Only(1)}, builtin.Result{Winners: seat.Only(2)})
	together := judgeOf(4, builtin.Result{Winners: all}, builtin.Result{})
	for i, c := range []struct {
		judge  *Judge
		result builtin.Result
		want   float32
	}{
		{teams, builtin.Result{Winners: ac}, 1}, {teams, builtin.Result{Winners: all}, 0.5}, {teams, builtin.Result{Draw: true}, contempt / 2}, {teams, builtin.Result{Winners: bd}, 0},
		{rivals, builtin.Result{Winners: ac}, 0.5}, {rivals, builtin.Result{Winners: all}, 0.25}, {rivals, builtin.Result{Draw: true}, contempt / 4},
		{together, builtin.Result{Winners: all}, 1}, {together, builtin.Result{}, 0},
	} {
		if got := c.judge.share(&c.result, 0); got != c.want {
			t.Errorf("case %d: the first seat gets %v, and not %v", i, got, c.want)
		}
	}
}

func TestOnlyStakesAndLoneScoresArePlayedForThemselves(t *testing.T) {
	first := seat.Only(0)
	if !judgeOf(2, builtin.Result{Winners: first, Scores: []float64{2, -2}}).ForScore || !judgeOf(1, builtin.Result{Winners: first, Scores: []float64{7}}).ForScore {
		t.Error("stakes, or a lone score, are not played for")
	}
	if judgeOf(2, builtin.Result{Winners: first, Scores: []float64{100, 60}}).ForScore || judgeOf(2, builtin.Result{Winners: first}).ForScore {
		t.Error("a race is played for its score")
	}
}

func TestNoveltyIsForGamesInWhichChanceFindsNoWinner(t *testing.T) {
	first, second, draw := builtin.Result{Winners: seat.Only(0)}, builtin.Result{Winners: seat.Only(1)}, builtin.Result{Draw: true}
	if got := judgeOf(2, first, second).aimless(); got != 0 {
		t.Errorf("a duel that is always won needs %v of the novelty", got)
	}
	if got := judgeOf(3, first, second).aimless(); got != 1 {
		t.Errorf("a game of three sides needs %v of the novelty", got)
	}
	j := judgeOf(2, draw, draw)
	if got := j.aimless(); got != 1 {
		t.Errorf("a duel that is always drawn needs %v of the novelty", got)
	}
	for range 100 {
		j.study([]*Episode{{seats: 2, G: value.NewRecord(nil, nil), Result: &first}})
	}
	if got := j.aimless(); got < 0.5 || got > 0.501 {
		t.Errorf("a duel that the bots had to learn to win needs %v of the novelty", got)
	}
}
