package interp

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/scene"
	"playlark/runtime/chance"
)

// A Runner plays whole games in a plain loop. It makes no labels, log or
// copies, and cannot go back. Set its fields before Play.
type Runner struct {
	// Decide answers each question, with one of the Decision's methods. If it
	// is nil, every answer is random. Its error ends Play, which returns it.
	Decide func(*Decision) error
	// Track, if not nil, gets each figure that the rules track.
	Track func(name string, figure float64)
	// Luck, if not nil, gets each chance event with the outcome that the seed
	// gives it, and returns the outcome to use, which must be a possible one.
	Luck func(event chance.Event, outcome int) int
	// Check makes the runner as strict as a Match: it tests the invariants, that
	// g can be kept, and that labels are distinct.
	Check bool

	game      *Game
	machine   *machine.Machine
	host      runnerHost
	standings standings
}

// runnerHost keeps a Runner's work as a host out of its exported methods.
type runnerHost struct {
	*Runner
	seed     uint64
	stream   chance.Stream
	decision Decision
	waiting  []*question.Question // the questions that have no answer yet
	result   builtin.Result
	stopped  error // what Decide returned
}

// NewRunner returns a runner for a number of players. 0 means the least.
func (g *Game) NewRunner(players int) (*Runner, error) {
	seats, err := g.Seats(players)
	if err != nil {
		return nil, err
	}
	r := &Runner{game: g, machine: machine.New(g.rules, seats)}
	r.host.Runner, r.host.decision.host = r, &r.host
	return r, nil
}

// Play plays one game. Its error is [ErrUnfinished] if the game reaches Limits.Answers.
func (r *Runner) Play(seed uint64) (Result, error) {
	h, m := &r.host, r.machine
	h.seed, h.stopped, h.waiting = seed, nil, nil
	h.stream.Seek(seed, 0, nil)
	m.Host, m.G = h, m.NewState()
	var checkpoint func(done, next starlark.Value) error
	if r.Check {
		checkpoint = func(done, _ starlark.Value) error {
			_, err := m.Keep(done)
			return err
		}
	}
	switch err := m.Run(func() error { return m.Play(m.Rules.Start, checkpoint) }); err {
	case machine.ErrEnded:
		return Result(h.result), nil
	case machine.ErrSuspended:
		return Result{}, h.stopped
	default:
		return Result{}, err
	}
}

// Answers counts the answers so far in this game, or in the last.
func (r *Runner) Answers() int { return r.host.stream.Answers() }

// View returns the scene that a seat sees. Call it from Decide or after Play.
// The game can go on after a view has failed.
func (r *Runner) View(seat int) (drawn *scene.Scene, err error) {
	var q *question.Question
	for _, asked := range r.host.waiting {
		if q == nil || asked.Seat == seat {
			q = asked
		}
	}
	err = r.machine.Run(func() error {
		drawn, err = r.machine.View(r.machine.G, q, seat, false)
		return err
	})
	return drawn, err
}

func (h *runnerHost) Choose(e chance.Event) (int, error) {
	outcome, err := h.stream.Choose(e)
	if h.Luck != nil && err == nil {
		outcome = h.Luck(e, outcome)
	}
	return outcome, err
}

func (h *runnerHost) Log(builtin.Line) {}

func (h *runnerHost) Track(name string, figure float64) {
	if h.Runner.Track != nil {
		h.Runner.Track(name, figure)
	}
}

func (h *runnerHost) End(result builtin.Result) error {
	h.result = result
	return machine.ErrEnded
}

func (h *runnerHost) Ask(questions []*question.Question) error {
	if most := h.machine.Rules.Options.Limits.Answers; h.stream.Answers() >= most {
		return h.stop(errorOf(ErrUnfinished, "the game has not ended after %d answers; --max-answers raises the limit", most))
	}
	h.machine.Guard.Rest()
	for i, q := range questions {
		h.waiting = questions[i:]
		if err := h.decide(q, len(questions) > 1); err != nil {
			return err
		}
	}
	h.waiting = nil
	h.stream.Advance(len(questions))
	return nil
}

func (h *runnerHost) decide(q *question.Question, sealed bool) error {
	d := &h.decision
	d.q, d.sealed, d.failure = q, sealed, nil
	if h.Check {
		if _, err := d.Labels(); err != nil {
			return err
		}
	}
	if h.Decide == nil {
		return d.Random()
	}
	switch err := h.Decide(d); {
	case d.failure != nil:
		return d.failure
	case err != nil:
		return h.stop(err)
	case q.Answer.Value == nil:
		return d.Random()
	}
	return nil
}

func (h *runnerHost) stop(why error) error {
	h.stopped = why
	return machine.ErrSuspended
}
