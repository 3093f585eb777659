package fuzz

import (
	"context"
	"slices"
	"time"

	"playlark/runtime/chance"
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
func (s *shrinker) offer(t trace) bool {
	if s.spent() {
		return false
	}
	played, shown := s.try(t)
	if shown && len(played) < len(s.best) {
		s.best = played
		return true
	}
	return false
}

// cutEnd finds where an endless game became so.
func (s *shrinker) cutEnd() {
	for keep := 1; s.fault.Kind == Endless && keep < len(s.best) && !s.offer(s.best[:keep]); {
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
			if !s.offer(slices.Concat(s.best[:from], s.best[from+length:])) {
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
	for _, extreme := range []int{1, 0} {
		loaded, changed := slices.Clone(s.best), false
		for i := range loaded {
			loaded[i].luck = slices.Clone(loaded[i].luck)
			for j, o := range loaded[i].luck {
				if o.class == chance.Roll && o.label != o.extremes[extreme] {
					loaded[i].luck[j].label, changed = o.extremes[extreme], true
				}
			}
		}
		if !changed || s.spent() {
			continue
		}
		if played, shown := s.try(loaded); shown {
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
		original := s.best[i]
		for j, o := range original.luck {
			for _, label := range o.extremes {
				if o.class != chance.Roll || label == o.label {
					continue
				}
				loaded := original
				loaded.luck = slices.Clone(original.luck)
				if loaded.luck[j].label = label; s.offer(s.best.with(i, loaded)) {
					return
				}
			}
		}
	}
}

// changeAnswers tries other options, in case one is a short cut.
func (s *shrinker) changeAnswers() {
	for i := 1; i < len(s.best) && !s.spent(); i++ {
		changed := s.best[i]
		for _, changed.label = range changed.others {
			if s.offer(s.best.with(i, changed)) {
				break
			}
		}
	}
}
