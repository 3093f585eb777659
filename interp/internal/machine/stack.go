package machine

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/dialect"
	"playlark/interp/internal/value"
)

// A Frame is one call of a script's function.
type Frame struct {
	Function string
	At       syntax.Position
	Locals   []Local
}

// A Local is a variable that has a value.
type Local = dialect.Local

// Stack returns the calls now running, innermost first.
func (m *Machine) Stack() (stack []Frame) {
	for depth := range m.Thread.CallStackDepth() {
		live := m.Thread.DebugFrame(depth)
		if fn, scripted := live.Callable().(*starlark.Function); scripted && !dialect.Hidden(fn.Name()) {
			stack = append(stack, Frame{fn.Name(), live.Position(), dialect.Locals(live)})
		}
	}
	return stack
}

// Variables returns a frame's locals, less g.
func (m *Machine) Variables(frame Frame, g starlark.Value) []Local {
	return slices.DeleteFunc(slices.Clone(frame.Locals), func(local Local) bool {
		record, ok := local.Value.(*value.Record)
		return ok && record == g
	})
}
