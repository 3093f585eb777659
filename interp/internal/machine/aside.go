package machine

import (
	"fmt"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/question"
	"playlark/runtime/chance"
)

// An aside is the host of a script that looks at the game without playing it.
type aside struct {
	role string
	luck chance.Source // nil if it may not roll
}

// StepAside keeps what runs next from touching the match: it cannot ask or
// end, nothing is logged, and its luck, if it may have any, is its own. role
// names it in errors. Call the result to resume.
func (m *Machine) StepAside(role string, luck chance.Source) (resume func()) {
	host, logging, outer := m.Host, m.Logging, m.aside
	m.Host, m.Logging, m.aside = &m.aside, false, aside{role, luck}
	return func() { m.Host, m.Logging, m.aside = host, logging, outer }
}

func (a *aside) Choose(e chance.Event) (int, error) {
	if a.luck == nil {
		return 0, fmt.Errorf("%s may not roll, draw or pick", a.role)
	}
	return a.luck.Choose(e)
}

func (a *aside) Ask([]*question.Question) error {
	return fmt.Errorf("%s may not ask a question", a.role)
}

func (a *aside) End(builtin.Result) error { return fmt.Errorf("%s may not end the game", a.role) }
func (a *aside) Log(builtin.Line)         {}
func (a *aside) Track(string, float64)    {}

// Inspect steps aside for a question's own functions, which run at different
// times in a simulation and at a console, and so must have no effects.
// What they change is put back.
func (m *Machine) Inspect() (resume func()) {
	back := m.StepAside("a function that labels or checks options", nil)
	if !m.Rules.QuestionsWrite {
		return back
	}
	return m.undoing(back)
}
