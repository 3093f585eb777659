package search_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"go.starlark.net/starlark"

	"playlark/interp"
	"playlark/interp/internal/builtin"
	"playlark/interp/internal/guard"
	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/search"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// guided searches p1's first question in a game from testdata.
func guided(file string, params map[string]string, seats, iterations int, guide search.Guide) (estimates []search.Estimate, err error) {
	limits := guard.Limits{Steps: 1e6, Depth: 100, MemoryMB: 1000, FileKB: 100, Dice: 100, Options: 1000, Items: 1000, Answers: 1000}
	loaded := must(rules.Load(must(rules.OnDisk("testdata/"+file)), rules.Options{Params: params, Limits: limits}))
	names := []string{"p1", "p2"}[:seats]
	r, m := history.NewReplayer(machine.New(loaded, names), 1), machine.New(loaded, names)
	at := must(r.Replay(history.Plan{Base: r.Beginning(nil)}))
	q := at.Waiting[slices.IndexFunc(at.Waiting, func(q *question.Question) bool { return q.Seat == 0 })]
	err = m.Run(func() error {
		estimates, err = search.Run(m, new(search.Lessons), r.Beginning(nil).Checkpoint, at, q, chance.NewRand(1), iterations, guide)
		return err
	})
	return estimates, err
}

func kind(name string) map[string]string { return map[string]string{"kind": name} }

// always is the policy that gives one answer.
func always(label string) search.Policy {
	return func(_ *value.Record, q *question.Question, _ *chance.Rand) (question.Answer, error) {
		return q.Space.Parse(label, true)
	}
}

func whole(v starlark.Value) int { return must(starlark.AsInt32(v)) }

func TestAPolicyFindsWhatRandomRolloutsMiss(t *testing.T) {
	locksmith := func(g *value.Record, q *question.Question, luck *chance.Rand) (question.Answer, error) {
		if q.Seat == 1 {
			return q.Space.Sample(luck)
		}
		return q.Space.Parse(fmt.Sprint(17-whole(g.Field("turned"))), true)
	}
	for name, guide := range map[string]search.Guide{"rollouts": {Rollout: locksmith}, "following": search.Following(locksmith)} {
		if best := must(guided("lock.star", nil, 2, 16, guide))[0]; best.Answer != "17" || best.Wins == 0 {
			t.Errorf("%s: got %v", name, best)
		}
	}
}

func TestTheFavouredAnswerComesFirstButCanBeBeaten(t *testing.T) {
	for name, poor := range map[string]string{"solo": "a sure 10", "number": "5", "some": "-5, -3", "point": "1, 19"} {
		guide := search.Following(always(poor))
		first := must(guided("choices.star", kind(name), 1, 1, guide))[0]
		if first.Answer != poor {
			t.Errorf("%s: one iteration chose %s", name, first.Answer)
		}
		if best := must(guided("choices.star", kind(name), 1, 100, guide))[0]; *best.Score <= *first.Score {
			t.Errorf("%s: it chose %s, which is no better than %s", name, best.Answer, poor)
		}
	}
}

// p2 is all but sure to hide the coin on the right, so p1 must learn to look there.
func TestPriorsOfSealedQuestions(t *testing.T) {
	evaluator := func(_ *value.Record, q *question.Question, _ *chance.Rand) (search.Evaluation, error) {
		if q.Seat == 1 {
			return search.Evaluation{Priors: []search.Prior{{Answer: q.One.Pick(2), Probability: 1}}}, nil
		}
		return search.Evaluation{Priors: []search.Prior{{Answer: q.One.Pick(0), Probability: 0.6}}}, nil
	}
	if got := must(guided("hiding.star", map[string]string{"sealed": "true"}, 2, 12, search.Guide{Evaluator: evaluator})); got[0].Answer != "right" {
		t.Errorf("got %v", got)
	}
}

// The game never ends, and the evaluator likes to have a score of 1. The scores themselves say 1000.
func TestValuesTakeThePlaceOfRollouts(t *testing.T) {
	const iterations = 60
	for name, c := range map[string]struct {
		both      bool
		mostCalls int
	}{"for each seat": {true, iterations}, "for the seat asked": {false, 2 * iterations}} {
		calls := 0
		evaluator := func(g *value.Record, q *question.Question, _ *chance.Rand) (found search.Evaluation, _ error) {
			calls++
			for i := range q.Space.Len() {
				found.Priors = append(found.Priors, search.Prior{Answer: q.One.Pick(i), Probability: []float64{0.5, 0.2, 0.3}[i]})
			}
			for seat, item := range g.Field("score").(*starlark.Dict).Items() {
				if c.both || seat == q.Seat {
					found.Values = append(found.Values, search.Value{Seat: seat, Worth: map[int]float64{1: 1}[whole(item[1])]})
				}
			}
			return found, nil
		}
		got := must(guided("choices.star", kind("endless"), 2, iterations, search.Guide{Evaluator: evaluator}))
		if got[0].Answer != "1" || calls > c.mostCalls+1 {
			t.Errorf("values %s: got %v after %d evaluations", name, got, calls)
		}
	}
}

func TestUtilityValuesTheEnd(t *testing.T) {
	guide := search.Guide{
		Evaluator: func(*value.Record, *question.Question, *chance.Rand) (search.Evaluation, error) {
			return search.Evaluation{Values: []search.Value{{Worth: 0.5}}}, nil
		},
		Utility: func(result *builtin.Result, seat int) float64 { return 1 - result.Scores[seat]/6000 },
	}
	if got := must(guided("choices.star", kind("solo"), 1, 50, guide)); got[0].Answer != "a sure 10" {
		t.Errorf("got %v", got)
	}
}

func TestAGuideThatAlwaysFailsIsReported(t *testing.T) {
	broken := errors.New("broken")
	guide := search.Following(func(*value.Record, *question.Question, *chance.Rand) (question.Answer, error) {
		return question.Answer{}, broken
	})
	if got, err := guided("lock.star", nil, 2, 5, guide); err == nil {
		t.Errorf("got %v and no error", got)
	}
}

func TestCoverageLeavesOutImaginedGames(t *testing.T) {
	coverage := new(interp.Coverage)
	m := position(must(interp.Load("testdata/lock.star", interp.Options{Coverage: coverage})), interp.Setup{})
	before := fmt.Sprint(coverage.Counts())
	must(m.Search("p1", 50))
	if after := fmt.Sprint(coverage.Counts()); after != before {
		t.Errorf("a search changed the counts from %s to %s", before, after)
	}
	if must(0, m.Answer("p1", "10")); fmt.Sprint(coverage.Counts()) == before {
		t.Error("a real answer was not counted")
	}
}

// With a secret about, answers are told apart by their labels.
func TestTheFavouredAnswerInAnUncertainWorld(t *testing.T) {
	for _, face := range []string{"1", "2", "3"} {
		got := must(guided("locals.star", map[string]string{"clues": "false"}, 2, 1, search.Following(always(face))))
		if got[0].Answer != face || got[0].Finished != 1 {
			t.Errorf("favouring %s: got %v", face, got)
		}
	}
}
