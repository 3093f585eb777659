package value

import "go.starlark.net/starlark"

// Starlark freezes a function by freezing the variables that it captures, with
// no check for cycles, so a nested function that calls itself overflows Go's
// stack. The loader wraps such functions by means of Guard before that can happen.

// Guard returns a function that behaves like fn, and is safe to freeze even if
// it captures itself. Anything but a function with captured variables is
// returned as it is.
func Guard(v starlark.Value) starlark.Value {
	if fn, ok := v.(*starlark.Function); ok && fn.NumFreeVars() > 0 {
		return &guardedFunction{Function: fn}
	}
	return v
}

type guardedFunction struct {
	*starlark.Function
	frozen bool
}

func (g *guardedFunction) Freeze() {
	if !g.frozen {
		g.frozen = true
		g.Function.Freeze()
	}
}

func (g *guardedFunction) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return starlark.Call(thread, g.Function, args, kwargs)
}
