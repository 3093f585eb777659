package search

import (
	"slices"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

// These are costs that Starlark does not count.
const (
	stepsPerAnswer = 40
	stepsPerEvent  = 5
	stepsPerSample = 1000
)

// A player is the host of the rules during playouts. Each runs a world's tape
// to the pending question, then follows the tree, and then plays at random.
type player struct {
	*imaginer
	nodes   map[uint64]*node
	root    node
	judges  []judge
	compass compass
	// rootWidth is how many listed answers to the pending question are tried at first.
	rootWidth int
	horizon   int // the steps after which a playout is cut off
	scratch   []uint64

	tape          []move
	begun, inTree bool
	// A seat's node is filed under what all have seen, and what it has seen besides.
	public  uint64
	private []uint64
	// uncertain is whether anything has happened that some seat did not see.
	uncertain bool
	path      []visit
	cutAt     uint64
	result    *builtin.Result
	ended     builtin.Result
}

// A visit is one answer that the tree chose.
type visit struct {
	node *node
	edge *edge
	seat int
	// answers is how many the question has, or 0 if they are sampled.
	answers int
	// sure is whether the answer alone decided what came next: the next visit, or the end.
	sure bool
}

// playout plays on from a world once, and adds the result to the tree. A rule
// that fails only cuts it off: the failure may belong to a world that is not real.
func (p *player) playout(w *world) error {
	p.tape, p.begun, p.inTree, p.uncertain = w.tape, false, true, p.guessed
	p.public, p.path, p.result = 0, p.path[:0], nil
	copy(p.private, w.known)
	p.Host, p.G = p, p.copy(w.g)
	p.Guard.Rest()
	if err := p.Play(w.phase, nil); p.Guard.Cause() != nil {
		return err
	}
	var scores []float64
	if p.result != nil {
		scores = p.result.Scores
		p.compass.check(p.result)
	} else {
		scores = p.compass.asFinal(runningScores(p.G, p.Seats))
	}
	for i := range p.judges {
		p.judges[i].judge(p.result, scores, i, len(p.judges))
	}
	for _, v := range p.path {
		v.node.visits++
		v.edge.visits++
		v.edge.sum.add(&p.judges[v.seat].latest)
	}
	p.prove()
	return nil
}

func (p *player) Log(builtin.Line)      {}
func (p *player) Track(string, float64) {}

func (p *player) End(result builtin.Result) error {
	p.ended, p.result = result, &p.ended
	return machine.ErrEnded
}

// observe files what follows under something that some seats have seen.
func (p *player) observe(what uint64, seenBy seat.Set) {
	if everyone := seat.Everyone >> (seat.Most - len(p.private)); seenBy&everyone == everyone {
		p.public = chance.Derive(p.public, what)
		return
	}
	if !p.uncertain { // keys change their meaning here, so nodes must not be shared with playouts that are still certain
		p.public, p.uncertain = ^p.public, true
	}
	for i := range p.private {
		if seenBy.Has(i) {
			p.private[i] = chance.Derive(p.private[i]^p.public, what)
		}
	}
}

func (p *player) Choose(e chance.Event) (int, error) {
	p.Guard.Charge(stepsPerEvent)
	if !p.begun {
		if len(p.tape) == 0 || p.tape[0].index >= e.N {
			return 0, machine.ErrSuspended
		}
		index := p.tape[0].index
		p.tape = p.tape[1:]
		return index, nil
	}
	index, _ := p.luck.Choose(e)
	if e.N > 1 {
		p.doubt()
	}
	if p.inTree {
		what := uint64(index)
		if p.uncertain && e.Class != chance.Roll && e.Labels != nil { // a card's index depends on what else is in the deck
			what = hashText(e.Labels.Label(index))
		}
		p.observe(what, e.SeenBy)
	}
	return index, nil
}

func (p *player) Ask(questions []*question.Question) (err error) {
	p.Guard.Charge(stepsPerAnswer * len(questions))
	p.Guard.Rest()
	if !p.begun {
		if questions, err = p.replay(questions); err != nil || len(questions) == 0 {
			return err
		}
		p.cutAt = p.Thread.Steps + uint64(p.horizon)
	} else if p.Thread.Steps > p.cutAt {
		return machine.ErrSuspended
	}
	if p.inTree {
		return p.descend(questions)
	}
	p.doubt()
	for _, q := range questions {
		if err := p.random(q); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) random(q *question.Question) (err error) {
	if one, ok := q.Space.(*question.One); ok {
		q.Answer = one.Pick(p.luck.IntN(one.Len()))
		return nil
	}
	defer p.Inspect()()
	if listed(q.Space) == 0 {
		p.Guard.Charge(stepsPerSample)
	}
	q.Answer, err = q.Space.Sample(p.luck)
	return err
}

// replay answers from the tape, and returns the questions that are left when it runs out.
func (p *player) replay(waiting []*question.Question) (_ []*question.Question, err error) {
	for len(waiting) > 0 && len(p.tape) > 0 {
		next := p.tape[0]
		if p.tape = p.tape[1:]; next.statement != "" {
			waiting = slices.Clone(waiting) // the statement may ask, and reuse the slice
			if err := execBlind(p.Machine, next.statement, p.story.seat); err != nil {
				return nil, err
			}
			continue
		}
		i := slices.IndexFunc(waiting, func(q *question.Question) bool { return q.Seat == next.asked })
		if i < 0 {
			return nil, machine.ErrSuspended
		}
		if err := p.repeat(waiting[i], next); err != nil {
			return nil, err
		}
		if len(waiting) == 1 {
			return nil, nil
		}
		waiting = slices.Concat(waiting[:i], waiting[i+1:])
	}
	return waiting, nil
}

func (p *player) repeat(q *question.Question, answer move) (err error) {
	if one, ok := q.Space.(*question.One); ok && answer.index >= 0 && answer.index < one.Len() {
		q.Answer = one.Pick(answer.index)
		return nil
	}
	defer p.Inspect()()
	p.Guard.Charge(stepsPerSample)
	q.Answer, err = q.Space.Parse(answer.label, true)
	return err
}

// descend answers by the tree. No seat observes an answer until all are in.
func (p *player) descend(questions []*question.Question) error {
	defer p.Inspect()()
	first, sealed := len(p.path), len(questions) > 1
	for _, q := range questions {
		atRoot := !p.begun && q.Seat == p.story.seat
		if !atRoot && listed(q.Space) == 1 {
			q.Answer = nth(q.Space, 0)
			continue
		}
		n, width := &p.root, p.rootWidth
		if !atRoot {
			n, width = p.node(q), 0
		}
		var e *edge
		var err error
		if listed(q.Space) > 0 {
			e, err = p.chooseListed(n, q, max(width, widened(n.visits)), sealed)
		} else {
			e, err = p.chooseSampled(n, q)
		}
		if err == nil && atRoot && e.label == "" {
			e.label, err = q.Space.Format(q.Answer)
		}
		if err != nil {
			return err
		}
		p.path, p.inTree = append(p.path, visit{n, e, q.Seat, listed(q.Space), !sealed}), p.inTree && e.visits > 0
	}
	for _, v := range p.path[first:] {
		i := slices.IndexFunc(questions, func(q *question.Question) bool { return q.Seat == v.seat })
		p.observe(v.edge.key, questions[i].SeenBy)
	}
	p.public++ // even a hidden or forced answer shows that time has passed
	p.begun = true
	return nil
}

func (p *player) node(q *question.Question) *node {
	key := chance.Derive(p.public^p.private[q.Seat], uint64(q.Seat))
	if p.uncertain { // a secret may decide which question comes
		key ^= hashText(q.Prompt) + uint64(min(listed(q.Space), 1))
	}
	n := p.nodes[key]
	if n == nil {
		n = new(node)
		p.nodes[key] = n
	}
	return n
}
