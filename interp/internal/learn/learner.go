package learn

import (
	"slices"

	"playlark/interp/internal/learn/vector"
	"playlark/runtime/chance"
)

// A Learner improves a network.
type Learner struct {
	Network Network
	// Average is the network's recent weights, averaged, which plays better than its latest.
	Average Network
	Judge   *Judge
	// Mixes is whether seats hide things from their rivals.
	Mixes bool

	slopes slopes
	// sightings count the features that have no row, by a few bits of their keys.
	sightings [2][1 << 16]uint8
	luck      chance.Rand
	novelty   novelty
	spread    mean // of advantages, squared
	// pace multiplies the size of each step. It finds what the game can bear.
	pace           float32
	progress       float32
	order          []sample
	pass, averaged pass
	back           backward
}

type sample struct {
	episode *Episode
	choice  int
	weight  float32
}

// NewLearner goes on from a network, or with nil starts a new one.
func NewLearner(from *Network, judge *Judge, seed uint64) *Learner {
	l := &Learner{Judge: judge, luck: chance.NewRand(seed), pace: 1}
	if from == nil {
		l.shape()
	} else {
		l.Network.CopyFrom(from)
	}
	l.Average.CopyFrom(&l.Network)
	return l
}

func (l *Learner) shape() {
	const first, second = 2 * vector.Block, vector.Block
	n := &l.Network
	*n = Network{state: table{width: first}, option: table{width: optionWidth}, hidden: table{width: second}, output: table{width: headWidth}}
	l.addRows(&n.state, 1, 0.3)
	l.addRows(&n.option, 1, 0)
	l.addRows(&n.hidden, 1+first, 2/vector.Sqrt(float32(first)))
	l.addRows(&n.output, 1+first+second, 0.3/vector.Sqrt(float32(first+second)))
	for row := range n.output.rows() {
		clear(n.output.row(row)[2*optionWidth:])
	}
	// An answer's features count from the first step: most of its units are open, and half count against it.
	for i := range optionWidth {
		n.output.row(0)[i] += 0.1
		n.output.row(0)[optionWidth+i] = 0.4 * float32(2*(i%2)-1)
	}
}

func (l *Learner) addRows(t *table, rows int, size float32) {
	for range rows * t.width {
		t.weights = append(t.weights, size*(float32(2*uniform(&l.luck))-1))
	}
}

const (
	// A feature gets a row once it has been seen so often, and while there is room.
	familiar    = 4
	mostWeights = 4 << 20 // in one table
)

// Meet gives rows to the features of some episodes.
func (l *Learner) Meet(episodes []*Episode) {
	for _, e := range episodes {
		l.admit(&l.Network.state, &l.sightings[0], e.strangers[0], 0.1)
		l.admit(&l.Network.option, &l.sightings[1], e.strangers[1], 0.03)
	}
	l.Average.approach(&l.Network, 0)
}

func (l *Learner) admit(t *table, sightings *[1 << 16]uint8, keys []uint32, size float32) {
	for _, key := range keys {
		if t.index.Find(key) >= 0 || len(t.weights) >= mostWeights {
			continue
		}
		if sightings[key>>16]++; sightings[key>>16] == familiar {
			sightings[key>>16] = 0
			t.addKey(key)
			l.addRows(t, 1, size)
		}
	}
}

const (
	batchSize = 128
	// A round has at least fewestBatches, so that a short training still takes many steps.
	fewestBatches = 4
	usualRate     = 0.001
	// usualClips is the part of the choices that should reach PPO's limit, at the start.
	usualClips = 0.07
)

