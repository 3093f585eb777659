package machine

import (
	"reflect"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/dialect"
	"playlark/interp/internal/value"
)

// A Frame is one call of a script's function.
type Frame struct {
	Function string
	At       syntax.Position
	Locals   []value.Child // Step is the variable's name
}

// Stack returns the calls now running, innermost first.
func (m *Machine) Stack() []Frame {
	var stack []Frame
	for depth := range m.Thread.CallStackDepth() {
		live := m.Thread.DebugFrame(depth)
		if _, scripted := live.Callable().(*starlark.Function); !scripted || dialect.Hidden(live.Callable().Name()) {
			continue
		}
		frame := Frame{Function: live.Callable().Name(), At: live.Position()}
		for i := range live.NumLocals() {
			binding, v := live.Local(i)
			if v = uncell(v); v != nil && !dialect.Hidden(binding.Name) {
				frame.Locals = append(frame.Locals, value.Child{Step: binding.Name, Value: v})
			}
		}
		stack = append(stack, frame)
	}
	return stack
}

// uncell opens the box in which Starlark keeps a variable that a nested
// function uses. Its debugging API hands out the box, with no way in.
func uncell(v starlark.Value) starlark.Value {
	if v == nil || v.Type() != "cell" {
		return v
	}
	box := reflect.ValueOf(v)
	if t := box.Type().Elem(); t.NumField() != 1 || t.Field(0).Type != reflect.TypeFor[starlark.Value]() {
		return nil
	}
	return *(*starlark.Value)(box.UnsafePointer())
}
