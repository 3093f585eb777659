package interp

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/value"
)

// logChanges compares two runs of the same steps, from a depth on.
func (m *Match) logChanges(old, now *history.Node, from int) (changes []string) {
	before := old.At(now.Depth).Since(from)
	for i, n := range now.Since(from) {
		was, is := before[i].Story(), n.Story()
		if slices.Equal(was, is) {
			continue
		}
		changes = append(changes, m.describe(n)+" now has another result:")
		changes = append(changes, linesLacking("  was: ", was, is)...)
		changes = append(changes, linesLacking("  now: ", is, was)...)
	}
	return changes
}

func linesLacking(prefix string, lines, from []builtin.Line) (texts []string) {
	from = slices.Clone(from)
	for _, line := range lines {
		if i := slices.Index(from, line); i >= 0 {
			from = slices.Delete(from, i, i+1)
		} else {
			texts = append(texts, prefix+line.Text)
		}
	}
	return texts
}

func (m *Match) positionChanges(old, now standpoint) []string {
	changes := factChanges(old, now)
	if was, is := m.standing(old.at), m.standing(now.at); was != is {
		changes = append(changes, "it was: "+was, "it is now: "+is)
	}
	return changes
}

// factChanges compares g, and the local variables that both positions have.
func factChanges(old, now standpoint) []string {
	before, after := old.game.rules.Constants, now.game.rules.Constants
	changes := value.Diff(value.Leaves(value.Child{Step: "g", Value: old.at.G}, before), value.Leaves(value.Child{Step: "g", Value: now.at.G}, after))
	was := map[string]string{}
	for _, local := range locals(old.replayer, old.at) {
		was[local.Name] = value.Brief(local.Value)
	}
	for _, local := range locals(now.replayer, now.at) {
		if text, shared := was[local.Name]; shared && text != value.Brief(local.Value) {
			changes = append(changes, local.Name+": "+text+" → "+value.Brief(local.Value))
		}
	}
	return changes
}

// locals lists each name once, from the innermost call that has it.
func locals(r *history.Replayer, at *history.Position) (all []machine.Local) {
	for _, frame := range at.Stack {
		for _, local := range r.Variables(frame, at.G) {
			if !slices.ContainsFunc(all, func(have machine.Local) bool { return have.Name == local.Name }) {
				all = append(all, local)
			}
		}
	}
	return all
}

// firstChanged names the step from which another run of the present phase differs.
func (m *Match) firstChanged(now standpoint) []string {
	from := m.at.Head.Anchor().Depth
	steps, again := m.at.Head.Since(from), now.at.Head.Since(from)
	i := sort.Search(len(steps)-1, func(i int) bool {
		was, oldErr := m.replayer.Replay(history.Plan{Base: steps[i]})
		is, newErr := now.replayer.Replay(history.Plan{Base: again[i]})
		return oldErr != nil || newErr != nil || len(factChanges(standpoint{m.edition, was}, standpoint{now.edition, is})) > 0
	})
	if i == 0 {
		return nil
	}
	return []string{m.describe(steps[i]) + " now has another result:"}
}

// standing describes what a position waits for.
func (m *Match) standing(at *history.Position) string {
	if at.Result != nil {
		return "over; " + Result(*at.Result).Describe(m.seats)
	}
	q := at.Waiting[0]
	labels, _ := q.Space.Labels() // made without fault when the question was asked
	return fmt.Sprintf("%s is asked %q %s", m.seats[q.Seat], q.Prompt, strings.TrimSpace(value.Enumerate(labels, 12)+" "+q.Space.Describe()))
}
