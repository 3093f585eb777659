package interp

import (
	"fmt"
	"slices"
	"strconv"

	"playlark/interp/internal/history"
)

// Repeatable returns a match at the same position, which the current rules play
// exactly from its start. After a reload that changed the past, that start is
// not the beginning of the game but the checkpoint that is also returned.
func (m *Match) Repeatable() (again *Match, checkpoint string, err error) {
	return m.repeatableFrom(m.at.Head.First())
}

// RepeatableFrom is [Match.Repeatable], but it leaves out what came before the last
// checkpoint at a position: a mark, or the number of a step, that leads to this one.
func (m *Match) RepeatableFrom(position string) (again *Match, checkpoint string, err error) {
	start := m.line.Marks[position]
	if step, err := strconv.Atoi(position); start == nil && err == nil && step >= 0 {
		start = m.at.Head.At(step)
	}
	if start == nil || !start.Leads(m.at.Head) {
		return nil, "", fmt.Errorf("%s is not a position on the way to this one", position)
	}
	return m.repeatableFrom(m.at.Head.At(start.Depth).Anchor())
}

func (m *Match) repeatableFrom(anchor *history.Node) (again *Match, checkpoint string, err error) {
	past := m.at.Head.Since(0)
	again = m.game.blankMatch(m.seats, m.Seed())
	again.line.Origin = m.line.Origin
	from, skipped := anchor.Depth, 0
	if from > 0 {
		again.line.Origin, skipped = anchor.Checkpoint, anchor.Checkpoint.Outcomes
	}
	for {
		reached := from
		at, err := again.replayer.Replay(history.Plan{
			Base: again.beginning(again.replayer, past[from].Outcomes[skipped:]), Then: past[from+1:],
			Differ: func(_, now *history.Node) bool {
				reached = from + now.Depth
				return !repeats(past[reached], now)
			},
		})
		if err == nil && at.Differed == nil && len(at.Left) == 0 {
			again.stand(standpoint{again.current, at})
			if again.line.Origin != nil {
				checkpoint = again.line.Origin.Text()
			}
			return again, checkpoint, nil
		}
		if past[from].Checkpoint == again.line.Origin {
			reached = max(reached, from+1)
		}
		next := slices.IndexFunc(past[reached:], func(n *history.Node) bool { return n.Checkpoint != nil })
		if last := m.at.Head.Anchor(); next >= 0 {
			from = reached + next
		} else if again.line.Origin != last.Checkpoint {
			from = last.Depth
		} else {
			return nil, "", fmt.Errorf("the match cannot be played again from its last checkpoint: %v", err)
		}
		again.line.Origin, skipped = past[from].Checkpoint, past[from].Checkpoint.Outcomes
	}
}

// repeats reports whether a step came to the same thing, though it may have
// been started from its checkpoint and so lack its first lines.
func repeats(old, now *history.Node) bool {
	was, is := old.Story(), now.Story()
	if now.Depth == 0 && len(is) < len(was) {
		was = was[len(was)-len(is):]
	}
	return slices.Equal(was, is) && old.Checkpoint.Alike(now.Checkpoint)
}
