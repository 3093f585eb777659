package dialect

import (
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/fault"
)

// One operation cannot be interrupted, so each that can make something huge is checked first.

// checkSize refuses a value of the given type and length, or counts the work of making it.
// The length is a float so that it cannot overflow.
func checkSize(thread *starlark.Thread, kind string, length float64) error {
	env := builtin.EnvOf(thread)
	most := env.Limits.Items
	if length <= float64(most) {
		if kind != "range" {
			env.Spend(workOf(kind, int(max(length, 0))))
		}
		return nil
	}
	unit := "items"
	if kind == "string" {
		unit = "characters"
	}
	return fault.Of(fault.ErrLimit, "this would make a %s of more than %d %s: if you mean it, raise the limit with --max-items", kind, most, unit)
}

func isSmallNumber(v starlark.Value) bool {
	switch v := v.(type) {
	case starlark.Int:
		_, fits := v.Int64()
		return fits
	case starlark.Float:
		return true
	}
	return false
}

// sequenceLength is 0 for anything that + and * do not lengthen.
func sequenceLength(v starlark.Value) float64 {
	switch v.(type) {
	case starlark.String, starlark.Bytes, starlark.Tuple, *starlark.List:
		return float64(starlark.Len(v))
	}
	return 0
}

func checkAddend(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if n := sequenceLength(args[0]); n > 0 {
		return args[0], checkSize(thread, args[0].Type(), n)
	}
	return args[0], nil
}

type operator func(thread *starlark.Thread, x, y starlark.Value) (starlark.Value, error)

var guardedOperators = map[syntax.Token]operator{syntax.STAR: multiply, syntax.PERCENT: modulo, syntax.STARSTAR: raise}

func multiply(thread *starlark.Thread, x, y starlark.Value) (starlark.Value, error) {
	if !isSmallNumber(x) || !isSmallNumber(y) {
		if err := checkProduct(thread, x, y); err != nil {
			return nil, err
		}
	}
	return starlark.Binary(syntax.STAR, x, y)
}

func checkProduct(thread *starlark.Thread, x, y starlark.Value) error {
	a, wholeX := x.(starlark.Int)
	b, wholeY := y.(starlark.Int)
	switch {
	case wholeX && wholeY && a.BigInt().BitLen()+b.BigInt().BitLen() > mostBits:
		return errTooLarge
	case wholeX && sequenceLength(y) > 0:
		return checkSize(thread, y.Type(), sequenceLength(y)*float64(a.Float()))
	case wholeY && sequenceLength(x) > 0:
		return checkSize(thread, x.Type(), sequenceLength(x)*float64(b.Float()))
	}
	return nil
}

func modulo(thread *starlark.Thread, x, y starlark.Value) (starlark.Value, error) {
	if format, ok := x.(starlark.String); ok {
		return interpolate(thread, string(format), y)
	}
	return starlark.Binary(syntax.PERCENT, x, y)
}

func raise(_ *starlark.Thread, x, y starlark.Value) (starlark.Value, error) {
	for _, operand := range []starlark.Value{x, y} {
		if f, ok := starlark.AsFloat(operand); !ok || math.IsNaN(f) {
			return nil, fmt.Errorf("** needs two numbers, not %s", builtin.Describe(operand))
		} else if math.IsInf(f, 0) {
			return nil, errTooLarge
		}
	}
	return power(x, y)
}

// A rightOperand applies an operator to whatever is multiplied by it. See [update].
type rightOperand struct {
	unseen
	thread *starlark.Thread
	apply  operator
	y      starlark.Value
}

func (r *rightOperand) Binary(_ syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	return r.apply(r.thread, x, r.y)
}

func universal(name string) *starlark.Builtin { return starlark.Universe[name].(*starlark.Builtin) }

// guardedRange bounds a range where it is made, which covers every built-in that takes one.
func guardedRange() starlark.Value {
	plain := universal("range")
	return starlark.NewBuiltin("range", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		r, err := plain.CallInternal(thread, args, kwargs)
		if err != nil {
			return nil, err
		}
		return r, checkSize(thread, "range", float64(uint(starlark.Len(r)))) // its length can overflow
	})
}

// guardedPrinter wraps a built-in that writes out its arguments.
func guardedPrinter(name string) starlark.Value {
	plain := universal(name)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		for _, arg := range args {
			if err := checkPrintable(thread, arg); err != nil {
				return nil, err
			}
		}
		return plain.CallInternal(thread, args, kwargs)
	})
}

// checkPrintable refuses a value that is nested too deep to write out, or whose shared parts make it too long.
func checkPrintable(thread *starlark.Thread, v starlark.Value) error {
	if isSmallNumber(v) {
		return nil
	}
	m := measure{most: builtin.EnvOf(thread).Limits.Items}
	if m.add(v); m.tooDeep {
		return fmt.Errorf("this %s is nested more than %d deep, too deep to write out", v.Type(), mostNesting)
	}
	return checkSize(thread, "string", float64(m.length))
}

// A measure finds a lower bound on the length of a value's text.
type measure struct {
	length, most int
	path         []starlark.Value // nil for a tuple, which cannot be compared
	tooDeep      bool
}

func (m *measure) add(v starlark.Value) {
	switch v := v.(type) {
	case starlark.String:
		m.length += len(v)
	case starlark.Bytes:
		m.length += len(v)
	case starlark.Tuple:
		m.addAll(nil, v)
	case *starlark.List, *starlark.Dict, *starlark.Set:
		if !slices.Contains(m.path, v) { // Starlark writes a cycle as [...]
			m.addAll(v, v.(starlark.Iterable))
		}
	}
}

func (m *measure) addAll(identity starlark.Value, items starlark.Iterable) {
	m.path = append(m.path, identity)
	m.tooDeep = m.tooDeep || len(m.path) > mostNesting
	if dict, ok := items.(*starlark.Dict); ok {
		var flat starlark.Tuple
		for key, item := range dict.Entries() {
			flat = append(flat, key, item)
		}
		items = flat
	}
	for item := range starlark.Elements(items) {
		if m.length += len(", "); m.length > m.most || m.tooDeep {
			break
		}
		m.add(item)
	}
	m.path = m.path[:len(m.path)-1]
}
