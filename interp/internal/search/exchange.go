package search

import (
	"slices"
	"strings"

	"playlark/interp/internal/history"
)

// An exchanger mends a draft as a player would: "p2 played the queen, so it had
// that, and not one of the cards that I gave it". It goes by labels alone, and
// may be wrong; only a replay shows whether the result fits.
type exchanger struct {
	*imaginer
	misfit  *misfit
	guesses [][]guess
	from    int     // the first replay that has been changed
	cards   []*card // the latest first
	// due has the labels that a seat is still to give as answers.
	due map[holding]bool
}

// A card is a guessed outcome, and the seat that alone could see it in g at the misfit.
type card struct {
	*guess
	replay, holder int
}

const nobody = -1

type holding struct {
	seat  int
	label string
}

// exchange is [imaginer.alter] with a purpose. It returns no guesses if it sees nothing to do.
// If thorough, it also sees to the misfits that are likely to come next.
func (im *imaginer) exchange(d draft, thorough bool) (from int, guesses [][]guess) {
	x := exchanger{imaginer: im, misfit: d.last().misfit, from: len(d.replays), due: map[holding]bool{}}
	for i, r := range d.replays {
		x.guesses = append(x.guesses, slices.Clone(r.guesses))
		for j := range r.guesses {
			if guess := &x.guesses[i][j]; !guess.isAnswer() {
				x.cards = append(x.cards, &card{guess, i, nobody})
			}
		}
	}
	im.Guard.Charge(stepsPerLabel * len(x.cards))
	slices.Reverse(x.cards)
	x.findHolders(d.last().holdings())
	later := x.laterAnswers(d)
	if x.misfit.refused == nobody {
		x.replaceSurplus()
	} else {
		x.allowAnswer(x.misfit.refused)
	}
	if thorough {
		x.foresee(later)
	}
	if x.from == len(d.replays) {
		return 0, nil
	}
	return x.from, x.guesses
}

func (x *exchanger) findHolders(held []holding) {
	for _, h := range held {
		free := func(c *card) bool { return c.holder == nobody && c.label == h.label }
		i := slices.IndexFunc(x.cards, func(c *card) bool { return free(c) && c.seenBy.Has(h.seat) })
		if i < 0 { // it has changed hands
			i = slices.IndexFunc(x.cards, free)
		}
		if i >= 0 {
			x.cards[i].holder = h.seat
		}
	}
}

// laterAnswers lists the open answers after the misfit, up to where the same cards are likely to be dealt again.
func (x *exchanger) laterAnswers(d draft) (later []holding) {
	steps := slices.Clone(d.last().left.steps)
	for _, c := range x.story.chapters[d.at()+1:] {
		if len(steps) > 2*len(x.cards) {
			break
		}
		steps = append(steps, c.steps...)
	}
	given := map[string]bool{x.misfit.wanted: true}
	for _, step := range steps {
		if h := (holding{step.Seat, step.Text}); step.Kind == history.Answer && h.seat != x.story.seat && !given[h.label] {
			later, x.due[h], given[h.label] = append(later, h), true, true
		}
	}
	return later
}

// any returns a random card that passes the first test that any card passes, or nil.
func (x *exchanger) any(tests ...func(*card) bool) (chosen *card) {
	for _, test := range tests {
		passed := 0
		for _, c := range x.cards {
			if test(c) {
				if passed++; x.luck.IntN(passed) == 0 {
					chosen = c
				}
			}
		}
		if chosen != nil {
			break
		}
	}
	return chosen
}

// latest returns a card that passes a test, most often the last that was drawn, or nil.
func (x *exchanger) latest(test func(*card) bool) (chosen *card) {
	for _, c := range x.cards {
		if test(c) {
			if chosen = c; x.luck.IntN(3) > 0 {
				break
			}
		}
	}
	return chosen
}

// spare is whether a card is in a hand that has no known need of it.
func (x *exchanger) spare(c *card) bool {
	return c.holder != nobody && !c.settled && !x.due[holding{c.holder, c.label}]
}

// welcome is whether nothing is known against two cards changing hands.
func (x *exchanger) welcome(a, b *card) bool {
	return !x.barred[holding{a.holder, b.label}] && !x.barred[holding{b.holder, a.label}]
}

// replaceSurplus mends a replay that showed some things where the story has others.
func (x *exchanger) replaceSurplus() {
	wanted, got := x.misfit.wanted, x.misfit.got
	for range x.cards {
		surplus := func(c *card) bool { return !c.settled && mentions(got, c.label) && !mentions(wanted, c.label) }
		c := x.latest(func(c *card) bool { return c.holder == nobody && surplus(c) })
		if c == nil {
			return
		}
		got = strings.Replace(got, c.label, "", 1)
		wanted = strings.Replace(wanted, x.fetch(c, wanted, x.misfit.got), "", 1)
	}
}

// fetch turns a card into one that is named in wanted and not in got, and returns its label if it is known.
func (x *exchanger) fetch(c *card, wanted, got string) string {
	named := func(other *card) bool {
		return other != c && other.kind == c.kind && !other.settled && mentions(wanted, other.label) && !mentions(got, other.label)
	}
	other := x.any(
		func(other *card) bool { return other.holder != nobody && other.holder != c.holder && named(other) },
		func(other *card) bool { return other.replay == c.replay && other.seenBy != c.seenBy && named(other) },
	)
	if other != nil {
		x.swap(c, other)
	} else { // it may not have been drawn
		c.label, c.wish, x.from = "", wanted, min(x.from, c.replay)
	}
	c.settled = true
	return c.label
}

