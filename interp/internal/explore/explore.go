package explore

import (
	"math/big"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// Second is about as many steps as take a second.
const Second = 25_000_000

// A Trial is something to run many times. Walk it or sample it within the machine's Run.
type Trial struct {
	*machine.Machine
	// Try starts from the same state each time.
	Try func() (starlark.Value, error)
	// Ended gives the value of a run that ends the game.
	Ended func(builtin.Result) starlark.Value
}

func (t Trial) try(w *walker) (starlark.Value, error) {
	v, err := t.Try()
	if err == machine.ErrEnded {
		return t.Ended(w.result), nil
	}
	return v, err
}

// Walk follows every path. It returns nil if that takes more than so many steps.
func (t Trial) Walk(steps int) (*Tally, error) {
	w, tally := newWalker(t.Machine, steps), new(Tally)
	w.byTotals = true
	err := w.walk(func() error {
		v, err := t.try(w)
		if err == nil {
			w.Guard.Charge(tally.add(v, w.chance()))
		}
		return err
	})
	if err != nil || w.abandoned {
		return nil, err
	}
	return tally.finish(w), nil
}

// Sample makes so many random runs or, for 0, as many as take about a second.
func (t Trial) Sample(seed uint64, samples int) (*Tally, error) {
	const fewest, most = 10, 100_000
	w, tally, one := newWalker(t.Machine, Second), new(Tally), big.NewRat(1, 1)
	w.luck = new(chance.NewRand(seed))
	for ; tally.Samples < samples || samples == 0 && tally.Samples < most && (tally.Samples < fewest || !w.spent()); tally.Samples++ {
		w.start()
		if v, err := t.try(w); err == nil {
			w.Guard.Charge(tally.add(v, one))
		} else if err != errLeft {
			return nil, err
		}
	}
	for _, o := range tally.Outcomes {
		o.P.Quo(o.P, big.NewRat(int64(tally.Samples), 1))
	}
	return tally.finish(w), nil
}

// WholeGame returns the trial whose value is the list of a game's winners.
func WholeGame(m *machine.Machine) Trial {
	return Trial{
		Machine: m,
		Try: func() (starlark.Value, error) {
			m.G = m.NewState()
			return nil, m.Play(m.Rules.Start, nil)
		},
		Ended: func(r builtin.Result) starlark.Value { return value.Strings(m.SeatNames(r.Winners)) },
	}
}

// A position is a checkpoint, with the chance and the number of the ways to it.
type position struct {
	g     *value.Record
	phase starlark.Value
	size  int
	p     *big.Rat
	ways  *big.Int
}

// A layer is the positions that so many phases lead to, each once.
type layer struct {
	positions []*position
	byState   map[string]*position
}

// WalkGame is [Trial.Walk] for [WholeGame]. It goes a phase at a time, so that
// a position that many games reach is walked on from only once.
func WalkGame(m *machine.Machine, steps int) (*Tally, error) {
	w, tally := newWalker(m, steps), &Tally{Playthroughs: new(big.Int)}
	now := []*position{{m.NewState(), m.Rules.Start, 0, big.NewRat(1, 1), big.NewInt(1)}}
	for phases := 0; len(now) > 0; phases++ {
		next := layer{byState: map[string]*position{}}
		for _, from := range now {
			if phases >= longPath && unlikely(from.p.Num(), from.p.Denom()) {
				continue
			}
			if err := w.walkPhase(from, &next, tally); err != nil || w.abandoned || w.spent() {
				return nil, err
			}
		}
		now = next.positions
	}
	if tally.Missing().Sign() > 0 {
		tally.Playthroughs = nil
	}
	return tally.finish(w), nil
}

func (w *walker) walkPhase(from *position, next *layer, tally *Tally) error {
	copier, winners := value.NewCopier(w.Rules.Constants), WholeGame(w.Machine).Ended
	reached := func() *big.Rat {
		p := w.chance()
		w.Guard.Charge(from.p.Denom().BitLen())
		return p.Mul(p, from.p)
	}
	arrive := func(done, phase starlark.Value) error {
		state, err := w.Keep(done)
		if err != nil {
			return err
		}
		path, _ := w.Rules.Constants.Path(phase)
		to := next.byState[path+string(state)]
		if to == nil {
			to = &position{w.G, phase, len(state), new(big.Rat), new(big.Int)}
			next.byState[path+string(state)], next.positions = to, append(next.positions, to)
			w.Guard.Charge(len(state)) // bounds the memory too
		}
		to.p.Add(to.p, reached())
		to.ways.Add(to.ways, from.ways)
		return errLeft
	}
	return w.walk(func() error {
		copier.Reset()
		w.G = copier.Copy(from.g).(*value.Record)
		w.Guard.Charge(from.size)
		err := w.Play(from.phase, arrive)
		if err != machine.ErrEnded {
			return err
		}
		w.Guard.Charge(tally.add(winners(w.result), reached()))
		tally.Playthroughs.Add(tally.Playthroughs, from.ways)
		return nil
	})
}
