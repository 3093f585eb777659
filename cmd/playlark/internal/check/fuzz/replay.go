package fuzz

import (
	"errors"
	"slices"

	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
	"playlark/interp/bot"
	"playlark/runtime/chance"
)

// A trace is a game as far as it went. Its first step is the start, which has no answer.
type trace []interp.Step

func (t trace) answers() int { return len(t) - 1 }

// with returns a copy with one step replaced.
func (t trace) with(i int, s interp.Step) trace {
	t = slices.Clone(t)
	t[i] = s
	return t
}

// A tamper changes a replay in ways that a trace cannot say. Its steps count from 0, the start.
type tamper struct {
	// load, if not nil, gives the face of each die, or -1 to leave it.
	load func(step, die, faces int) int
	// choose, if not nil, may answer in place of the trace, and says whether it has.
	choose func(step int, d *interp.Decision) bool
}

// A replayer follows a trace as closely as the rules allow.
type replayer struct {
	runner *interp.Runner
	fault  *Fault
	// standIn, if not nil, takes over at the end of the trace.
	standIn bot.Bot
	// horizon is how many of its answers show that a game is endless.
	horizon int
	// played counts the answers in all replays.
	played int

	tamper
	rest        trace
	step, die   int
	byStandIn   int
	faultIsSeen bool
}

var errStop = errors.New("the replay is over")

func newReplayer(game *interp.Game, fault *Fault) (*replayer, error) {
	runner, err := game.NewRunner(fault.Players)
	if err != nil {
		return nil, err
	}
	r := &replayer{runner: runner, fault: fault}
	runner.Check, runner.Record, runner.Decide, runner.Luck = true, true, r.decide, r.roll
	return r, nil
}

// endlessTrials is how many ways a game must fail to end, for a trace to be the cause.
const endlessTrials = 16

// try returns the part of a trace that was played, and whether it shows the fault.
func (r *replayer) try(t trace, changes tamper) (trace, bool) {
	played, shown := r.run(t, changes, r.fault.Seed)
	for trial := uint64(1); shown && r.fault.Kind == Endless && trial < endlessTrials; trial++ {
		_, shown = r.run(played, tamper{}, r.fault.Seed+trial)
	}
	return played, shown
}

func (r *replayer) run(t trace, changes tamper, seed uint64) (trace, bool) {
	r.tamper, r.rest, r.step, r.die, r.byStandIn, r.faultIsSeen = changes, t[1:], 0, 0, 0, false
	r.runner.Force(t[0].Luck)
	_, err := r.runner.Play(seed)
	r.played += r.runner.Answers() + 1
	switch {
	case err == nil:
		r.look()
	case err != errStop:
		r.faultIsSeen = kindOf(err) == r.fault.Kind && sim.Place(err) == r.fault.place
	}
	played := r.runner.History()
	return played[:min(len(played), r.step+1)], r.faultIsSeen
}

func (r *replayer) look() {
	if r.fault.Kind == View {
		_, err := r.runner.View(r.fault.viewer)
		r.faultIsSeen = err != nil && sim.Place(err) == r.fault.place
	}
}

func (r *replayer) decide(d *interp.Decision) error {
	if r.look(); r.faultIsSeen {
		return errStop
	}
	for len(r.rest) > 0 {
		next := r.rest[0]
		r.rest = r.rest[1:]
		if r.choose == nil || !r.choose(r.step+1, d) {
			if err := d.Give(next.Text); errors.Is(err, interp.ErrIllegal) {
				continue
			} else if err != nil {
				return err
			}
		}
		r.step, r.die = r.step+1, 0
		r.runner.Force(next.Luck)
		return nil
	}
	if r.standIn == nil || r.byStandIn == r.horizon {
		r.faultIsSeen = r.fault.Kind == Endless
		return errStop
	}
	r.byStandIn++
	return r.standIn.Decide(d)
}

func (r *replayer) roll(e chance.Event, outcome int) int {
	if r.load == nil || e.Class != chance.Roll || r.byStandIn > 0 {
		return outcome
	}
	face := r.load(r.step, r.die, e.N)
	if r.die++; face < 0 || e.Weights != nil && e.Weights[face] == 0 {
		return outcome
	}
	return face
}
