package belief

import (
	"slices"

	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// A Tape is what is left of the way from a world's checkpoint to the pending question.
type Tape struct {
	sampler *sampler
	moves   []move
}

// A move is one entry of a tape: an outcome, an answer or a statement.
type move struct {
	index     int
	asked     int    // the seat of an answer
	label     string // of an answer that is not a listed option
	statement string
}

// Choose returns the next outcome.
func (t *Tape) Choose(e chance.Event) (int, error) {
	if len(t.moves) == 0 || t.moves[0].index >= e.N {
		return 0, machine.ErrSuspended
	}
	index := t.moves[0].index
	t.moves = t.moves[1:]
	return index, nil
}

// Answer answers questions, and returns those that are left when the tape runs out.
func (t *Tape) Answer(waiting []*question.Question) ([]*question.Question, error) {
	for len(waiting) > 0 && len(t.moves) > 0 {
		next := t.moves[0]
		if t.moves = t.moves[1:]; next.statement != "" {
			waiting = slices.Clone(waiting) // the statement may ask, and reuse the slice
			if err := t.sampler.execBlind(next.statement); err != nil {
				return nil, err
			}
			continue
		}
		i := slices.IndexFunc(waiting, func(q *question.Question) bool { return q.Seat == next.asked })
		if i < 0 {
			return nil, machine.ErrSuspended
		}
		if err := t.sampler.repeat(waiting[i], next); err != nil || len(waiting) == 1 {
			return nil, err
		}
		waiting = slices.Concat(waiting[:i], waiting[i+1:])
	}
	return waiting, nil
}

func (s *sampler) repeat(q *question.Question, answer move) (err error) {
	if one, ok := q.Space.(*question.One); ok && answer.index >= 0 && answer.index < one.Len() {
		q.Answer = one.Pick(answer.index)
		return nil
	}
	defer s.Inspect()()
	s.Guard.Charge(StepsPerSample)
	q.Answer, err = q.Space.Parse(answer.label, true)
	return err
}

// execBlind runs a designer's statement, and takes back what it did to things hidden from the seat.
func (s *sampler) execBlind(statement string) error {
	before := value.NewCopier(s.Rules.Constants).Copy(s.G).(*value.Record)
	if err := s.Exec(statement); err != nil {
		return err
	}
	replaceHidden(s.G, before, s.infoSet.seat, s.Rules.Constants, new(chance.Rand))
	return nil
}
