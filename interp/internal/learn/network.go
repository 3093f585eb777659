// Package learn is a network that plays any game from what [observe] finds, and
// its training by proximal policy optimization (PPO).
//
// A [Player] answers with a [Network], and may write down an [Episode]. A
// [Learner] turns episodes into a better network, by the rewards of a [Judge].
//
// Every product that is added to something is converted to float32 first. That
// stops the compiler from fusing the two, which only some processors can.
package learn

import (
	"slices"

	"playlark/interp/internal/learn/vector"
	"playlark/interp/internal/observe"
)

// A Network values a position, and scores each answer to its question.
//
//	first  = relu(normalize(the rows of the state's features))
//	second = relu(hidden · first)
//	head   = output · (first, second): a context, weights and values
//	score  = weights · relu(context + the rows of the answer's features)
type Network struct {
	state, option  table
	hidden, output table
}

// The head's context and weights are each one block wide. A file may have a whole block of values, of which the rest are idle.
const (
	optionWidth = vector.Block
	mostValues  = vector.Tail
	headWidth   = 2*optionWidth + mostValues
	widestHead  = 3 * vector.Block
)

// The values are the points to come, the reward at the end, then how each seat will do, for up to five from the asked one on, and last the novelty to come.
const (
	pointsValue = iota
	endValue
	firstOutlook
)

// A table has a row of weights for each of its inputs. The first input is always 1.
type table struct {
	width   int
	weights []float32
	// keys are the features that have rows, if the inputs are features.
	keys  []uint32
	index observe.Index
}

func (t *table) rows() int             { return len(t.weights) / t.width }
func (t *table) row(row int) []float32 { return t.weights[row*t.width:][:t.width] }

func (t *table) addKey(key uint32) {
	t.keys = append(t.keys, key)
	t.index.Place(key, len(t.keys))
}

func (n *Network) tables() [4]*table { return [...]*table{&n.state, &n.option, &n.hidden, &n.output} }

// CopyFrom makes n equal to a network that is n itself, trained further. n may be the zero value.
func (n *Network) CopyFrom(later *Network) { n.approach(later, 1) }

// approach moves n some of the way to a network that is n itself, trained further. Rows that n lacks are copied.
func (n *Network) approach(later *Network, way float32) {
	for i, t := range n.tables() {
		from := later.tables()[i]
		if len(t.weights) > 0 && way > 0 {
			vector.Blend(t.weights, from.weights, 1-way, way, 0)
		}
		t.width, t.weights = from.width, append(t.weights, from.weights[len(t.weights):]...)
		for _, key := range from.keys[len(t.keys):] {
			t.addKey(key)
		}
	}
}

var always = vector.Term{Row: 0, X: 1}

// A pass is what a network worked out about one position.
type pass struct {
	normal []float32 // the first layer, before relu
	scale  float32   // by which it was normalized
	second []float32
	// active are the units that are not zero: 1, then the first layer's up to firsts, then the second's.
	active []vector.Term
	firsts int
	head   []float32
	ones   []float32

	options []float32 // each answer's layer
	chances []float32 // each answer's score, and then its probability
	logs    []float32
}

func (p *pass) context() []float32 { return p.head[:optionWidth] }
func (p *pass) weights() []float32 { return p.head[optionWidth : 2*optionWidth] }
func (p *pass) values() []float32  { return p.head[2*optionWidth:] }

func zeros(room []float32, n int) []float32 {
	room = slices.Grow(room[:0], n)[:n]
	clear(room)
	return room
}

func (p *pass) position(n *Network, state []vector.Term) {
	if len(p.ones) != n.state.width {
		p.ones = slices.Repeat([]float32{1}, n.state.width)
	}
	width := float32(n.state.width)
	p.normal = append(p.normal[:0], n.state.row(0)...)
	vector.Gather(p.normal, n.state.weights, state)
	vector.Blend(p.normal, p.ones, 1, -vector.Dot(p.normal, p.ones)/width, 0)
	p.scale = 1 / vector.Sqrt(vector.Dot(p.normal, p.normal)/width+1e-6)
	vector.Blend(p.normal, p.ones, p.scale, 0, 0)

	p.active = append(p.active[:0], always)
	p.activate(p.normal, 1)
	p.firsts = len(p.active)
	p.second = zeros(p.second, n.hidden.width)
	vector.Gather(p.second, n.hidden.weights, p.active)
	p.activate(p.second, 1+len(p.normal))
	p.head = zeros(p.head, n.output.width)
	vector.Gather(p.head, n.output.weights, p.active)
}

func (p *pass) activate(units []float32, firstRow int) {
	kept := len(p.active)
	p.active = slices.Grow(p.active, len(units))[:kept+len(units)]
	p.active = p.active[:kept+vector.Positives(p.active[kept:], units, int32(firstRow))]
}

// A candidate is an answer as the network gets it.
type candidate struct {
	from, to int32 // its terms
	// prior is the logarithm of its probability before anything is learned.
	prior float32
}

// answers finds the probability of each candidate. A sharpness above 1 makes more of what was learned.
func (p *pass) answers(n *Network, terms []vector.Term, candidates []candidate, sharpness float32) {
	p.options = slices.Grow(p.options[:0], len(candidates)*optionWidth)[:len(candidates)*optionWidth]
	p.logs, p.chances = p.logs[:0], p.chances[:0]
	for i, c := range candidates {
		layer := p.layer(i)
		copy(layer, p.context())
		vector.Gather(layer, n.option.weights, terms[c.from:c.to])
	}
	vector.Rectify(p.options)
	for i, c := range candidates {
		p.logs = append(p.logs, float32(sharpness*vector.Dot(p.layer(i), p.weights()))+c.prior)
	}
	highest, total := slices.Max(p.logs), float32(0)
	for _, score := range p.logs {
		chance := float32(vector.Exp(score - highest))
		p.chances, total = append(p.chances, chance), total+chance
	}
	level := highest + vector.Log(total)
	for i := range p.logs {
		p.logs[i], p.chances[i] = p.logs[i]-level, p.chances[i]/total
	}
}

func (p *pass) layer(candidate int) []float32 { return p.options[candidate*optionWidth:][:optionWidth] }
