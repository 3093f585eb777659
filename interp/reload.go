package interp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playlark/interp/internal/history"
)

// A Report says what other rules did to a match. It is for the designer, and
// may tell secrets.
type Report struct {
	// Changes has a line for each difference in the log, the position and the question.
	Changes []string
	// Notices tell of what stays in the match though the rules have deleted it.
	Notices []string
	// Stopped says why the match stands earlier than it did, if it does.
	Stopped string
	// Branch is the mark of the old line of play, if that was left.
	Branch string
	// Setup is whether the rules would now start the match otherwise, which only Replay applies.
	Setup bool
}

func (r *Report) add(more Report) {
	r.Changes, r.Notices = slices.Concat(r.Changes, more.Changes), slices.Concat(r.Notices, more.Notices)
	r.Branch, r.Setup = cmp.Or(r.Branch, more.Branch), r.Setup || more.Setup
}

// Changes returns, once, what the current rules have changed in calls that give no
// report: [Match.Redo], [Save.OpenWith], and a step taken where [Match.Outdated] is true.
func (m *Match) Changes() (report Report) {
	report, m.untold = m.untold, Report{}
	return report
}

// Outdated reports whether the position is shown as it was played, under earlier
// rules than those in force. A step from it first runs its phase again, as Reload does.
func (m *Match) Outdated() bool { return m.replayer.Edition != m.current.replayer.Edition }

// Rename says that a function, constant, row or label of earlier rules now has
// another name. Reload, Redo and Replay use that wherever the old name is missing.
func (m *Match) Rename(old, now string) {
	renames := map[string]string{}
	for name, later := range m.line.Renames {
		if name != now { // it has its old name back
			renames[name] = later
		}
	}
	renames[old], m.line.Renames = now, renames
}

// Reload moves the match to other rules: it goes back to the last checkpoint,
// and runs the phase again with the same answers and luck. If that changes
// anything, the old line of play is kept as a branch.
func (m *Match) Reload(game *Game) (Report, error) {
	game, notices, err := m.keeping(game)
	if err != nil {
		return Report{}, err
	}
	e, err := m.editionFor(game)
	if err != nil {
		return Report{}, err
	}
	now, report, err := m.tryRules(e)
	if err != nil {
		return Report{}, err
	}
	report.Setup, report.Notices = m.setupDiffers(e), append(notices, report.Notices...)
	m.adopt(now, &report)
	return report, nil
}

// tryRules says what other rules would make of the position.
func (m *Match) tryRules(e edition) (standpoint, Report, error) {
	now, notices, err := m.rerun(e, nil)
	if err != nil {
		return standpoint{}, Report{}, err
	}
	report := Report{Notices: notices, Changes: m.logChanges(m.at.Head, now.at.Head, m.at.Head.Anchor().Depth)}
	if len(now.at.Left) == 0 {
		changes := m.positionChanges(m.standpoint, now)
		if len(changes) > 0 && len(report.Changes) == 0 {
			report.Changes = m.firstChanged(now)
		}
		report.Changes = append(report.Changes, changes...)
	}
	return now, report, nil
}

// underCurrentRules takes a step, first moving an outdated position to the
// current rules. If the step fails, the move is taken back.
func (m *Match) underCurrentRules(step func() error) error {
	if !m.Outdated() {
		return step()
	}
	now, report, err := m.tryRules(m.current)
	if err != nil {
		return err
	}
	if len(now.at.Left) > 0 {
		return fmt.Errorf("the current rules cannot reach this position, as %s\n:reload goes as far as they can", m.refusal(now.at))
	}
	before := *m
	m.line.Marks = maps.Clone(m.line.Marks)
	m.adopt(now, &report)
	m.untold.add(report)
	if err = step(); err != nil {
		before.line.Forced = m.line.Forced
		*m = before
	}
	return err
}

func (m *Match) setupDiffers(e edition) bool {
	first := m.at.Head.First()
	now, err := e.replayer.Replay(history.Plan{Base: m.beginning(e.replayer, first.Outcomes), Reword: m.rewordingAs(first, e)})
	return err != nil || !now.Head.Checkpoint.State.Equal(first.Checkpoint.State)
}

// Replay runs the whole match again under other rules, with the same answers
// and luck. It stops after the first step whose log is different.
func (m *Match) Replay(game *Game) (Report, error) {
	e, err := m.editionFor(game)
	if err != nil {
		return Report{}, err
	}
	past := m.at.Head.Since(0)
	at, err := e.replayer.Replay(history.Plan{
		Base: m.beginning(e.replayer, past[0].Outcomes), Then: past[1:], Reword: m.rewordingAs(past[0], e),
		Differ: func(old, now *history.Node) bool { return !slices.Equal(past[now.Depth].Story(), now.Story()) },
	})
	if err != nil {
		return Report{}, err
	}
	now := standpoint{e, at}
	report := Report{Changes: m.logChanges(m.at.Head, at.Head, at.Head.Depth)}
	if len(at.Left) == 0 {
		report.Changes = append(report.Changes, m.positionChanges(m.standpoint, now)...)
	}
	m.adopt(now, &report)
	return report, nil
}

func (m *Match) editionFor(game *Game) (edition, error) {
	seats, err := game.Seats(len(m.seats))
	if err != nil {
		return edition{}, fmt.Errorf("%v, so these rules need a new match", err)
	}
	if !slices.Equal(seats, m.seats) {
		return edition{}, fmt.Errorf("the seats are now %s, so these rules need a new match", strings.Join(seats, ", "))
	}
	return game.edition(m.current.replayer.Edition.Next(game.held), m.seats, m.Seed()), nil
}

// adopt stands at another run of the steps so far, and keeps the old one if it is different.
func (m *Match) adopt(now standpoint, report *Report) {
	at, tip := now.at, m.tip()
	if len(at.Left) > 0 {
		report.Stopped = "the first difference is at " + m.describe(at.Head)
		if at.Refusal != "" {
			report.Stopped = m.refusal(at)
		}
	}
	if tip.Depth > 0 && (len(at.Left) > 0 || len(report.Changes) > 0 || !m.at.Head.Alike(at.Head)) {
		m.keepStrayLine()
		m.line.Ahead, report.Branch = tip, m.keepAsBranch(tip)
	}
	if m.current.replayer.Edition != now.replayer.Edition {
		m.retain(m.current)
	}
	m.current, m.edited = now.edition, true
	m.stand(now)
}