// Learn improves the network from episodes that it played a moment ago. progress goes from 0 to 1 over the training.
func (l *Learner) Learn(episodes []*Episode, progress float32) {
	l.Judge.study(episodes)
	l.spread.fade()
	l.order = l.order[:0]
	features, terms := 0, l.Judge.terms(progress)
	if progress < youth {
		const prizes = 3 // what a game's novelty is worth at first
		terms.forNovelty = prizes * l.Judge.aimless() * l.Breadth() * (1 - progress/youth) / (l.novelty.mark(&l.Network, episodes) + 1)
	}
	for _, e := range episodes {
		l.Judge.reward(e, terms)
		for i := range e.choices {
			c := &e.choices[i]
			l.spread.add(float32(c.advantage * c.advantage))
			if weight := l.weigh(c); weight > 0 {
				l.order, features = append(l.order, sample{e, i, weight}), features+int(c.to-c.from)
			}
		}
	}
	l.settle(progress)
	warmth := 1.1 - progress
	l.passOver(usualRate * l.pace * warmth)
	const quicker, slowest = 1.06, 0.3
	quickest := max(1.5, min(25/vector.Sqrt(float32(features)/float32(len(l.order)+1)+1), 4)) // many features make the values noisy
	if float32(l.back.clipped) < usualClips*warmth*float32(len(l.order)) {
		l.pace = min(l.pace*quicker, quickest)
	} else {
		l.pace = max(l.pace/quicker, slowest)
	}
	window := float32(0.08) // of the training
	if l.Balances() {       // the average is its anchor, and must keep up
		window /= 2
	}
	l.Average.approach(&l.Network, min((progress-l.progress)/window, 1))
	l.progress = progress
}

// weigh lets one in a few of the choices that the bot was sure of stand for them all, if the state is
// small. There a choice takes as long to learn from as to play, so the time is better spent on new games.
func (l *Learner) weigh(c *choice) float32 {
	const sure, smallState, few = -0.16, 64, 6 // sure is the logarithm of 85%
	switch {
	case c.log < sure || c.taught || c.to-c.from > smallState:
		return 1
	case l.luck.IntN(few) == 0:
		return few
	}
	return 0
}

// gamble is how much each choice must be mixed: most where secrets matter and a seat has few choices.
func (l *Learner) gamble() float32 {
	if !l.Mixes {
		return 0
	}
	return 1 / vector.Sqrt(max(l.Judge.choices.value(), 1))
}

// Breadth says from 0 to 1 how many different things there are to do. Where there are few, chance alone tries them all.
func (l *Learner) Breadth() float32 {
	const broad = 1500 // features of answers
	return min(float32(l.Network.option.rows())/broad, 1)
}

// caution is high where answers have many features, and rivals add noise that would close their units.
func (l *Learner) caution() float32 {
	if len(l.Judge.seats) == 1 {
		return 0
	}
	return l.Breadth()
}

// Balances reports whether it must mix its answers exactly, which only games against itself can teach.
func (l *Learner) Balances() bool { return l.back.anchor > 0 }

// settle makes the bot less curious as the training goes on.
func (l *Learner) settle(progress float32) {
	b, left := &l.back, 1-progress
	b.clipped, b.perAdvantage = 0, 1/(vector.Sqrt(l.spread.value())+1e-6)
	if b.anchor = 0.3 * l.gamble(); b.anchor < 0.06 { // not worth a second pass
		b.anchor = 0
	}
	calm := 1 - float32(0.6*l.caution()) // there advantages are mostly noise, so the usual pull would outweigh what they tell
	b.barrier = calm * (0.002 + float32(0.02*left))
	// It stays loose to the end, which keeps it learning, unless it is to play just as it trained.
	loose := float32(0.02)
	if l.Balances() {
		loose = 0.005
	}
	// At first it pays a small part of the prize for trying things, however sure it is. With no rival to stir things up, it pays more.
	price := float32(0.01)
	if len(l.Judge.seats) == 1 {
		price = 0.03
	}
	price *= 1 - float32(0.8*l.Breadth()) // novelty then does most of this
	young := max(1-progress/0.7, 0)
	b.curiosity = float32(calm*(loose+float32(0.02*left)+min(price*young*b.perAdvantage, 1))) + float32(0.05*l.gamble())
}

// passOver learns from each sample once: the time for a second pass is better spent on new games.
func (l *Learner) passOver(rate float32) {
	l.slopes.fit(&l.Network)
	for i := len(l.order) - 1; i > 0; i-- {
		other := l.luck.IntN(i + 1)
		l.order[i], l.order[other] = l.order[other], l.order[i]
	}
	batches := max(len(l.order)/batchSize, fewestBatches)
	for batch := range slices.Chunk(l.order, len(l.order)/batches+1) {
		for _, s := range batch {
			l.descend(s)
		}
		l.slopes.step(&l.Network, rate, l.caution())
	}
}
