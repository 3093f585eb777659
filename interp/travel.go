package interp

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playlark/interp/internal/history"
	"playlark/runtime/text"
)

// Steps counts the steps from the start of the match: answers, and uses of Do,
// Arrange and StartPhase. ahead counts those that have been undone and can be redone.
func (m *Match) Steps() (taken, ahead int) {
	taken = m.at.Head.Depth
	return taken, m.tip().Depth - taken
}

// Answers counts the answers from the start of the match.
func (m *Match) Answers() int { return m.at.Head.Answers }

// tip is the end of the line that the match is on.
func (m *Match) tip() *history.Node {
	if m.line.Ahead != nil {
		return m.line.Ahead
	}
	return m.at.Head
}

// Undo takes back n steps.
func (m *Match) Undo(n int) error {
	switch taken, _ := m.Steps(); {
	case taken == 0:
		return errors.New("there is nothing to undo")
	case n > taken:
		return fmt.Errorf("only %d can be undone", taken)
	default:
		return m.Seek(taken - n)
	}
}

// Redo takes n undone steps again, under the current rules and with the luck that they had.
func (m *Match) Redo(n int) error {
	switch taken, ahead := m.Steps(); {
	case ahead == 0:
		return errors.New("there is nothing to redo")
	case n > ahead:
		return fmt.Errorf("only %d can be redone", ahead)
	default:
		return m.Seek(taken + n)
	}
}

// Seek undoes or redoes until a number of steps have been taken.
func (m *Match) Seek(steps int) error {
	head, tip := m.at.Head, m.tip()
	if steps < 0 || steps > tip.Depth {
		return fmt.Errorf("there is no step %d: this line of play has steps 0 to %d", steps, tip.Depth)
	}
	plan := history.Plan{Base: head.At(steps), Then: tip.At(steps).Since(head.Depth + 1)}
	if ahead := plan.Then; len(ahead) > 0 && ahead[0].Parent == head && m.replayer.HasMade(ahead) {
		plan = history.Plan{Base: ahead[len(ahead)-1]}
	}
	at, err := m.reach(plan)
	if err != nil {
		return err
	}
	m.line.Ahead = tip
	m.stand(at)
	return nil
}

// reach replays a plan that must go through to its end.
func (m *Match) reach(plan history.Plan) (*history.Position, error) {
	at, err := m.replayer.Replay(plan)
	if err != nil {
		return nil, m.explain(err)
	}
	if len(at.Left) > 0 {
		return nil, errors.New(m.refusal(at))
	}
	return at, nil
}

func (m *Match) refusal(at *history.Position) string {
	return fmt.Sprintf("%s is no longer legal: %s", m.describe(at.Left[0]), at.Refusal)
}

func (m *Match) describe(n *history.Node) string {
	switch n.Kind {
	case history.Start:
		return "the start of the match"
	case history.Answer:
		return fmt.Sprintf("step %d (%s> %s)", n.Depth, m.seats[n.Seat], n.Text)
	}
	return fmt.Sprintf("step %d (:%s %s)", n.Depth, n.Kind, n.Text)
}

// Mark names the present position, for Goto.
func (m *Match) Mark(name string) { m.line.Marks[name] = m.at.Head }

// Marks returns the number of steps to each marked position. A line of play
// that would be lost is marked "branch-1", "branch-2" and so on.
func (m *Match) Marks() map[string]int {
	marks := map[string]int{}
	for name, n := range m.line.Marks {
		marks[name] = n.Depth
	}
	return marks
}

// Goto moves to a marked position.
func (m *Match) Goto(name string) error {
	target := m.line.Marks[name]
	if names := slices.Sorted(maps.Keys(m.line.Marks)); len(names) == 0 {
		return fmt.Errorf("there is no mark %s, nor any other: :mark NAME makes one", name)
	} else if target == nil {
		return fmt.Errorf("there is no mark %s%s; there are %s", name, text.Hint(name, names), strings.Join(names, ", "))
	}
	at, err := m.reach(history.Plan{Base: target})
	if err != nil {
		return err
	}
	if m.line.Ahead = m.tip(); !target.Leads(m.line.Ahead) {
		m.keepAsBranch(m.line.Ahead)
		m.line.Ahead = nil
	}
	m.stand(at)
	return nil
}

// keepAsBranch marks the end of a line unless it has a mark, and returns the mark.
func (m *Match) keepAsBranch(tip *history.Node) string {
	for _, name := range slices.Sorted(maps.Keys(m.line.Marks)) {
		if m.line.Marks[name] == tip {
			return name
		}
	}
	for i := 1; ; i++ {
		if name := fmt.Sprintf("branch-%d", i); m.line.Marks[name] == nil {
			m.line.Marks[name] = tip
			return name
		}
	}
}
