package belief

import (
	"slices"
	"strings"

	"playlark/interp/internal/history"
)

// A swapper repairs a particle as a player would: "p2 played the queen, so it had
// that, and not one of the cards that I gave it". It goes by labels alone, and
// may be wrong; only a replay shows whether the result fits.
type swapper struct {
	*sampler
	mismatch *mismatch
	guesses  [][]guess
	from     int     // the first replay that has been changed
	cards    []*card // the latest first
	// due has the labels that a seat is still to give as answers.
	due map[holding]bool
}

// A card is a guessed outcome, and the seat that alone could see it in g at the mismatch.
type card struct {
	*guess
	replay, holder int
}

const nobody = -1

type holding struct {
	seat  int
	label string
}

// swapCards is [sampler.alter] with a purpose. It returns no guesses if it sees nothing to do.
// If thorough, it also sees to the mismatchs that are likely to come next.
func (s *sampler) swapCards(p particle, thorough bool) (from int, guesses [][]guess) {
	x := swapper{sampler: s, mismatch: p.last().mismatch, from: len(p.replays), due: map[holding]bool{}}
	for i, r := range p.replays {
		x.guesses = append(x.guesses, slices.Clone(r.guesses))
		for j := range r.guesses {
			if guess := &x.guesses[i][j]; !guess.isAnswer() {
				x.cards = append(x.cards, &card{guess, i, nobody})
			}
		}
	}
	s.Guard.Charge(StepsPerLabel * len(x.cards))
	slices.Reverse(x.cards)
	x.findHolders(p.last().holdings())
	later := x.laterAnswers(p)
	if x.mismatch.refused == nobody {
		x.replaceSurplus()
	} else {
		x.allowAnswer(x.mismatch.refused)
	}
	if thorough {
		x.foresee(later)
	}
	if x.from == len(p.replays) {
		return 0, nil
	}
	return x.from, x.guesses
}

func (x *swapper) findHolders(held []holding) {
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

// laterAnswers lists the open answers after the mismatch, up to where the same cards are likely to be dealt again.
func (x *swapper) laterAnswers(p particle) (later []holding) {
	steps := slices.Clone(p.last().left.steps)
	for _, c := range x.infoSet.segments[p.at()+1:] {
		if len(steps) > 2*len(x.cards) {
			break
		}
		steps = append(steps, c.steps...)
	}
	given := map[string]bool{x.mismatch.wanted: true}
	for _, step := range steps {
		if h := (holding{step.Seat, step.Text}); step.Kind == history.Answer && h.seat != x.infoSet.seat && !given[h.label] {
			later, x.due[h], given[h.label] = append(later, h), true, true
		}
	}
	return later
}

// any returns a random card that passes the first test that any card passes, or nil.
func (x *swapper) any(tests ...func(*card) bool) (chosen *card) {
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
func (x *swapper) latest(test func(*card) bool) (chosen *card) {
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
func (x *swapper) spare(c *card) bool {
	return c.holder != nobody && !c.settled && !x.due[holding{c.holder, c.label}]
}

// welcome is whether nothing is known against two cards changing hands.
func (x *swapper) welcome(a, b *card) bool {
	return !x.barred[holding{a.holder, b.label}] && !x.barred[holding{b.holder, a.label}]
}

// replaceSurplus repairs a replay that showed some things where the information set has others.
func (x *swapper) replaceSurplus() {
	wanted, got := x.mismatch.wanted, x.mismatch.got
	for range x.cards {
		surplus := func(c *card) bool { return !c.settled && mentions(got, c.label) && !mentions(wanted, c.label) }
		c := x.latest(func(c *card) bool { return c.holder == nobody && surplus(c) })
		if c == nil {
			return
		}
		got = strings.Replace(got, c.label, "", 1)
		wanted = strings.Replace(wanted, x.fetch(c, wanted, x.mismatch.got), "", 1)
	}
}

// fetch turns a card into one that is named in wanted and not in got, and returns its label if it is known.
func (x *swapper) fetch(c *card, wanted, got string) string {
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

// allowAnswer repairs a replay in which a seat could not give the answer that it really gave.
func (x *swapper) allowAnswer(seat int) {
	answer, offered := x.mismatch.wanted, x.mismatch.got
	if i := slices.IndexFunc(x.cards, func(c *card) bool { return c.holder == seat && mentions(answer, c.label) }); i >= 0 && x.mismatch.single {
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
func (x *swapper) giveAway(c *card) {
	elsewhere := func(other *card) bool { return other.kind == c.kind && other.holder != c.holder && x.spare(other) }
	other := x.any(func(other *card) bool { return elsewhere(other) && x.welcome(c, other) }, elsewhere)
	if other != nil && x.luck.IntN(1+x.undrawn(c)+len(x.cards)) >= x.undrawn(c) {
		x.swap(c, other)
	} else {
		c.label, x.from = "", min(x.from, c.replay)
	}
}

// undrawn counts the alternatives that were left after the last draw of a card's kind.
func (x *swapper) undrawn(c *card) int {
	return x.cards[slices.IndexFunc(x.cards, func(last *card) bool { return last.kind == c.kind })].others
}

// foresee gives each seat the cards that it goes on to play, and takes those that it cannot have.
func (x *swapper) foresee(later []holding) {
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
func (x *swapper) swap(a, b *card) {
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
func (r *replay) holdings() []holding {
	if r.held == nil {
		r.held = []holding{}
		own := r.infoSet.visibleLabels(r.end.g, r.infoSet.seat)
		for other := range r.Seats {
			if other == r.infoSet.seat {
				continue
			}
			for _, label := range without(r.infoSet.visibleLabels(r.end.g, other), own) {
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

// difference describes two views of g by what each has that the other lacks, or else by where their order first differs.
func difference(wanted, got []string) mismatch {
	missing, surplus := without(wanted, got), without(got, wanted)
	for i := 0; len(missing)+len(surplus) == 0 && i < len(wanted); i++ {
		if wanted[i] != got[i] {
			missing, surplus = wanted[i:i+1], got[i:i+1]
		}
	}
	return lacking(strings.Join(missing, "\n"), strings.Join(surplus, "\n"))
}
