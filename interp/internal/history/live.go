package history

import (
	"runtime"
	"slices"
	"sync"

	"playlark/interp/internal/machine"
	"playlark/runtime/seat"
)

// longPhase is the number of steps after which it pays to keep a phase
// waiting on a goroutine, rather than to run it again for each step.
const longPhase = 32

func (n *Node) inLongPhase() bool { return n.Depth-n.anchor.Depth >= longPhase }

// A live is the handle of a waiting phase. The phase's goroutine never refers
// to it, so the goroutine can be ended when the handle is collected.
type live struct{ *handover }

// A handover passes control to a phase and back, so only one side runs at a time.
type handover struct {
	pass    *pass
	plans   chan Plan
	stopped chan error // nil when the phase waits; closed when it has returned
	end     func()
}

// Step takes one new step from a position that these rules reached. In a long
// phase it goes on from where the rules wait, which uses the position up: it is
// then made again in place if the step fails.
func (r *Replayer) Step(at *Position, step Step, forced *Forced) (*Position, error) {
	plan := Plan{Base: at.Head, Then: []*Node{{Step: step}}, Forced: forced}
	waiting := at.live
	if waiting == nil && !at.Head.inLongPhase() {
		return r.Replay(plan)
	} else if waiting == nil {
		return r.startLive(plan).await()
	}
	at.live = nil
	waiting.plans <- plan
	next, err := waiting.await()
	if err != nil || len(next.Left) > 0 {
		r.remake(at)
	}
	return next, err
}

// remake runs again what has run before, so the user's interrupt is not for it.
func (r *Replayer) remake(at *Position) {
	defer r.Guard.Persist()()
	at.G, at.Stack = r.NewState(), nil // it may be what filled the memory
	if again, err := r.Replay(Plan{Base: at.Head}); err == nil {
		*at = *again
	}
}

// startLive gives the phase a thread of its own, as its calls stay on the stack.
func (r *Replayer) startLive(plan Plan) *live {
	own := &Replayer{Machine: machine.New(r.Rules, r.seatNames()), Seed: r.Seed, Edition: r.Edition, token: r.token}
	h := &handover{pass: own.newPass(plan), plans: make(chan Plan), stopped: make(chan error, 1)}
	h.pass.handover = h
	h.end = sync.OnceFunc(func() { close(h.plans) })
	go func() {
		defer close(h.stopped)
		h.stopped <- h.pass.start()
	}()
	handle := &live{h}
	runtime.AddCleanup(handle, func(end func()) { end() }, h.end)
	return handle
}

func (r *Replayer) seatNames() []string {
	return r.SeatNames(seat.Everyone >> (seat.Most - len(r.Seats)))
}

func (l *live) await() (*Position, error) {
	defer runtime.KeepAlive(l)
	if err := <-l.stopped; err != nil {
		return nil, err
	}
	at := l.pass.position()
	if l.pass.parked {
		at.live = l
	}
	return at, nil
}

// Release ends the goroutine on which the position's phase waits, if there is one.
func (at *Position) Release() {
	if l := at.live; l != nil {
		at.live = nil
		l.end()
		for range l.stopped {
		}
	}
}

// park waits at a question for another step, and reports whether one came.
func (p *pass) park() bool {
	if p.handover == nil || len(p.Left) > 0 || !p.Head.inLongPhase() {
		return false
	}
	g, resumeHost, resumeGuard := p.Machine.G, p.Inspect(), p.Guard.Pause()
	p.parked = true
	p.handover.stopped <- nil
	plan, more := <-p.handover.plans
	resumeGuard()
	resumeHost()
	if p.parked = false; !more {
		return false
	}
	p.Machine.G, p.plan, p.forced = g, plan, *plan.Forced
	p.Position = Position{Head: p.Head, Left: slices.Clone(plan.Then)}
	return true
}
