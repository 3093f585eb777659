package dialect

import (
	"slices"

	"go.starlark.net/starlark"
)

// Python takes these arguments by name, where Starlark takes them by position or not at all.

// takeNamed removes one named argument, and returns its value or nil.
func takeNamed(kwargs []starlark.Tuple, name starlark.String) (starlark.Value, []starlark.Tuple) {
	for i, pair := range kwargs {
		if pair[0] == name {
			return pair[1], slices.Delete(slices.Clone(kwargs), i, i+1)
		}
	}
	return nil, kwargs
}

func enumerateFrom() starlark.Value {
	plain := universal("enumerate")
	return starlark.NewBuiltin("enumerate", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		start, kwargs := takeNamed(kwargs, "start")
		if start != nil {
			args = append(slices.Clip(args), start)
		}
		return plain.CallInternal(thread, args, kwargs)
	})
}

// withDefault wraps min or max.
func withDefault(name string) starlark.Value {
	plain := universal(name)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		fallback, kwargs := takeNamed(kwargs, "default")
		if fallback != nil && len(args) == 1 && starlark.Len(args[0]) == 0 {
			return fallback, nil
		}
		return plain.CallInternal(thread, args, kwargs)
	})
}
