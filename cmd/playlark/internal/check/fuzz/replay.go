package fuzz

import (
	"errors"
	"slices"

	"playlark/cmd/playlark/internal/bot"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
	"playlark/runtime/chance"
)

// A replayer follows a trace that has been tampered with as closely as the rules allow.
type replayer struct {
	runner *interp.Runner
	fault  *Fault
	// standIn, if not "", is a bot that takes over at the end of the trace.
	standIn string
	// horizon is how many of its answers show that a game is endless.
	horizon int
	// played counts the answers in all replays.
	played int

	rest   trace
	luck   []outcome
	notes  *recorder
	beyond int // answers by the stand-in
	shown  bool
}

var errStop = errors.New("the replay is over")

func newReplayer(game *interp.Game, fault *Fault) (*replayer, error) {
	runner, err := game.NewRunner(fault.Players)
	if err != nil {
		return nil, err
	}
	r := &replayer{runner: runner, fault: fault}
	runner.Check, runner.Decide, runner.Luck = true, r.decide, r.force
	return r, nil
}

// endlessTrials is how many ways a game must fail to end, for a trace to be the cause.
const endlessTrials = 16

// try returns the part of a trace that was played, and whether it shows the fault.
func (r *replayer) try(t trace) (trace, bool) {
	played, shown := r.run(t, r.fault.Seed)
	for trial := uint64(1); shown && r.fault.Kind == Endless && trial < endlessTrials; trial++ {
		_, shown = r.run(played, r.fault.Seed+trial)
	}
	return played, shown
}

func (r *replayer) run(t trace, seed uint64) (trace, bool) {
	r.rest, r.luck, r.notes, r.beyond, r.shown = t[1:], slices.Clone(t[0].luck), newRecorder(), 0, false
	_, err := r.runner.Play(seed)
	r.played += r.runner.Answers() + 1
	switch {
	case err == nil:
		r.look()
	case err != errStop:
		r.shown = kindOf(err) == r.fault.Kind && sim.Place(err) == r.fault.place
	}
	return r.notes.trace, r.shown
}

func (r *replayer) look() {
	if r.fault.Kind == View {
		_, err := r.runner.View(r.fault.viewer)
		r.shown = err != nil && sim.Place(err) == r.fault.place
	}
}

func (r *replayer) decide(d *interp.Decision) error {
	if r.look(); r.shown {
		return errStop
	}
	for len(r.rest) > 0 {
		next := r.rest[0]
		r.rest = r.rest[1:]
		if err := d.Give(next.label); err == nil {
			r.luck = slices.Clone(next.luck)
			return r.notes.answer(d)
		} else if !errors.Is(err, interp.ErrIllegal) {
			return err
		}
	}
	if r.standIn == "" || r.beyond == r.horizon {
		r.shown = r.fault.Kind == Endless
		return errStop
	}
	if r.beyond++; r.standIn == bot.Random.Name {
		return d.Random()
	}
	return d.Consult(r.standIn)
}

func (r *replayer) force(e chance.Event, natural int) int {
	if r.beyond > 0 {
		return natural
	}
	used := natural
	if i := slices.IndexFunc(r.luck, func(o outcome) bool { return o.kind == e.Kind }); i >= 0 {
		used = find(&e, r.luck[i].label, natural)
		r.luck = slices.Delete(r.luck, i, i+1)
	}
	return r.notes.luck(&e, used, natural)
}
