package planelib

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/question"
	"playlark/runtime/chance"
)

// A judge calls a script's legal functions, and keeps the first failure.
type judge struct {
	env   *builtin.Env
	err   error
	said  string // the reason given for the last refusal, if any
	guard guard
}

func (j *judge) approves(legal starlark.Callable, answer starlark.Value) bool {
	if j.err != nil {
		return false
	}
	host := j.env.Host
	j.guard.Host, j.env.Host = host, &j.guard
	defer func() { j.env.Host = host }()
	verdict, err := j.env.Apply(legal, answer)
	j.err, j.said = err, ""
	switch verdict := verdict.(type) {
	case nil:
	case starlark.NoneType:
		return true
	case starlark.Bool:
		return bool(verdict)
	case starlark.String:
		j.said = string(verdict)
	default:
		j.err = fmt.Errorf("%s returned %s: it must return True or None to allow an answer, and False or a reason to refuse it", legal.Name(), builtin.Describe(verdict))
	}
	return false
}

// A guard is the host of a legal function. Bots and people try different
// numbers of answers, so one that took part in the game would break its replay.
type guard struct{ builtin.Host }

var errTookPart = errors.New("a legal function may only look at the game, as it is called many times: roll or ask before or after it")

func (*guard) Choose(chance.Event) (int, error) { return 0, errTookPart }
func (*guard) Ask([]*question.Question) error   { return errTookPart }
func (*guard) End(builtin.Result) error         { return errTookPart }
func (*guard) Track(string, float64)            {}

func (g *guard) Log(line builtin.Line) {
	if line.Kind == builtin.Printed {
		g.Host.Log(line)
	}
}
