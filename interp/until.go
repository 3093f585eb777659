package interp

import (
	"cmp"
	"errors"
	"fmt"

	"playlark/interp/internal/dialect"
	"playlark/interp/internal/history"
	"playlark/interp/internal/rules"
	"playlark/runtime/chance"
)

// These bound a search for a position. They count work and not time, so that a scenario always finds the same.
const mostTries, answersForTries = 200, 5000

// Until looks for a way on to a position where an expression is true. The first try is played by
// the first bot, with the match's own luck. If the game ends first, the bots take turns to try with other luck.
// The match does not move: the steps that get there are put ahead of it, for [Match.Redo].
// If no try gets there, nothing changes, but the way to a failure of the rules is kept as a branch.
// An expression that fails at a position is false there.
func (m *Match) Until(expr string, bots ...func(*Decision) error) (steps, tries int, err error) {
	if _, err := dialect.ParseExpr(rules.Typed, expr); err != nil {
		return 0, 0, m.game.rules.Explain(err, nil, nil)
	}
	if len(bots) == 0 {
		bots = append(bots, nil)
	}
	q := &quest{expr: expr}
	if found, err := q.holds(m); found || err != nil {
		return 0, 0, err
	} else if m.at.Result != nil {
		return 0, 0, cmp.Or(q.failure, errors.New("the game is over"))
	}
	err = m.underCurrentRules(func() error {
		trial, err := q.search(m, bots)
		if err == nil {
			steps, err = trial.at.Head.Depth-m.at.Head.Depth, m.putAhead(trial)
		}
		return err
	})
	if q.broken != nil {
		err = fmt.Errorf("%w\nThat was on the way. The match has not moved, and :goto %s goes to the last question before it", err, m.keepAsBranch(q.broken))
	}
	return steps, q.tries, err
}

// A quest is the search for a position where an expression is true.
type quest struct {
	expr           string
	tries, answers int
	evaluated      bool  // whether it has ever had a value
	failure        error // the last time that it had none
	// broken is the last question before the rules failed, if they did on the way.
	broken *history.Node
}

// search returns the first fork of a match that gets there.
func (q *quest) search(m *Match, bots []func(*Decision) error) (*Match, error) {
	for q.tries < len(bots) || q.evaluated && q.tries < mostTries && q.answers < answersForTries {
		trial, err := m.fork(q.tries)
		if err != nil {
			return nil, err
		}
		found, err := q.play(trial, bots[q.tries%len(bots)])
		if q.tries++; found {
			return trial, nil
		} else if err == nil {
			continue
		}
		if err != q.failure && !errors.Is(err, ErrInterrupted) && trial.at.Head.Depth > m.at.Head.Depth {
			q.broken, _ = m.takeOver(trial) // the failure matters more
		}
		return nil, err
	}
	if !q.evaluated {
		return nil, q.failure
	}
	return nil, fmt.Errorf("%s did not come true in %d tries, with %d answers in all. The match is as it was", q.expr, q.tries, q.answers)
}

func (q *quest) holds(m *Match) (bool, error) {
	v, err := m.eval(q.expr, whole)
	if err == nil {
		q.evaluated = true
		return bool(v.Truth()), nil
	}
	if q.failure = err; errors.Is(err, ErrInterrupted) || errors.Is(err, ErrLimit) {
		return false, err
	}
	return false, nil
}

func (q *quest) play(trial *Match, bot func(*Decision) error) (found bool, err error) {
	defer func() { trial.at.Release() }()
	options := trial.game.rules.Options
	for given := 0; !found && err == nil && trial.at.Result == nil && given < options.Limits.Answers; given++ {
		if options.Interrupted != nil && options.Interrupted() {
			return false, ErrInterrupted
		}
		label, err := trial.Decide("", bot)
		if err != nil {
			return false, err
		}
		asked := trial.seats[trial.at.Waiting[0].Seat]
		if err := trial.Answer("", label); err != nil {
			return false, fmt.Errorf("%w\nThe answer was %s> %s", err, asked, label)
		}
		q.answers++
		if found, err = q.holds(trial); err != nil {
			return false, err
		}
	}
	return found, nil
}

// untilKey sets the luck of later tries apart from that of other seeds.
const untilKey = 0x756e74696c

// fork returns a match at the same position. After the first, each has luck of its own from here on.
func (m *Match) fork(try int) (*Match, error) {
	seed := m.Seed()
	if try > 0 {
		seed = chance.Derive(seed^untilKey, uint64(try))
	}
	e := m.game.edition(m.replayer.Edition, m.seats, seed)
	trial := &Match{current: e, seats: m.seats, edited: m.edited, line: history.Timeline{Origin: m.line.Origin, Marks: map[string]*history.Node{}}}
	trial.Force(m.Forced())
	at, err := e.replayer.Replay(history.Plan{Base: m.at.Head})
	if err != nil {
		return nil, err
	}
	trial.stand(standpoint{e, at})
	return trial, nil
}

// takeOver takes a fork's steps again under the match's own seed, which marks their other luck as forced.
func (m *Match) takeOver(trial *Match) (*history.Node, error) {
	at, err := m.replayer.Replay(history.Plan{Base: m.at.Head, Then: trial.at.Head.Since(m.at.Head.Depth + 1)})
	if err != nil {
		return nil, err
	}
	if len(at.Left) > 0 {
		return nil, errors.New(m.refusal(at))
	}
	return at.Head, nil
}

func (m *Match) putAhead(trial *Match) error {
	tip, err := m.takeOver(trial)
	if err != nil {
		return err
	}
	if ahead := m.line.Ahead; ahead != nil && (ahead.Depth > tip.Depth || !ahead.Alike(tip.At(ahead.Depth))) {
		m.untold.Branch = m.keepAsBranch(ahead)
	}
	m.line.Ahead, m.line.Forced = tip, trial.line.Forced
	return nil
}
