// Package explore works out odds by running rules again and again: once for
// each way that their luck and questions can go, or else at random.
package explore

import (
	"math/big"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/runtime/chance"
	"playlark/runtime/dice"
)

// Work is counted in Starlark's steps, not by the clock, so that every
// computer gives the same answer. These are the costs that Starlark does not see.
const (
	stepsPerRun  = 80
	stepsPerFork = 10
)

// A path both this long and this unlikely is taken to be endless, and left.
const (
	longPath     = 200
	unlikelyBits = 64
)

// A fork is one event or question on the path being walked.
type fork struct {
	taken, n int
	weights  []int64            // nil if all are alike
	totals   *dice.Distribution // for a whole roll, in place of weights
	// The chance of the path up to and including this fork is ways/of.
	ways, of big.Int
}

// A walker is the host of the rules. It takes them down every path in turn,
// or, if it has luck, down a random one.
type walker struct {
	*machine.Machine
	luck *chance.Rand
	// byTotals makes one fork of a roll whose faces the rules do not see.
	byTotals bool
	totals   map[string]*dice.Distribution // nil for a roll that is too large

	path    []*fork
	depth   int
	answers int
	result  builtin.Result
	limit   uint64 // of the thread's steps

	asked, truncated bool
	// abandoned says that some paths could not be walked, and neither can the rest.
	abandoned bool
}

// errLeft unwinds the rules from a path that is not followed to its end.
var errLeft error = &starlark.EvalError{Msg: "the path was left"}

func newWalker(m *machine.Machine, steps int) *walker {
	return &walker{Machine: m, limit: m.Thread.Steps + uint64(steps), totals: map[string]*dice.Distribution{}}
}

func (w *walker) spent() bool { return w.Thread.Steps > w.limit }

// start readies the walker for one run of the rules.
func (w *walker) start() {
	w.Host, w.depth, w.answers = w, 0, 0
	w.Guard.Charge(stepsPerRun)
	w.Guard.Rest()
}

// walk calls run once for each path, until the walker is abandoned.
func (w *walker) walk(run func() error) error {
	for w.path = w.path[:0]; !w.abandoned; {
		w.start()
		if err := run(); err != nil && err != errLeft {
			return err
		}
		if !w.advance() {
			break
		}
		w.abandoned = w.abandoned || w.spent()
	}
	return nil
}

// advance turns the path into the start of the next, and reports whether there is one.
func (w *walker) advance() bool {
	for ; len(w.path) > 0; w.path = w.path[:len(w.path)-1] {
		if last := len(w.path) - 1; w.take(last, w.path[last].taken+1) {
			return true
		}
	}
	return false
}

// take sets a fork to its first possible alternative from one on, if it has any.
func (w *walker) take(depth, from int) bool {
	f := w.path[depth]
	for f.taken = from; f.weights != nil && f.taken < f.n && f.weights[f.taken] == 0; {
		f.taken++
	}
	switch {
	case f.taken == f.n:
		return false
	case f.totals != nil:
		f.ways.Set(f.totals.Outcomes[f.taken].Weight)
		f.of.Set(f.totals.Total)
	case f.weights != nil:
		var sum int64
		for _, weight := range f.weights {
			sum += weight
		}
		f.ways.SetInt64(f.weights[f.taken])
		f.of.SetInt64(sum)
	default:
		f.ways.SetInt64(1)
		f.of.SetInt64(int64(f.n))
	}
	if depth > 0 {
		f.ways.Mul(&f.ways, &w.path[depth-1].ways)
		f.of.Mul(&f.of, &w.path[depth-1].of)
	}
	w.Guard.Charge(f.of.BitLen() / 4)
	return true
}

// chance returns that of the path just run.
func (w *walker) chance() *big.Rat {
	if len(w.path) == 0 {
		return big.NewRat(1, 1)
	}
	last := w.path[len(w.path)-1]
	return new(big.Rat).SetFrac(&last.ways, &last.of)
}

func unlikely(ways, of *big.Int) bool { return of.BitLen()-ways.BitLen() > unlikelyBits }

func (w *walker) fork(n int, weights []int64, totals *dice.Distribution) (int, error) {
	w.Guard.Charge(stepsPerFork)
	if w.luck != nil {
		return w.luck.Choose(chance.Event{N: n, Weights: weights})
	}
	if n == 1 {
		return 0, nil
	}
	if w.depth == len(w.path) {
		if w.depth >= longPath && unlikely(&w.path[w.depth-1].ways, &w.path[w.depth-1].of) {
			return 0, errLeft
		}
		w.path = append(w.path, &fork{n: n, weights: slices.Clone(weights), totals: totals})
		w.take(w.depth, 0)
	}
	w.depth++
	return w.path[w.depth-1].taken, nil
}

func (w *walker) Choose(e chance.Event) (int, error) { return w.fork(e.N, e.Weights, nil) }

// ChooseTotal decides a whole roll at once, if it can.
func (w *walker) ChooseTotal(e *dice.Expr) (total int64, chosen bool, err error) {
	if !w.byTotals {
		return 0, false, nil
	}
	d, known := w.totals[e.String()]
	if !known {
		d, _ = e.Distribution() // what has none is thrown die by die
		w.totals[e.String()] = d
	}
	if d == nil {
		return 0, false, nil
	}
	w.truncated = w.truncated || d.Truncated
	i, err := w.fork(len(d.Outcomes), nil, d)
	return d.Outcomes[i].Value, true, err
}

func (w *walker) Log(builtin.Line)      {}
func (w *walker) Track(string, float64) {}

func (w *walker) End(result builtin.Result) error {
	w.result = result
	return machine.ErrEnded
}

func (w *walker) Ask(questions []*question.Question) (err error) {
	w.asked = true
	if w.answers += len(questions); w.answers > w.Rules.Options.Limits.Answers {
		return errLeft
	}
	w.Guard.Rest()
	for _, q := range questions {
		if q.Answer, err = w.answer(q.Space); err != nil {
			return err
		}
	}
	return nil
}

// answer gives each answer the chance that the space's Sample gives it.
func (w *walker) answer(space question.Space) (question.Answer, error) {
	switch space := space.(type) {
	case *question.One:
		i, err := w.fork(space.Len(), nil, nil)
		return space.Pick(i), err
	case *question.Text:
		return w.answer(&space.One)
	case *question.Number:
		i, err := w.fork(space.Most-space.Least+1, nil, nil)
		return question.Answer{Value: starlark.MakeInt(space.Least + i), Option: question.Unlisted}, err
	case *question.Some:
		return w.some(space)
	}
	if w.luck == nil { // points and directions cannot be listed
		w.abandoned = true
		return question.Answer{}, errLeft
	}
	defer w.Inspect()()
	return space.Sample(w.luck)
}

func (w *walker) some(space *question.Some) (question.Answer, error) {
	extra, err := w.fork(space.Most-space.Least+1, nil, nil)
	var chosen starlark.Tuple
	for i, wanted := 0, space.Least+extra; err == nil && wanted > 0; i++ {
		var skipped int
		if skipped, err = w.fork(2, []int64{int64(wanted), int64(space.Len() - i - wanted)}, nil); skipped == 0 {
			chosen, wanted = append(chosen, space.Option(i)), wanted-1
		}
	}
	if err != nil {
		return question.Answer{}, err
	}
	return space.Accept(chosen)
}
