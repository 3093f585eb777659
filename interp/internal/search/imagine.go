package search

import (
	"slices"

	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// A world is a position that the seat could be in: a checkpoint, and the tape
// that leads from it to the pending question.
type world struct {
	state
	tape   []move
	weight float64
	// fits is whether the last chapter went as the seat saw it go.
	fits bool
	// known is what each seat has seen of the things that were guessed.
	known []uint64
}

// An imaginer makes worlds that fit a story.
type imaginer struct {
	*machine.Machine
	story     *story
	luck      *chance.Rand
	copier    *value.Copier
	copySteps int
	limit     uint64 // of the thread's steps, for the world being made
	// guessed is whether anything has been hidden from the seat.
	guessed bool
	// barred has the cards that a seat seems not to hold, as they would have forbidden an answer that it gave.
	barred map[holding]bool
}

const (
	// longStory is more steps than can be replayed many times for one answer.
	longStory = 600
	// A world gets so many fresh starts, and then so many repairs in a row that do not help.
	freshStarts  = 16
	staleRepairs = 200
	// manyGuesses is more than a fresh start is likely to get right.
	manyGuesses = 12
	// leastShare is the steps that a world may take, however short the search.
	leastShare = 400_000
	// leapEvery is how many chapters may pass between two tries at skipping the rest.
	leapEvery = 8
)

func (im *imaginer) copy(g *value.Record) *value.Record {
	im.copier.Reset()
	im.Guard.Charge(im.copySteps)
	return im.copier.Copy(g).(*value.Record)
}

func (im *imaginer) hurried() bool { return im.Thread.Steps > im.limit }

// worlds makes up to so many worlds in about so many steps. There may be none.
func (im *imaginer) worlds(most, steps int) (worlds []*world, err error) {
	const fewest, shares = 2, 4
	limit, share := im.Thread.Steps+uint64(steps), uint64(max(steps/shares, leastShare))
	if im.story.steps > longStory {
		share = 0
	}
	for tried := 0; tried < most && (tried < fewest || im.Thread.Steps < limit); tried++ {
		im.limit = im.Thread.Steps + share
		w, err := im.world()
		if err != nil {
			return nil, err
		} else if w != nil {
			worlds = append(worlds, w)
		}
		if !im.guessed {
			break
		}
		if tried == 0 && im.hurried() && w != nil && w.fits { // the story is too hard, and skipping it works
			share /= shares * shares
		}
	}
	if slices.ContainsFunc(worlds, func(w *world) bool { return w.fits }) {
		worlds = slices.DeleteFunc(worlds, func(w *world) bool { return !w.fits })
	}
	return worlds, nil
}

// A draft is a world in the making: replays of the chapters from first on, of
// which only the last may have a misfit.
type draft struct {
	first   int
	start   state
	replays []*recall
}

func (d draft) last() *recall { return d.replays[len(d.replays)-1] }
func (d draft) at() int       { return d.first + len(d.replays) - 1 }

// before returns the state at the start of a replay.
func (d draft) before(i int) state {
	if i == 0 {
		return d.start
	}
	return d.replays[i-1].end
}

// lead is positive if d fits more of the story than other does, and 0 if as much.
func (d draft) lead(other draft) int {
	switch {
	case d.last().misfit == nil:
		return 1
	case d.at() != other.at():
		return d.at() - other.at()
	}
	return d.last().misfit.progress - other.last().misfit.progress
}

func (im *imaginer) world() (*world, error) {
	chapters := im.story.chapters
	first := im.story.mark(chapters[0].from)
	start, _ := im.grafted(first, im.NewState())
	d := draft{start: start}
	for mayLeap := true; ; {
		// In a hurry, skip to the last checkpoint as soon as there is a guess for each of its secrets.
		if last := len(chapters) - 1; im.hurried() && mayLeap && d.first < last {
			if leapt, whole := im.grafted(im.story.mark(chapters[last].from), d.start.g); whole {
				d = draft{first: last, start: leapt}
			}
		}
		fitted, err := im.fit(d)
		if err != nil {
			return nil, err
		}
		r, from := fitted.last(), fitted.before(len(fitted.replays)-1)
		if r.misfit != nil {
			r = &recall{imaginer: im, left: *chapters[fitted.at()], lenient: true, withStatements: true, old: r.guesses}
			if err := r.run(from); err != nil {
				return nil, err
			}
		}
		if r.left.to == nil {
			return im.finish(fitted, from, r), nil
		}
		d, mayLeap = draft{first: fitted.at() + 1, start: r.end}, len(r.guesses) > 0 || r.misfit != nil || fitted.at()%leapEvery == 0
		if r.misfit != nil {
			for im.story.mark(chapters[d.first].from) == nil {
				d.first++
			}
			d.start, _ = im.grafted(im.story.mark(chapters[d.first].from), r.end.g)
		}
	}
}

// grafted returns a real checkpoint with a donor's secrets, and whether the donor had all that it took.
func (im *imaginer) grafted(real *mark, donor *value.Record) (state, bool) {
	if !real.secrets {
		return real.state, true
	}
	im.guessed = true
	g := im.copy(real.g)
	im.Guard.Charge(2 * im.copySteps)
	return state{g, real.phase}, graft(g, donor, im.story.seat, im.Rules.Constants, im.luck)
}

func (im *imaginer) finish(d draft, from state, last *recall) *world {
	if !last.arrived {
		return nil
	}
	const leastWeight = 1e-200 // a long story's weights all end up here, and so count alike
	w := &world{state: from, tape: last.tape, weight: 1, fits: last.misfit == nil, known: make([]uint64, len(im.Seats))}
	for _, r := range d.replays {
		w.weight = max(w.weight*r.likelihood, leastWeight)
	}
	for viewer := range w.known {
		if viewer == im.story.seat || !im.guessed {
			continue
		}
		view, _ := im.story.view(last.end.g, viewer)
		w.known[viewer] = hashText(view)
		for _, guess := range last.guesses {
			if guess.seenBy.Has(viewer) {
				w.known[viewer] = chance.Derive(w.known[viewer], hashText(guess.label))
			}
		}
	}
	return w
}

// extend replays chapters after those that d has, until one does not fit.
// guesses has, for each, what to try first.
func (im *imaginer) extend(d draft, withStatements bool, guesses [][]guess) (draft, error) {
	d.replays = slices.Clip(d.replays)
	for _, c := range im.story.chapters[d.at()+1:] {
		r := &recall{imaginer: im, left: *c, withStatements: withStatements}
		if len(guesses) > 0 {
			r.old, guesses = guesses[0], guesses[1:]
		}
		if err := r.run(d.before(len(d.replays))); err != nil {
			return d, err
		}
		im.guessed = im.guessed || len(r.guesses) > 0
		if d.replays = append(d.replays, r); r.misfit != nil || im.hurried() {
			break
		}
	}
	return d, nil
}

// fit returns the best draft that it can find, by fresh starts and then by repairs.
func (im *imaginer) fit(empty draft) (best draft, err error) {
	// A statement may name a secret, so it is run only if nothing fits without it.
	for _, withStatements := range []bool{false, true} {
		for range freshStarts {
			d, err := im.extend(empty, withStatements, nil)
			if err != nil || d.last().misfit == nil {
				return d, err
			}
			if best.replays == nil || d.lead(best) >= 0 {
				best = d
			}
			if guesses := d.guesses(); guesses == 0 || guesses > manyGuesses || im.hurried() || d.endsAtCut() {
				break
			}
		}
		if !slices.ContainsFunc(im.story.chapters[empty.first:best.at()+1], (*chapter).hasStatement) {
			break
		}
	}
	return im.repair(best)
}

func (c *chapter) hasStatement() bool {
	return slices.ContainsFunc(c.steps, func(s history.Step) bool { return s.Kind == history.Do })
}

func (d draft) endsAtCut() bool { return d.last().left.cut && len(d.last().left.steps) == 0 }

func (d draft) guesses() (n int) {
	for _, r := range d.replays {
		n += len(r.guesses)
	}
	return n
}

// A place is where a draft has a guess.
type place struct{ replay, guess int }

// suspects returns the guesses that are likeliest to have caused the misfit.
// Most often it leaves out all but the latest.
func (d draft) suspects(luck *chance.Rand) []place {
	var all, likely []place
	for i, r := range slices.Backward(d.replays) {
		if len(all) > 0 && len(r.guesses) > 0 && luck.IntN(3) == 0 {
			break
		}
		for j, guess := range r.guesses {
			if all = append(all, place{i, j}); guess.seenBy&d.last().misfit.suspects != 0 {
				likely = append(likely, place{i, j})
			}
		}
	}
	if len(likely) > 0 && len(likely) < len(all) {
		return append(all, slices.Repeat(likely, 4)...)
	}
	return all
}

// repair draws a few guesses again at a time, and keeps each change that fits no worse.
func (im *imaginer) repair(best draft) (draft, error) {
	for stale := 0; stale < staleRepairs && best.last().misfit != nil && !best.endsAtCut() && !im.hurried(); stale++ {
		if best.guesses() == 0 {
			break
		}
		from, guesses := 0, [][]guess(nil)
		if stale < 4 || stale%2 == 0 {
			from, guesses = im.exchange(best, stale == 0 || im.luck.IntN(2) == 0)
		}
		if guesses == nil {
			from, guesses = im.alter(best, best.suspects(im.luck))
		}
		d, err := im.extend(draft{best.first, best.start, best.replays[:from]}, best.last().withStatements, guesses[from:])
		if err != nil {
			return d, err
		}
		if lead := d.lead(best); lead > 0 {
			best, stale = d, -1
		} else if lead == 0 {
			best = d
		}
	}
	return best, nil
}

// alter returns a draft's guesses with some changed, and the first replay that this touches.
func (im *imaginer) alter(d draft, suspects []place) (from int, guesses [][]guess) {
	wanted, from := d.last().misfit.wanted, len(d.replays)-1
	// What the story shows elsewhere, such as a card that was played, may have been guessed into the wrong place.
	release, released := im.luck.IntN(4) > 0, false
	for i, r := range d.replays {
		guesses = append(guesses, slices.Clone(r.guesses))
		for j, guess := range r.guesses {
			if release && mentions(wanted, guess.label) && im.luck.IntN(4) > 0 {
				guesses[i][j].label, from, released = "", min(from, i), true
			}
		}
	}
	if released && im.luck.IntN(3) == 0 {
		return from, guesses
	}
	for more := true; more; more = im.luck.IntN(4) == 0 {
		at := suspects[im.luck.IntN(len(suspects))]
		changed := &guesses[at.replay][at.guess]
		if changed.label, from = "", min(from, at.replay); im.luck.IntN(4) > 0 {
			changed.wish = wanted
		}
	}
	return from, guesses
}
