package machine

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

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
type Local struct {
	starlark.Binding
	Value starlark.Value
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
				frame.Locals = append(frame.Locals, Local{binding, v})
			}
		}
		stack = append(stack, frame)
	}
	return stack
}

var (
	forTargets   = regexp.MustCompile(`\bfor [\w, ()]*$`)
	forStatement = regexp.MustCompile(`^\s*for .*:\s*(#.*)?$`)
)

// Variables returns a frame's locals, less g and what is left over from comprehensions.
func (m *Machine) Variables(frame Frame, g starlark.Value) []Local {
	return slices.DeleteFunc(slices.Clone(frame.Locals), func(local Local) bool {
		if record, ok := local.Value.(*value.Record); ok && record == g {
			return true
		}
		line := m.Rules.Line(local.Pos.Filename(), int(local.Pos.Line))
		before := string([]rune(line)[:min(max(int(local.Pos.Col)-1, 0), utf8.RuneCountInString(line))])
		return forTargets.MatchString(before) && (!forStatement.MatchString(line) || strings.Count(before, "for ") > 1)
	})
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
