// Package guard stops a script that runs away, so that the program around it survives.
package guard

import (
	"errors"
	"fmt"
	"sync/atomic"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/fault"
)

// Limits mirrors interp.Limits, where each is described.
type Limits struct {
	Steps, Depth, MemoryMB, FileKB, Dice, Options, Items, Answers int
}

// ErrInterrupted is the cause of a failure that the user asked for.
var ErrInterrupted = errors.New("interrupted")

// stepsPerCheck also bounds how far recursion can overshoot its limit.
const stepsPerCheck = 1000

// workPerStep makes either count reach the limit in a few seconds at most.
const workPerStep = 5

// A Guard watches one thread.
type Guard struct {
	env         *builtin.Env
	thread      *starlark.Thread
	limits      Limits
	interrupted func() bool
	mostSteps   uint64
	rested      uint64 // the thread's steps at the last question
	cause       atomic.Pointer[error]
	running     bool

	// These tell the memory watch who is busy without asking a question.
	rests, effort atomic.Uint64
	heap          heapMarks
}

// New puts an environment under limits. interrupted may be nil.
func New(env *builtin.Env, limits Limits, interrupted func() bool) *Guard {
	g := &Guard{env: env, thread: env.Thread, limits: limits, interrupted: interrupted}
	env.Limits.Dice, env.Limits.Options, env.Limits.Items = limits.Dice, limits.Options, limits.Items
	env.Thread.OnMaxSteps = func(*starlark.Thread) { g.check() }
	return g
}

// Run calls f, which may run scripts, and turns a panic into an error. Calls may nest.
func (g *Guard) Run(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("playlark itself failed here, so please report this with your script: %v", p)
		}
	}()
	if g.running {
		return f()
	}
	g.running = true
	g.cause.Store(nil)
	g.thread.Uncancel()
	g.thread.Steps = 0
	g.Rest()
	g.Forget()
	g.thread.SetMaxExecutionSteps(stepsPerCheck)
	memory.watch(g)
	defer func() {
		memory.forget(g)
		g.running = false
	}()
	return f()
}

// Rest starts the count of steps afresh. Call it at each question.
func (g *Guard) Rest() {
	g.rested, g.env.Work = g.thread.Steps, 0
	g.rests.Add(1)
	if g.effort.Load() != 0 {
		g.effort.Store(0)
	}
}

// Forgive lets the thread go on after a game that a search made up has run away, as
// the real game may never get there. Any other cause of a stop stays, and is returned.
// Later runaways are stopped much sooner, since a search may meet thousands.
func (g *Guard) Forgive() error {
	cause := g.cause.Load()
	if cause == nil {
		return nil
	}
	if _, ranAway := (*cause).(runaway); !ranAway {
		return *cause
	}
	g.thread.Uncancel()
	g.cause.Store(nil)
	if sooner := uint64(g.limits.Steps) / 100; g.mostSteps != sooner {
		g.thread.Steps, g.mostSteps = g.rested, sooner // the first must not use up the search's budget
	} else {
		g.thread.Steps += g.env.Work / workPerStep
	}
	g.Rest()
	return nil
}

// Forget restores the limit that [Guard.Forgive] has lowered.
func (g *Guard) Forget() { g.mostSteps = uint64(g.limits.Steps) }

// A runaway is a stop that would happen on any machine.
type runaway struct{ error }

func (r runaway) Unwrap() error { return r.error }

// Charge counts work done for a script, in steps.
func (g *Guard) Charge(steps int) { g.thread.Steps += uint64(steps) }

// Cause returns why the thread was stopped, or nil if it was not.
func (g *Guard) Cause() error {
	if cause := g.cause.Load(); cause != nil {
		return *cause
	}
	return nil
}

func (g *Guard) check() {
	g.thread.SetMaxExecutionSteps(g.thread.Steps + stepsPerCheck)
	steps, work := g.thread.Steps-min(g.rested, g.thread.Steps), g.env.Work/workPerStep
	g.effort.Store(steps + work)
	switch {
	case g.thread.CallStackDepth() > g.limits.Depth:
		g.stop(runaway{fault.Of(fault.ErrLimit, "calls are nested more than %d deep: look for a function that calls itself without end, or raise --max-depth", g.limits.Depth)})
	case max(steps, work) > g.mostSteps:
		g.stop(runaway{fault.Of(fault.ErrSteps, "the rules ran for %d steps without asking a question: look for an endless loop here, or raise --max-steps", g.limits.Steps)})
	case g.interrupted != nil && g.interrupted():
		g.stop(ErrInterrupted)
	}
}

func (g *Guard) stop(cause error) {
	g.cause.CompareAndSwap(nil, &cause)
	g.thread.Cancel(cause.Error())
}
