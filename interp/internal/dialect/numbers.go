package dialect

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
)

// mostBits bounds the whole numbers that powers and products make, as neither can be interrupted.
const mostBits = 1 << 16

var errTooLarge = errors.New("the result is too large a number")

var numberFuncs = []*builtin.Func{{
	Sig:     "sum(items: list, start = 0)",
	Doc:     "Adds up the items, beginning with `start`.",
	Example: "sum([1, 2, 3])  # => 6",
	Run:     sum,
}, {
	Sig: "round(x: number, ndigits: int = None)",
	Doc: "Rounds to a whole number, or to `ndigits` decimal places. " +
		"A half goes away from zero, as in a rulebook or a spreadsheet; in Python it goes to the even number.",
	Example: "round(2.5)  # => 3\nround(2.675, 2)  # => 2.68",
	Run:     round,
}, {
	Sig:     "pow(x: number, power: number)",
	Doc:     "Raises `x` to a power. The result is a whole number if both are, and the power is not negative.",
	Example: "pow(2, 10)  # => 1024\npow(9, 0.5)  # => 3.0",
	Run:     pow,
}, {
	Sig:     "divmod(x: number, y: number)",
	Doc:     "Returns `x // y` and `x % y`.",
	Example: "divmod(17, 5)  # => (3, 2)",
	Run:     divmod,
}}

func sum(c *builtin.Call) (starlark.Value, error) {
	total := c.Value(1)
	items := starlark.Iterate(c.Value(0))
	defer items.Done()
	var item starlark.Value
	for items.Next(&item) {
		if truth, ok := item.(starlark.Bool); ok { // sum(u.alive for u in units) counts
			item = countOf(truth)
		}
		if n := sequenceLength(item); n > 0 {
			if err := checkSize(c.Thread, item.Type(), sequenceLength(total)+n); err != nil {
				return nil, err
			}
		}
		next, err := starlark.Binary(syntax.PLUS, total, item)
		if err != nil {
			return nil, fmt.Errorf("cannot add %s to %s", builtin.Describe(item), builtin.Describe(total))
		}
		total = next
	}
	return total, nil
}

func countOf(truth starlark.Bool) starlark.Int {
	if truth {
		return starlark.MakeInt(1)
	}
	return starlark.MakeInt(0)
}

// round works on the number as it prints, so that 2.675 is a half.
func round(c *builtin.Call) (starlark.Value, error) {
	x, digits := c.Value(0), min(max(c.Int(1), -400), 400)
	f, isFloat := x.(starlark.Float)
	switch {
	case isFloat && !c.Given(1):
		return starlark.NumberToInt(starlark.Float(math.Round(float64(f))))
	case !isFloat && digits >= 0:
		return x, nil
	}
	exact, _ := new(big.Rat).SetString(x.String())
	unit, _ := new(big.Rat).SetString("1e" + strconv.Itoa(-digits))
	exact.SetString(exact.Quo(exact, unit).FloatString(0))
	if exact.Mul(exact, unit); !isFloat {
		return starlark.MakeBigInt(exact.Num()), nil
	}
	rounded, _ := exact.Float64()
	return finite(rounded)
}

func pow(c *builtin.Call) (starlark.Value, error) { return raise(c.Thread, c.Value(0), c.Value(1)) }

// power takes two finite numbers.
func power(a, b starlark.Value) (starlark.Value, error) {
	base, wholeBase := a.(starlark.Int)
	exponent, wholePower := b.(starlark.Int)
	x, _ := starlark.AsFloat(a)
	y, _ := starlark.AsFloat(b)
	switch {
	case wholeBase && wholePower && y >= 0:
		if float64(base.BigInt().BitLen()-1)*y > mostBits {
			return nil, errTooLarge
		}
		return starlark.MakeBigInt(new(big.Int).Exp(base.BigInt(), exponent.BigInt(), nil)), nil
	case x == 0 && y < 0:
		return nil, errors.New("zero has no negative power")
	case x < 0 && y != math.Floor(y):
		return nil, errors.New("a negative number has no fractional power")
	}
	return finite(portablePow(x, y))
}

func divmod(c *builtin.Call) (starlark.Value, error) {
	quotient, err := starlark.Binary(syntax.SLASHSLASH, c.Value(0), c.Value(1))
	if err != nil {
		return nil, err
	}
	remainder, err := starlark.Binary(syntax.PERCENT, c.Value(0), c.Value(1))
	return starlark.Tuple{quotient, remainder}, err
}

func finite(f float64) (starlark.Value, error) {
	if math.IsInf(f, 0) || math.IsNaN(f) {
		return nil, errTooLarge
	}
	return starlark.Float(f), nil
}
