package machine

import (
	"reflect"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// undoing returns a function that puts g and the running rules' variables back
// as they are now, and then calls next. It works in place, as the rules hold parts of them.
func (m *Machine) undoing(next func()) func() {
	var queue []starlark.Value
	if m.G != nil {
		queue = append(queue, m.G)
	}
	for _, frame := range m.Stack() {
		for _, local := range frame.Locals {
			queue = append(queue, local.Value)
		}
	}
	before := map[starlark.Value]starlark.Value{}
	for i := 0; i < len(queue); i++ {
		switch v := queue[i]; v.(type) {
		case *starlark.List, *starlark.Dict, *starlark.Set, *value.Record, value.Mutable:
			if _, constant := m.Rules.Constants.Path(v); constant || before[v] != nil {
				continue
			}
			before[v] = value.Shallow(v)
		}
		for _, child := range value.Children(queue[i]) {
			queue = append(queue, child.Value)
		}
	}
	return func() {
		for v, old := range before {
			restore(v, old)
		}
		next()
	}
}

// restore drops the errors of what is frozen or being looped over, which cannot have changed.
func restore(v, old starlark.Value) {
	switch v := v.(type) {
	case *starlark.List:
		if v.Clear() == nil {
			for item := range old.(*starlark.List).Elements() {
				_ = v.Append(item)
			}
		}
	case *starlark.Dict:
		if v.Clear() == nil {
			for key, item := range old.(*starlark.Dict).Entries() {
				_ = v.SetKey(key, item)
			}
		}
	case *starlark.Set:
		if v.Clear() == nil {
			for item := range old.(*starlark.Set).Elements() {
				_ = v.Insert(item)
			}
		}
	default:
		reflect.ValueOf(v).Elem().Set(reflect.ValueOf(old).Elem())
	}
}
