package fuzz

import (
	"context"
	"slices"
	"time"

	"playlark/interp"
)

// Shrinking stops after this many answers, or on a slow game after this long.
const (
	shrinkAnswers = 400_000
	shrinkTime    = 15 * time.Second
)

// A shrinker looks for a shorter trace with the same fault.
type shrinker struct {
	*replayer
	ctx  context.Context
	best trace
}

// shrink takes a trace that shows the fault.
func shrink(ctx context.Context, r *replayer, t trace) trace {
	ctx, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	s := &shrinker{r, ctx, t}
	s.cutEnd()
	for before := 0; len(s.best) != before && !s.spent(); {
		before = len(s.best)
		if s.cutRuns(); len(s.best) == before {
			s.loadAllDice()
			s.loadEachDie()
			s.changeAnswers()
		}
	}
	return s.best
}

func (s *shrinker) spent() bool { return s.played > shrinkAnswers || s.ctx.Err() != nil }

// offer keeps a trace if what comes of it is shorter, and has the fault.
func (s *shrinker) offer(t trace, changes tamper) bool {
	if s.spent() {
		return false
	}
	played, shown := s.try(t, changes)
	if shown && len(played) < len(s.best) {
		s.best = played
		return true
	}
	return false
}

// cutEnd finds where an endless game became so.
func (s *shrinker) cutEnd() {
	for keep := 1; s.fault.Kind == Endless && keep < len(s.best) && !s.offer(s.best[:keep], tamper{}); {
		keep *= 2
	}
}

// cutRuns drops runs of answers, long ones first. Every short length is tried
// at every place, as turns come in all lengths.
func (s *shrinker) cutRuns() {
	const short = 8
	for length := max(s.best.answers()/2, min(short, s.best.answers())); length > 0; {
		stride := 1
		if length > short {
			stride = length / 2
		}
		for from := 1; from+length <= len(s.best) && !s.spent(); {
			if !s.offer(slices.Concat(s.best[:from], s.best[from+length:]), tamper{}) {
				from += stride
			}
		}
		if length > short {
			length = max(length/2, short)
		} else {
			length--
		}
	}
}

// loadAllDice makes every die show its highest face, and then its lowest. That
// may shorten nothing in itself, and yet leave answers to spare.
func (s *shrinker) loadAllDice() {
	rolls := slices.ContainsFunc(s.best, func(step interp.Step) bool { return len(step.Luck.Dice) > 0 })
	for _, high := range []int{1, 0} {
		if !rolls || s.spent() {
			return
		}
		if played, shown := s.try(s.best, tamper{load: func(_, _, faces int) int { return high * (faces - 1) }}); shown {
			before := s.best
			s.best = played
			if s.cutRuns(); len(s.best) >= len(before) {
				s.best = before
			}
		}
	}
}

func (s *shrinker) loadEachDie() {
	for i := 0; i < len(s.best) && !s.spent(); i++ {
		for way := range 2 * len(s.best[i].Luck.Dice) {
			if s.offer(s.best, tamper{load: func(step, die, faces int) int {
				if step != i || die != way/2 {
					return -1
				}
				return way % 2 * (faces - 1)
			}}) {
				return
			}
		}
	}
}

// changeAnswers tries some other options, in case one is a short cut.
func (s *shrinker) changeAnswers() {
	const mostTried = 8
	for i := 1; i < len(s.best) && !s.spent(); i++ {
		for option, options := 0, 1; option < options; option += 1 + options/mostTried {
			if s.offer(s.best, tamper{choose: func(step int, d *interp.Decision) bool {
				if step != i || d.Kind() != "one" {
					return false
				}
				options = d.Len()
				d.Pick(option)
				return true
			}}) {
				break
			}
		}
	}
}

// leaveToSeed stops forcing a long deal that comes out well enough anyway.
func (r *replayer) leaveToSeed(t trace) trace {
	const mostDraws = 8
	for i, step := range t {
		if len(step.Luck.Draws) > mostDraws && r.played < 2*shrinkAnswers {
			step.Luck.Draws = nil
			if played, shown := r.try(t.with(i, step), tamper{}); shown && slices.EqualFunc(played, t, sameAnswer) {
				t = t.with(i, step)
			}
		}
	}
	return t
}

func sameAnswer(a, b interp.Step) bool { return a.Seat == b.Seat && a.Text == b.Text }
