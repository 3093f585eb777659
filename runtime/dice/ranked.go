package dice

import "math/big"

// ranks are the dice that count, from and up to, of a pool sorted from high to low.
type ranks struct{ from, to int }

// window returns the ranks that are left of n dice after some selections.
func window(n int, selections []modifier) ranks {
	r := ranks{0, n}
	for _, m := range selections {
		low, high := m.kept(r.to - r.from)
		r = ranks{r.to - high, r.to - low}
	}
	return r
}

// overlap returns how many of the ranks from..to are in r.
func (r ranks) overlap(from, to int) int { return max(min(to, r.to)-max(from, r.from), 0) }

// faceWeights returns the odds of one die's face after some rerolls.
func faceWeights(faces span, rerolls []modifier) odds {
	weights := make([]big.Int, faces.size())
	for i := range weights {
		weights[i].SetInt64(1)
	}
	for _, m := range rerolls {
		var moved, landings big.Int
		for i := range weights {
			if m.when.passes(faces.low + i) {
				moved.Add(&moved, &weights[i])
				weights[i].SetInt64(0)
			}
			if m.landsOn(faces.low + i) {
				landings.Add(&landings, big.NewInt(1))
			}
		}
		for i := range weights {
			if weights[i].Mul(&weights[i], &landings); m.landsOn(faces.low + i) {
				weights[i].Add(&weights[i], &moved)
			}
		}
	}
	return fromDense(int64(faces.low), weights)
}

// ranked solves n like dice of which only some ranks count. Its weights add up
// to the nth power of the die's.
//
// It deals out the faces from one end, deciding how many dice show each. All
// that matters of the faces dealt so far is how many dice they took and what
// those scored, and once the kept ranks are full the other dice need only be
// worse. So the work grows with the dice kept rather than the dice rolled.
func (s *solver) ranked(p *pool, die odds, n int, kept ranks) (odds, error) {
	rest, bits := die.total(), die.bits()*float64(n)
	if err := s.spend(keptCost+bits, bits); err != nil {
		return nil, err
	}
	if kept.from == kept.to {
		return odds{{0, power(rest, n)}}, nil
	}
	fromBelow := n-kept.from < kept.to
	if fromBelow {
		kept = ranks{n - kept.to, n - kept.from}
	}
	least, most := p.score(p.faces.low), p.score(p.faces.high)
	least, most = min(least, most), max(least, most)
	if err := s.spend(rankedWork(len(die), kept, float64(most-least), bits), bits); err != nil {
		return nil, err
	}
	// placed[c][x] is the ways for c dice to have faces so far and score x over the least.
	placed := make([][]big.Int, kept.to+1)
	for c := range placed {
		placed[c] = make([]big.Int, kept.overlap(0, c)*int(most-least)+1)
	}
	placed[0][0].SetInt64(1)
	for i := range die {
		face := die[len(die)-1-i]
		if fromBelow {
			face = die[i]
		}
		rest.Sub(rest, face.Weight)
		dealFace(placed, n, kept, int(p.score(int(face.Value))-least), face.Weight, rest)
	}
	return fromDense(least*int64(kept.to-kept.from), placed[kept.to]), nil
}

// rankedWork estimates the multiplications that ranked makes.
func rankedWork(faces int, kept ranks, spread, bits float64) float64 {
	depth, width := float64(kept.to), float64(kept.to-kept.from)
	steps := depth * depth / 2 * (8 + bits/128)
	sums := width * width * width / 6 * spread / 2
	return float64(faces)*(steps+sums+depth*keptCost+width*width*spread/16) + width*width*spread*keptCost/8
}

// dealFace lets any number of the dice still in hand show one more face. The
// faces yet to come weigh rest in all.
func dealFace(placed [][]big.Int, n int, kept ranks, score int, weight, rest *big.Int) {
	full := kept.to
	var ways, filling, term, small big.Int
	thisOrWorse := new(big.Int).Add(weight, rest)
	for c := full - 1; c >= 0; c-- {
		inHand := n - c
		filling.Set(power(thisOrWorse, inHand))
		worse := power(rest, inHand)
		ways.SetInt64(1)
		for showing := 0; c+showing < full; showing++ {
			if showing > 0 {
				ways.Mul(&ways, term.Mul(small.SetInt64(int64(inHand-showing+1)), weight))
				ways.Quo(&ways, small.SetInt64(int64(showing)))
				addShifted(placed[c+showing], placed[c], score*kept.overlap(c, c+showing), &ways, &term)
				if rest.Sign() > 0 {
					worse.Quo(worse, rest)
				}
			}
			filling.Sub(&filling, term.Mul(&ways, worse))
		}
		addShifted(placed[full], placed[c], score*kept.overlap(c, full), &filling, &term)
	}
}

func addShifted(to, from []big.Int, shift int, factor, scratch *big.Int) {
	for x := range from {
		if from[x].Sign() != 0 {
			to[x+shift].Add(&to[x+shift], scratch.Mul(&from[x], factor))
		}
	}
}

func power(base *big.Int, n int) *big.Int { return new(big.Int).Exp(base, big.NewInt(int64(n)), nil) }

// explodedRanked solves dice that explode and are then kept or dropped. Each
// die leaves a run of top faces and then one lesser face, unless its run was
// cut off. Given the numbers of each, the lesser faces are like dice.
func (s *solver) explodedRanked(p *pool, selections []modifier) (odds, error) {
	sides := big.NewInt(int64(p.faces.size()))
	lesser := faceWeights(span{p.faces.low, p.faces.high - 1}, nil)
	var run odds // the length of a run that ends, weighed for each face that can end it
	for length := range ExplosionDepth + 1 {
		run = append(run, Outcome{int64(length), power(sides, ExplosionDepth-length)})
	}
	var result tally
	for ended := p.count; ended >= 0; ended-- {
		runs, err := s.repeat(run, ended)
		if err != nil {
			return nil, err
		}
		choices := new(big.Int).Binomial(int64(p.count), int64(ended))
		solved := map[ranks]odds{}
		for _, length := range runs {
			tops := int(length.Value) + (p.count-ended)*(ExplosionDepth+1)
			all := window(tops+ended, selections)
			kept := ranks{max(all.from-tops, 0), max(all.to-tops, 0)}
			if solved[kept] == nil {
				if solved[kept], err = s.ranked(p, lesser, ended, kept); err != nil {
					return nil, err
				}
			}
			weight := new(big.Int).Mul(choices, length.Weight)
			if err := s.spend(float64(len(solved[kept]))*3+keptCost, float64(weight.BitLen())); err != nil {
				return nil, err
			}
			for _, o := range solved[kept] {
				result.add(o.Value+int64(all.overlap(0, tops))*p.score(p.faces.high), o.Weight, weight)
			}
		}
	}
	return result.odds(), nil
}
