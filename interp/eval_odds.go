package interp

import (
	"errors"
	"fmt"
	"math/big"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/explore"
	"playlark/interp/internal/machine"
	"playlark/runtime/dice"
)

// oddsCalls is the function odds(fn) of typed expressions.
//
// fn may have captured any part of g, and may change it. So each run of fn
// evaluates the whole expression afresh, as far as that call of odds. Earlier
// calls give what they are known to give.
type oddsCalls struct {
	known   []*starlark.Dict
	made    int          // calls so far in this evaluation
	walker  builtin.Host // not nil while the next unknown call is being walked
	running bool         // its fn
	value   starlark.Value
}

// errAtOdds unwinds an expression from the first call whose result is not known.
var errAtOdds error = &starlark.EvalError{Msg: "the odds are not known yet"}

// exactSteps lets a check take longer than a person would wait at the prompt.
const exactSteps = 10 * explore.Second

func (c *oddsCalls) call(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(args) != 1 || len(kwargs) > 0 {
		return nil, errors.New(`odds takes one function, as in odds(lambda: roll("2d6") >= 7)`)
	}
	if _, ok := args[0].(starlark.Callable); !ok {
		return nil, fmt.Errorf("odds takes a function, not %s: write `lambda:` before the expression", builtin.Describe(args[0]))
	}
	if c.running {
		return nil, errors.New("odds cannot be called within odds")
	}
	if c.made++; c.made <= len(c.known) {
		return c.known[c.made-1], nil
	}
	if c.walker != nil {
		var err error
		builtin.EnvOf(thread).Host, c.running = c.walker, true
		c.value, err = starlark.Call(thread, args[0], nil, nil)
		if c.running = false; err != nil {
			return nil, err
		}
	}
	return nil, errAtOdds
}

// resolve evaluates an expression, working out its calls of odds one by one.
func (c *oddsCalls) resolve(m *Match, runner *machine.Machine, evaluate func() (starlark.Value, error)) (starlark.Value, error) {
	trial := explore.Trial{Machine: runner, Ended: m.gameOver, Try: func() (starlark.Value, error) {
		c.made, c.walker = 0, runner.Host
		if _, err := evaluate(); err != errAtOdds {
			return nil, err
		}
		return c.value, nil
	}}
	for {
		c.made, c.walker = 0, nil
		if v, err := evaluate(); err != errAtOdds {
			return v, err
		}
		tally, err := trial.Walk(exactSteps)
		if err != nil {
			return nil, err
		}
		if err := exact(tally); err != nil {
			return nil, fmt.Errorf("these odds cannot be exact, as %w; :odds gives an estimate", err)
		}
		c.known = append(c.known, fractions(tally))
	}
}

func exact(tally *explore.Tally) error {
	switch {
	case tally == nil:
		return errors.New("there are too many ways for the function to go")
	case tally.Truncated:
		return fmt.Errorf("exploding dice are followed only %d deep", dice.ExplosionDepth)
	case tally.Missing().Sign() > 0:
		return errors.New("the function can go on without end")
	}
	return nil
}

func fractions(tally *explore.Tally) *starlark.Dict {
	dict, sums := starlark.NewDict(len(tally.Outcomes)), map[string]*big.Rat{}
	for _, o := range tally.Outcomes {
		key, p := explore.Key(o.Value), o.P
		if before := sums[key.String()]; before != nil { // a list and a tuple have one key
			p = new(big.Rat).Add(p, before)
		}
		sums[key.String()] = p
		_ = dict.SetKey(key, starlark.String(p.RatString())) // Key made it hashable
	}
	dict.Freeze()
	return dict
}
