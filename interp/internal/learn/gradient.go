package learn

import "playlark/interp/internal/learn/vector"

// backward has the settings and the room of the way back through a network.
type backward struct {
	perAdvantage float32
	// curiosity pulls the probabilities towards the priors, which keeps a bot trying things and mixing its answers.
	curiosity float32
	// anchor pulls them towards their recent average. Without it, mixed strategies chase each other round their balance.
	anchor float32
	// barrier keeps any answer from becoming so rare that it is never tried again.
	barrier float32
	clipped int

	option             [optionWidth]float32
	head, units, drags []float32
}

const (
	// clip is how far PPO lets a probability move from what it was when the choice was made.
	clip = 0.2
	// A candidate whose pull is below negligible hands it to the next. If it were dropped, all scores would drift one way.
	negligible = 1e-3
	// revival pulls units towards 0. Otherwise one that noise has closed gets no gradient, and stays closed.
	revival = 0.003
	// valueWeight lets the values shape the shared layers more than the choices do, whose gradient is mostly luck.
	valueWeight = 3
)

var only = []vector.Term{always}

// descend adds one choice's gradient to the slopes.
func (l *Learner) descend(s sample) {
	e := s.episode
	n, p, b, c := &l.Network, &l.pass, &l.back, &e.choices[s.choice]
	state, candidates := e.terms[c.from:c.to], e.candidates[c.first:c.last]
	p.position(n, state)
	p.answers(n, e.terms, candidates, 1)

	b.head = zeros(b.head, len(p.head))
	for i, target := range e.valuesOf(s.choice) {
		miss := p.values()[i] - target
		if i < firstOutlook || i == noveltyValue(e.seats) { // these decide the advantages, so they are learned on the same scale
			miss = max(-4, min(miss*b.perAdvantage, 4))
		}
		b.head[2*optionWidth+i] = valueWeight * s.weight * miss
	}
	push := b.push(c, p.logs[c.taken])
	// With many candidates, the barrier lifts one of them, drawn by the priors, and so spares the rest a step.
	usual, favoured := l.drag(e, state, candidates), uniform(&l.luck)
	handed := float32(0)
	for i, chance := range p.chances {
		pull := float32(chance * (push + (b.drags[i] - usual)))
		if pull += float32(b.barrier * chance); i == c.taken {
			pull -= push
		}
		prior := vector.Exp(candidates[i].prior)
		if len(candidates) <= samples {
			pull -= float32(b.barrier * prior)
		} else if favoured -= prior; favoured < 0 {
			pull, favoured = pull-b.barrier, 2
		}
		if handed += float32(pull * s.weight); handed > negligible || handed < -negligible || len(candidates) <= samples || i == len(candidates)-1 {
			pull, handed = handed, 0
			vector.Gate(b.option[:], p.layer(i), p.weights(), pull)
			l.slopes.option.add(b.option[:], e.terms[candidates[i].from:candidates[i].to])
			vector.Blend(b.head[:optionWidth], b.option[:], 1, 1, 0)
			vector.Blend(b.head[optionWidth:2*optionWidth], p.layer(i), 1, pull, 0)
		}
	}

	vector.Blend(b.head[:optionWidth], p.context(), 1, revival*s.weight, 0)
	first := n.state.width
	b.units = zeros(b.units, 1+first+n.hidden.width)
	vector.Dots(b.units, n.output.weights, b.head, p.active)
	vector.Scatter(l.slopes.output.gradient, b.head, p.active)
	vector.Blend(b.units[1+first:], p.second, 1, revival*s.weight, 0)
	vector.Dots(b.units, n.hidden.weights, b.units[1+first:], p.active[:p.firsts])
	vector.Scatter(l.slopes.hidden.gradient, b.units[1+first:], p.active[:p.firsts])

	delta, width := b.units[1:][:first], float32(first)
	along, level := vector.Dot(delta, p.normal)/width, vector.Dot(delta, p.ones)/width
	vector.Blend(delta, p.normal, p.scale, -p.scale*along, -p.scale*level)
	l.slopes.state.add(delta, state)
	l.slopes.state.add(delta, only)
}

// drag finds how far each candidate has strayed from where curiosity and the anchor would have it, and returns the mean.
func (l *Learner) drag(e *Episode, state []vector.Term, candidates []candidate) (usual float32) {
	p, b := &l.pass, &l.back
	if b.drags = b.drags[:0]; b.anchor > 0 {
		l.averaged.position(&l.Average, state)
		l.averaged.answers(&l.Average, e.terms, candidates, 1)
	}
	for i, c := range candidates {
		drag := float32(b.curiosity * (p.logs[i] - c.prior))
		if b.anchor > 0 {
			drag += float32(b.anchor * (p.logs[i] - l.averaged.logs[i]))
		}
		b.drags, usual = append(b.drags, drag), usual+float32(p.chances[i]*drag)
	}
	return usual
}

// push is how much likelier a choice should become.
func (b *backward) push(c *choice, log float32) float32 {
	const mostRatio, mostAdvantage, idleToll = 3, 8, 0.5
	if c.taught {
		return 1
	}
	ratio, advantage := vector.Exp(log-c.log), max(-mostAdvantage, min(c.advantage*b.perAdvantage, mostAdvantage))
	if c.idle {
		advantage -= idleToll
	}
	if advantage > 0 && ratio > 1+clip || advantage < 0 && ratio < 1-clip {
		b.clipped++
		return 0
	}
	return advantage * min(ratio, mostRatio)
}
