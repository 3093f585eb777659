package builtin

import (
	"errors"
	"fmt"
	"math/bits"

	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
	"playlark/runtime/text"
)

// A Call is one call of a built-in. Its getters take a parameter's position in
// the signature, not counting *args and **kwargs. It is reused after Run returns.
type Call struct {
	*Env
	Receiver starlark.Value   // of a method
	Rest     starlark.Tuple   // *args
	Named    []starlark.Tuple // **kwargs, as pairs of name and value

	args   [mostParams]starlark.Value
	seats  [mostParams]seat.Set
	asking [1]*question.Question
}

// Value returns an argument, or its default.
func (c *Call) Value(i int) starlark.Value { return c.args[i] }

// Given reports whether an argument is other than None.
func (c *Call) Given(i int) bool {
	_, none := c.args[i].(starlark.NoneType)
	return !none
}

// Int returns an int argument, or 0 for None.
func (c *Call) Int(i int) int {
	if n, ok := c.args[i].(starlark.Int); ok {
		small, _ := n.Int64()
		return int(small)
	}
	return 0
}

// Float returns a number argument, or 0 for None.
func (c *Call) Float(i int) float64 {
	f, _ := starlark.AsFloat(c.args[i])
	return f
}

// Bool returns the truth of an argument.
func (c *Call) Bool(i int) bool { return bool(c.args[i].Truth()) }

// Text returns a str argument, or "" for None.
func (c *Call) Text(i int) string {
	s, _ := c.args[i].(starlark.String)
	return string(s)
}

// List returns the items of a list argument in a new slice, or nil for None.
func (c *Call) List(i int) []starlark.Value {
	if iterable, ok := c.args[i].(starlark.Iterable); ok {
		return value.Elements(iterable)
	}
	return nil
}

// Function returns a function argument, or nil for None.
func (c *Call) Function(i int) starlark.Callable {
	fn, _ := c.args[i].(starlark.Callable)
	return fn
}

// Seat returns the index of a seat argument.
func (c *Call) Seat(i int) int { return int(c.seats[i]) }

// SeenBy returns a seats argument, or fallback for None.
func (c *Call) SeenBy(i int, fallback seat.Set) seat.Set {
	if !c.Given(i) {
		return fallback
	}
	return c.seats[i]
}

func (f *Func) call(thread *starlark.Thread, receiver starlark.Value, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	env := EnvOf(thread)
	if env.depth == len(env.calls) {
		env.calls = append(env.calls, &Call{Env: env})
	}
	c := env.calls[env.depth]
	c.Receiver = receiver
	env.depth++
	var result starlark.Value
	err := f.bind(c, args, kwargs)
	if err == nil {
		result, err = f.Run(c)
	}
	env.depth--
	if err != nil {
		return nil, f.blame(err)
	}
	return result, nil
}

// blame puts the built-in's name on an error, unless a rule below has its own.
func (f *Func) blame(err error) error {
	if _, placed := err.(*starlark.EvalError); placed {
		return err
	}
	if placed, ok := errors.AsType[*starlark.EvalError](err); ok {
		return placed
	}
	return fmt.Errorf("%s: %w", f.name, err)
}

func (f *Func) bind(c *Call, args starlark.Tuple, kwargs []starlark.Tuple) (err error) {
	placed := min(len(args), f.positional)
	if c.Rest = args[placed:]; len(c.Rest) > 0 && !f.rest {
		return fmt.Errorf("too many arguments; it is called as %s", f.Signature())
	}
	for i, fallback := range f.fallbacks {
		if i < placed {
			fallback = args[i]
		}
		c.args[i] = fallback
	}
	given := paramSet(1)<<placed - 1
	if c.Named = nil; len(kwargs) > 0 {
		if given, err = f.bindNamed(c, given, kwargs); err != nil {
			return err
		}
	}
	for left := given&f.typed | f.required&^given; left != 0; left &= left - 1 {
		i := bits.TrailingZeros(uint(left))
		if c.args[i] == nil {
			return fmt.Errorf("%s is missing; it is called as %s", f.params[i].name, f.Signature())
		}
		if err := c.check(i, &f.params[i]); err != nil {
			return err
		}
	}
	return nil
}

func (f *Func) bindNamed(c *Call, given paramSet, kwargs []starlark.Tuple) (paramSet, error) {
	if f.named && len(f.params) == 0 {
		c.Named = kwargs
		return given, nil
	}
pairs:
	for _, pair := range kwargs {
		name := string(pair[0].(starlark.String))
		for i := len(f.params) - 1; i >= 0; i-- { // the last are the likeliest to be named
			if have := f.params[i].name; len(have) == len(name) && have[0] == name[0] && have == name {
				if given&(1<<i) != 0 {
					return 0, fmt.Errorf("%s is given twice", name)
				}
				c.args[i], given = pair[1], given|1<<i
				continue pairs
			}
		}
		if !f.named {
			return 0, f.UnknownArgument(name)
		}
		c.Named = append(c.Named, pair)
	}
	return given, nil
}

// UnknownArgument returns an error if the built-in takes no argument by this name.
func (f *Func) UnknownArgument(name string) error {
	names := make([]string, len(f.params))
	for i, p := range f.params {
		if names[i] = p.name; p.name == name {
			return nil
		}
	}
	if f.named {
		return nil
	}
	return fmt.Errorf("there is no argument %s%s; it is called as %s", name, text.Hint(name, names), f.Signature())
}

func (c *Call) check(i int, p *param) (err error) {
	v := c.args[i]
	switch {
	case p.kinds&kindSeat != 0 && (c.Given(i) || p.fallback == nil):
		var index int
		index, err = c.SeatIndex(v)
		c.seats[i] = seat.Set(index)
	case p.kinds&kindSeats != 0 && (c.Given(i) || p.fallback == nil):
		c.seats[i], err = c.SeatSet(v)
	case !p.accepts(v):
		err = fmt.Errorf("%s must be %s, not %s", p.name, p.wanted(), Describe(v))
	}
	return err
}

// Describe names a wrong value in an error message: `the string "3"`.
func Describe(v starlark.Value) string {
	switch v := v.(type) {
	case starlark.NoneType, starlark.Bool, starlark.Float:
		return v.String()
	case starlark.Int:
		if _, err := starlark.AsInt32(v); err != nil {
			return "one as large as " + value.Brief(v)
		}
		return v.String()
	case starlark.Callable:
		return "the function " + v.Name()
	}
	return "the " + v.Type() + " " + value.Brief(v)
}
