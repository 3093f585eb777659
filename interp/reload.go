package interp

import (
	"bytes"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/value"
)

// A Report says what other rules did to a match. It is for the designer, and
// may tell secrets.
type Report struct {
	// Changes has a line for each difference in the log, the position and the question.
	Changes []string
	// Stopped says why the match stands earlier than it did, if it does.
	Stopped string
	// Branch is the mark of the old line of play, if that was left.
	Branch string
	// Setup is whether the rules would now start the match otherwise, which only Replay applies.
	Setup bool
}

// Reload moves the match to other rules: it goes back to the last checkpoint,
// and runs the phase again with the same answers and luck.
func (m *Match) Reload(game *Game) (Report, error) {
	r, err := m.replayerFor(game)
	if err != nil {
		return Report{}, err
	}
	at, err := r.Replay(history.Plan{Base: m.at.Head})
	if err != nil {
		return Report{}, outdated(err)
	}
	var report Report
	if report.Changes = m.logChanges(m.at.Head, at.Head, m.at.Head.Anchor().Depth); len(at.Left) == 0 {
		changes := m.positionChanges(r, at)
		if len(changes) > 0 && len(report.Changes) == 0 {
			report.Changes = m.firstChanged(r)
		}
		report.Changes = append(report.Changes, changes...)
	}
	report.Setup = m.setupDiffers(r)
	m.adopt(game, r, at, &report)
	return report, nil
}

func (m *Match) setupDiffers(r *history.Replayer) bool {
	first := m.at.Head.First()
	now, err := r.Replay(history.Plan{Base: m.beginning(r, first.Outcomes)})
	return err != nil || !bytes.Equal(now.Head.Checkpoint.State, first.Checkpoint.State)
}

// Replay runs the whole match again under other rules, with the same answers
// and luck. It stops after the first step whose log is different.
func (m *Match) Replay(game *Game) (Report, error) {
	r, err := m.replayerFor(game)
	if err != nil {
		return Report{}, err
	}
	past := m.at.Head.Since(0)
	at, err := r.Replay(history.Plan{Base: m.beginning(r, past[0].Outcomes), Then: past[1:], Differ: func(old, now *history.Node) bool {
		return !slices.Equal(past[now.Depth].Story(), now.Story())
	}})
	if err != nil {
		return Report{}, err
	}
	report := Report{Changes: m.logChanges(m.at.Head, at.Head, at.Head.Depth)}
	if len(at.Left) == 0 {
		report.Changes = append(report.Changes, m.positionChanges(r, at)...)
	}
	if len(report.Changes) > 0 && m.tip().Depth > 0 {
		report.Branch = m.keepAsBranch(m.tip())
	}
	m.adopt(game, r, at, &report)
	return report, nil
}

func (m *Match) replayerFor(game *Game) (*history.Replayer, error) {
	seats, err := game.Seats(len(m.seats))
	if err != nil {
		return nil, fmt.Errorf("%v, so these rules need a new match", err)
	}
	if !slices.Equal(seats, m.seats) {
		return nil, fmt.Errorf("the seats are now %s, so these rules need a new match", strings.Join(seats, ", "))
	}
	return game.replayer(m.seats, m.Seed()), nil
}

func (m *Match) adopt(game *Game, r *history.Replayer, at *history.Position, report *Report) {
	if len(at.Left) > 0 {
		report.Stopped = "the first difference is at " + m.describe(at.Head)
		if at.Refusal != "" {
			report.Stopped = m.refusal(at)
		}
		m.line.Ahead = m.tip()
		report.Branch = m.keepAsBranch(m.line.Ahead)
	}
	m.game, m.replayer, m.edited = game, r, true
	m.stand(at)
}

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

func (m *Match) positionChanges(r *history.Replayer, at *history.Position) []string {
	changes := factChanges(m.replayer, m.at, r, at)
	if was, now := m.standing(m.at), m.standing(at); was != now {
		changes = append(changes, "it was: "+was, "it is now: "+now)
	}
	return changes
}

// factChanges compares g, and the local variables that both positions have.
func factChanges(oldRules *history.Replayer, old *history.Position, newRules *history.Replayer, now *history.Position) []string {
	before, after := oldRules.Rules.Constants, newRules.Rules.Constants
	changes := value.Diff(value.Leaves(value.Child{Step: "g", Value: old.G}, before), value.Leaves(value.Child{Step: "g", Value: now.G}, after))
	was := map[string]string{}
	for _, local := range locals(oldRules, old) {
		was[local.Name] = value.Brief(local.Value)
	}
	for _, local := range locals(newRules, now) {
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

// firstChanged names the step from which the position differs under other rules.
func (m *Match) firstChanged(r *history.Replayer) []string {
	steps := m.at.Head.Since(m.at.Head.Anchor().Depth)
	i := sort.Search(len(steps)-1, func(i int) bool {
		old, oldErr := m.replayer.Replay(history.Plan{Base: steps[i]})
		now, newErr := r.Replay(history.Plan{Base: steps[i]})
		return oldErr != nil || newErr != nil || len(factChanges(m.replayer, old, r, now)) > 0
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
			if again.stand(at); again.line.Origin != nil {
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
	a, b := old.Checkpoint, now.Checkpoint
	return slices.Equal(was, is) && (a == nil) == (b == nil) && (a == nil || a.Phase == b.Phase && string(a.State) == string(b.State))
}