// allowAnswer mends a replay in which a seat could not give the answer that it really gave.
func (x *exchanger) allowAnswer(seat int) {
	answer, offered := x.misfit.wanted, x.misfit.got
	if i := slices.IndexFunc(x.cards, func(c *card) bool { return c.holder == seat && mentions(answer, c.label) }); i >= 0 && x.misfit.single {
		// It had the card, so those on offer must be in the way, as when it has to follow suit.
		x.cards[i].settled = true
		for _, c := range x.cards {
			if c.holder == seat && !c.settled && mentions(offered, c.label) {
				x.barred[holding{seat, c.label}] = true
				x.giveAway(c)
			}
		}
		return
	}
	owner := x.any(func(c *card) bool { return c.holder != nobody && mentions(answer, c.label) })
	c := x.any(
		func(c *card) bool { return c.holder == seat && x.spare(c) && owner != nil && x.welcome(c, owner) },
		func(c *card) bool { return c.holder == seat && x.spare(c) },
		func(c *card) bool { return c.holder == seat || c.seenBy.Has(seat) && mentions(offered, c.label) },
	)
	if c != nil {
		x.fetch(c, answer, "")
	}
}

// giveAway takes a card out of its hand, to another or back among those not drawn.
func (x *exchanger) giveAway(c *card) {
	elsewhere := func(other *card) bool { return other.kind == c.kind && other.holder != c.holder && x.spare(other) }
	other := x.any(func(other *card) bool { return elsewhere(other) && x.welcome(c, other) }, elsewhere)
	if other != nil && x.luck.IntN(1+x.undrawn(c)+len(x.cards)) >= x.undrawn(c) {
		x.swap(c, other)
	} else {
		c.label, x.from = "", min(x.from, c.replay)
	}
}

// undrawn counts the alternatives that were left after the last draw of a card's kind.
func (x *exchanger) undrawn(c *card) int {
	return x.cards[slices.IndexFunc(x.cards, func(last *card) bool { return last.kind == c.kind })].others
}

// foresee gives each seat the cards that it goes on to play, and takes those that it cannot have.
func (x *exchanger) foresee(later []holding) {
	for _, h := range later {
		i := slices.IndexFunc(x.cards, func(c *card) bool { return c.holder != nobody && c.label == h.label })
		if i < 0 || x.cards[i].settled || slices.ContainsFunc(x.cards, func(c *card) bool { return h == holding{c.holder, c.label} }) {
			continue
		}
		played := x.cards[i]
		spare := func(c *card) bool { return c.holder == h.seat && c.kind == played.kind && x.spare(c) }
		if c := x.any(func(c *card) bool { return spare(c) && !x.barred[holding{played.holder, c.label}] }, spare); c != nil {
			x.swap(c, played)
		}
	}
	for _, c := range x.cards {
		if x.spare(c) && x.barred[holding{c.holder, c.label}] {
			x.giveAway(c)
		}
	}
}

// swap gives each of two cards the other's whole past, with the hidden answers that passed it on.
func (x *exchanger) swap(a, b *card) {
	first := min(a.replay, b.replay)
	for _, guesses := range x.guesses[first:] {
		for i := range guesses {
			if answer := &guesses[i]; answer.isAnswer() {
				answer.label = swapWords(answer.label, a.label, b.label)
			}
		}
	}
	a.label, b.label, a.index, b.index = b.label, a.label, b.index, a.index
	x.from = min(x.from, first)
}

func swapWords(text, a, b string) string {
	i, j := mention(text, a), mention(text, b)
	if j >= 0 && (i < 0 || j < i) {
		i, a, b = j, b, a
	}
	if i < 0 {
		return text
	}
	return text[:i] + b + swapWords(text[i+len(a):], a, b)
}

// holdings lists what the other seats saw in g when the replay stopped, and this seat did not.
func (r *recall) holdings() []holding {
	if r.held == nil {
		r.held = []holding{}
		own := r.story.sights(r.end.g, r.story.seat)
		for other := range r.Seats {
			if other == r.story.seat {
				continue
			}
			for _, label := range without(r.story.sights(r.end.g, other), own) {
				r.held = append(r.held, holding{other, label})
			}
		}
	}
	return r.held
}

// without returns the labels that are left when each of some others has cancelled one.
func without(labels, others []string) (left []string) {
	counts := make(map[string]int, len(others))
	for _, label := range others {
		counts[label]++
	}
	for _, label := range labels {
		if counts[label]--; counts[label] < 0 {
			left = append(left, label)
		}
	}
	return left
}

// contrast describes two sights of g by what each has that the other lacks, or else by where their order first differs.
func contrast(wanted, got []string) misfit {
	missing, surplus := without(wanted, got), without(got, wanted)
	for i := 0; len(missing)+len(surplus) == 0 && i < len(wanted); i++ {
		if wanted[i] != got[i] {
			missing, surplus = wanted[i:i+1], got[i:i+1]
		}
	}
	return lacking(strings.Join(missing, "\n"), strings.Join(surplus, "\n"))
}
