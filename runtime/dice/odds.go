package dice

import (
	"cmp"
	"math/big"
	"slices"
)

// odds are outcomes of positive weight, in rising order. They never change once made.
type odds []Outcome

func certain(value int64) odds { return odds{{value, big.NewInt(1)}} }

func (o odds) total() *big.Int {
	sum := new(big.Int)
	for _, outcome := range o {
		sum.Add(sum, outcome.Weight)
	}
	return sum
}

func (o odds) bits() float64 { return float64(o.total().BitLen()) }

// A tally gathers weights by value.
type tally struct {
	weights map[int64]*big.Int
	product big.Int
}

// add counts a×b more ways to get a value.
func (t *tally) add(value int64, a, b *big.Int) {
	if sum, ok := t.weights[value]; ok {
		sum.Add(sum, t.product.Mul(a, b))
		return
	}
	if t.weights == nil {
		t.weights = map[int64]*big.Int{}
	}
	t.weights[value] = new(big.Int).Mul(a, b)
}

func (t *tally) odds() odds {
	result := make(odds, 0, len(t.weights))
	for value, weight := range t.weights {
		if weight.Sign() > 0 {
			result = append(result, Outcome{value, weight})
		}
	}
	slices.SortFunc(result, func(a, b Outcome) int { return cmp.Compare(a.Value, b.Value) })
	return result
}

// combine applies an operator to two independent results.
func (s *solver) combine(op operator, left, right odds) (odds, error) {
	pairs := float64(len(left)) * float64(len(right))
	spread := func(o odds) float64 { return float64(o[len(o)-1].Value) - float64(o[0].Value) + 1 }
	values := pairs
	if op != opMultiply {
		values = min(pairs, spread(left)+spread(right))
	}
	leftBits, rightBits := left.bits(), right.bits()
	if err := s.spend(2*pairs+values*keptCost, leftBits+rightBits+leftBits*rightBits/256); err != nil {
		return nil, err
	}
	var t tally
	for _, a := range left {
		for _, b := range right {
			value, err := op.apply(a.Value, b.Value)
			if err != nil {
				return nil, err
			}
			t.add(value, a.Weight, b.Weight)
		}
	}
	return t.odds(), nil
}

// mix is the odds of one of the parts, each as likely as the others.
func (s *solver) mix(parts []odds) (odds, error) {
	common, totals, size := big.NewInt(1), make([]*big.Int, len(parts)), 0
	var scale big.Int
	for i, part := range parts {
		totals[i], size = part.total(), size+len(part)
		scale.GCD(nil, nil, common, totals[i])
		common.Mul(common, scale.Quo(totals[i], &scale))
	}
	if err := s.spend(float64(size)*keptCost, float64(common.BitLen())); err != nil {
		return nil, err
	}
	var t tally
	for i, part := range parts {
		scale.Quo(common, totals[i])
		for _, o := range part {
			t.add(o.Value, o.Weight, &scale)
		}
	}
	return t.odds(), nil
}

// repeat is the odds of the sum of n results of one kind: the nth power of a
// polynomial. J. C. P. Miller's recurrence gives each coefficient from those
// before it, with no need for the lower powers.
func (s *solver) repeat(one odds, n int) (odds, error) {
	low := one[0].Value
	if n == 1 {
		return one, nil
	} else if len(one) == 1 || n == 0 {
		return certain(low * int64(n)), nil
	}
	length, bits := float64(one[len(one)-1].Value-low)*float64(n)+1, one.bits()
	if err := s.spend(length*(float64(len(one))+keptCost), float64(n)*bits*(1+bits/256)); err != nil {
		return nil, err
	}
	sums := make([]big.Int, int(length))
	sums[0].Exp(one[0].Weight, big.NewInt(int64(n)), nil)
	var sum, small, factor, term big.Int
	for k := int64(1); k < int64(len(sums)); k++ {
		sum.SetInt64(0)
		for _, o := range one[1:] {
			j := o.Value - low
			if j > k {
				break
			}
			factor.Mul(small.SetInt64(int64(n)*j+j-k), o.Weight)
			sum.Add(&sum, term.Mul(&factor, &sums[k-j]))
		}
		sums[k].Quo(&sum, factor.Mul(small.SetInt64(k), one[0].Weight))
	}
	return fromDense(low*int64(n), sums), nil
}

// fromDense reads weights that are listed for every value from low up.
func fromDense(low int64, weights []big.Int) odds {
	result := make(odds, 0, len(weights))
	for i := range weights {
		if weights[i].Sign() > 0 {
			result = append(result, Outcome{low + int64(i), &weights[i]})
		}
	}
	return result
}
