package dice

import (
	"math/big"
	"slices"
)

// A hand is the faces of a pool in rising order, a byte each, counted from the lowest.
type hand string

// hands holds the weight of each hand.
type hands map[hand]*big.Int

// byHands solves any order of modifiers, such as keep, reroll and keep again,
// by following every unordered hand. It suits only small pools.
func (s *solver) byHands(p *pool) (_ odds, err error) {
	if p.faces.size() > 256 {
		return nil, errOverBudget
	}
	fresh := oneDie(p.faces, func(int) bool { return true })
	now := hands{"": big.NewInt(1)}
	for range p.count {
		if now, err = s.join(now, fresh); err != nil {
			return nil, err
		}
	}
	for _, m := range p.modifiers {
		switch {
		case m.selects():
			now = now.selected(m)
		case m.rerolls():
			now, err = s.replace(now, func(face byte) bool { return m.when.passes(p.faces.low + int(face)) }, oneDie(p.faces, m.landsOn))
		default:
			now, err = s.replace(now, func(face byte) bool { return p.faces.low+int(face) == p.faces.high }, explosion(p.faces))
		}
		if err != nil {
			return nil, err
		}
	}
	var result tally
	for h, weight := range now {
		var total int64
		for _, face := range []byte(h) {
			total += p.score(p.faces.low + int(face))
		}
		result.add(total, weight, big.NewInt(1))
	}
	return result.odds(), nil
}

func oneDie(faces span, possible func(face int) bool) hands {
	die := hands{}
	for i := range faces.size() {
		if possible(faces.low + i) {
			die[hand([]byte{byte(i)})] = big.NewInt(1)
		}
	}
	return die
}

// explosion is what a die that shows its top face becomes.
func explosion(faces span) hands {
	top, sides := hand([]byte{byte(faces.size() - 1)}), big.NewInt(int64(faces.size()))
	result, run := hands{}, top
	for depth := 1; depth <= ExplosionDepth; depth, run = depth+1, run+top {
		for last := range oneDie(faces, func(face int) bool { return face < faces.high || depth == ExplosionDepth }) {
			result[last+run] = power(sides, ExplosionDepth-depth)
		}
	}
	return result
}

func (hs hands) add(h hand, weight *big.Int) {
	if hs[h] == nil {
		hs[h] = new(big.Int)
	}
	hs[h].Add(hs[h], weight)
}

func (hs hands) selected(m modifier) hands {
	result := hands{}
	for h, weight := range hs {
		from, to := m.kept(len(h))
		result.add(h[from:to], weight)
	}
	return result
}

// join is the hands made of one from each side.
func (s *solver) join(left, right hands) (hands, error) {
	longest := 0
	for _, side := range []hands{left, right} {
		for h := range side {
			longest = max(longest, len(h))
		}
	}
	if err := s.spend(float64(len(left))*float64(len(right))*float64(keptCost+longest), 0); err != nil {
		return nil, err
	}
	result := hands{}
	var product big.Int
	for a, first := range left {
		for b, second := range right {
			faces := []byte(a + b)
			slices.Sort(faces)
			result.add(hand(faces), product.Mul(first, second))
		}
	}
	return result, nil
}

// replace turns each die that matches into one of the given hands.
func (s *solver) replace(now hands, matches func(face byte) bool, with hands) (_ hands, err error) {
	var waiting []hands // the other dice, by how many matched
	for h, weight := range now {
		others := slices.DeleteFunc([]byte(h), matches)
		for len(waiting) <= len(h)-len(others) {
			waiting = append(waiting, hands{})
		}
		waiting[len(h)-len(others)].add(hand(others), weight)
	}
	ways := new(big.Int)
	for _, weight := range with {
		ways.Add(ways, weight)
	}
	// Horner's rule: hands with fewer matches join later, scaled to the same total.
	result, scale := hands{}, big.NewInt(1)
	for _, others := range slices.Backward(waiting) {
		if result, err = s.join(result, with); err != nil {
			return nil, err
		}
		for h, weight := range others {
			result.add(h, weight.Mul(weight, scale))
		}
		scale.Mul(scale, ways)
	}
	return result, nil
}
