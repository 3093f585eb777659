package dialect

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"playlark/interp/internal/builtin"
)

type run = func(c *builtin.Call) (starlark.Value, error)

// mathType declares the functions of the math module, for the manual and for their argument checks.
var mathType = &builtin.Type{
	Name: "math",
	Doc:  "These give the same result on every processor. Angles are in radians. `math.pi`, `math.e` and `math.inf` are constants.",
	Methods: []*builtin.Func{
		{Sig: "floor(x: number)", Doc: "Rounds down.", Example: "math.floor(-2.5)  # => -3", Run: toWhole(math.Floor)},
		{Sig: "ceil(x: number)", Doc: "Rounds up.", Example: "math.ceil(2.1)  # => 3", Run: toWhole(math.Ceil)},
		{Sig: "sqrt(x: number)", Doc: "The square root.", Example: "math.sqrt(9)  # => 3.0", Run: sqrt},
		{Sig: "pow(x: number, power: number)", Doc: "The same as `pow`.", Example: "math.pow(2, 3)  # => 8", Run: pow},
		{Sig: "hypot(x: number, y: number)", Doc: "The distance from (0, 0) to (x, y).", Example: "math.hypot(3, 4)  # => 5.0", Run: ofTwo(portableHypot)},
		{Sig: "gcd(a: int, b: int)", Doc: "The greatest common divisor.", Example: "math.gcd(12, 18)  # => 6", Run: gcd},
		{Sig: "comb(n: int, k: int)", Doc: "The number of ways to choose `k` of `n` things.", Example: "math.comb(52, 5)  # => 2598960", Run: comb},
		{Sig: "exp(x: number)", Doc: "`math.e` to the power `x`.", Example: "math.exp(0)  # => 1.0", Run: ofOne(portableExp)},
		{Sig: "log(x: number, base: number = None)", Doc: "The logarithm, natural unless a base is given.", Example: "math.log(1000, 10)  # => 3.0", Run: logarithm},
		{Sig: "sin(angle: number)", Doc: "The sine.", Example: "math.sin(math.pi / 2)  # => 1.0", Run: ofOne(func(x float64) float64 { return sine(x, 0) })},
		{Sig: "cos(angle: number)", Doc: "The cosine.", Example: "math.cos(math.pi / 2)  # => 0.0", Run: ofOne(func(x float64) float64 { return sine(x, 1) })},
		{Sig: "tan(angle: number)", Doc: "The tangent.", Example: "math.tan(0)  # => 0.0", Run: ofOne(func(x float64) float64 { return sine(x, 0) / sine(x, 1) })},
		{Sig: "asin(x: number)", Doc: "The angle whose sine is `x`.", Example: "math.asin(1)  # => math.pi / 2", Run: arc(portableAtan2)},
		{Sig: "acos(x: number)", Doc: "The angle whose cosine is `x`.", Example: "math.acos(-1)  # => math.pi", Run: arc(func(x, other float64) float64 { return portableAtan2(other, x) })},
		{Sig: "atan(x: number)", Doc: "The angle whose tangent is `x`.", Example: "math.atan(1)  # => math.pi / 4", Run: ofOne(func(x float64) float64 { return portableAtan2(x, 1) })},
		{Sig: "atan2(y: number, x: number)", Doc: "The angle from the x axis to the point (x, y).", Example: "math.atan2(1, 1)  # => math.pi / 4", Run: ofTwo(portableAtan2)},
		{Sig: "radians(degrees: number)", Doc: "Turns degrees into radians.", Example: "math.radians(180)  # => math.pi", Run: ofOne(func(x float64) float64 { return x / 180 * math.Pi })},
		{Sig: "degrees(angle: number)", Doc: "Turns radians into degrees.", Example: "math.degrees(math.pi)  # => 180.0", Run: ofOne(func(x float64) float64 { return x / math.Pi * 180 })},
	},
}

func mathModule() starlark.Value {
	members := starlark.StringDict{"pi": starlark.Float(math.Pi), "e": starlark.Float(math.E), "inf": starlark.Float(math.Inf(1))}
	for _, fn := range mathType.Methods {
		members[fn.Name()] = fn
	}
	return &starlarkstruct.Module{Name: "math", Members: members}
}

func ofOne(f func(float64) float64) run {
	return ofTwo(func(x, _ float64) float64 { return f(x) })
}

func ofTwo(f func(x, y float64) float64) run {
	return func(c *builtin.Call) (starlark.Value, error) {
		x, y := c.Float(0), c.Float(1)
		if math.IsInf(x, 0) {
			return nil, errTooLarge
		}
		return finite(f(x, y))
	}
}

func toWhole(f func(float64) float64) run {
	return func(c *builtin.Call) (starlark.Value, error) {
		if x, ok := c.Value(0).(starlark.Float); ok {
			return starlark.NumberToInt(starlark.Float(f(float64(x))))
		}
		return c.Value(0), nil
	}
}

func sqrt(c *builtin.Call) (starlark.Value, error) {
	if c.Float(0) < 0 {
		return nil, fmt.Errorf("%s is negative, so it has no square root", c.Value(0))
	}
	return finite(math.Sqrt(c.Float(0)))
}

// arc finds an angle of a right triangle whose longest side is 1, from its side x and the other.
func arc(angle func(x, other float64) float64) run {
	return func(c *builtin.Call) (starlark.Value, error) {
		x := c.Float(0)
		if math.Abs(x) > 1 {
			return nil, fmt.Errorf("x must be from -1 to 1, not %s", c.Value(0))
		}
		return finite(angle(x, math.Sqrt((1-x)*(1+x))))
	}
}

func gcd(c *builtin.Call) (starlark.Value, error) {
	a, b := big.NewInt(int64(c.Int(0))), big.NewInt(int64(c.Int(1)))
	return starlark.MakeBigInt(a.GCD(nil, nil, a, b)), nil
}

func comb(c *builtin.Call) (starlark.Value, error) {
	n, k := int64(c.Int(0)), int64(c.Int(1))
	if n < 0 || k < 0 {
		return nil, errors.New("n and k cannot be negative")
	}
	if min(k, n-k) > mostBits/32 {
		return nil, errTooLarge
	}
	return starlark.MakeBigInt(new(big.Int).Binomial(n, k)), nil
}

func logarithm(c *builtin.Call) (starlark.Value, error) {
	x, base := c.Float(0), c.Float(1)
	switch {
	case x <= 0:
		return nil, fmt.Errorf("x must be above zero, not %s", c.Value(0))
	case !c.Given(1):
		return finite(portableLog(x))
	case base <= 0 || base == 1:
		return nil, errors.New("base must be above zero, and not 1")
	}
	return finite(portableLogBase(x, base))
}
