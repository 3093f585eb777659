package dialect

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// A method is one that Python has and Starlark lacks, or does not bound.
type method struct {
	types []string
	run   func(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error)
}

var methods = map[string]*method{
	"sort":    {[]string{"list"}, sortList},
	"reverse": {[]string{"list"}, reverseList},
	"extend":  {[]string{"list"}, extendList},
	"count":   {[]string{"list", "tuple"}, countItems},
	"index":   {[]string{"tuple"}, indexTuple},
	"copy":    {[]string{"list", "dict", "set"}, copyShallow},
	"format":  {[]string{"string"}, formatString},
	"join":    {[]string{"string"}, joinStrings},
	"replace": {[]string{"string"}, replaceString},
	"ljust":   {[]string{"string"}, padString('<')},
	"rjust":   {[]string{"string"}, padString('>')},
	"center":  {[]string{"string"}, padString('^')},
	"zfill":   {[]string{"string"}, padString('=')},
}

// withMethods returns something to look one of the [methods] up in.
func withMethods(v starlark.Value) starlark.Value {
	switch v.(type) {
	case *starlark.List, *starlark.Dict, *starlark.Set, starlark.String, starlark.Tuple:
		return extended{v}
	}
	return v
}

type extended struct{ starlark.Value }

func (e extended) Attr(name string) (starlark.Value, error) {
	if m := methods[name]; m != nil && slices.Contains(m.types, e.Type()) {
		return starlark.NewBuiltin(name, m.run).BindReceiver(e.Value), nil
	}
	if own, ok := e.Value.(starlark.HasAttrs); ok {
		return own.Attr(name)
	}
	return nil, nil
}

func (e extended) AttrNames() (names []string) {
	if own, ok := e.Value.(starlark.HasAttrs); ok {
		names = own.AttrNames()
	}
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		if slices.Contains(methods[name].types, e.Type()) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// seeingMethods wraps hasattr, getattr or dir.
func seeingMethods(name string) starlark.Value {
	plain := universal(name)
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if len(args) > 0 {
			if e, ok := withMethods(args[0]).(extended); ok {
				args = append(starlark.Tuple{e}, args[1:]...)
			}
		}
		return plain.CallInternal(thread, args, kwargs)
	})
}

// callOwn calls the method that Starlark itself has by this name.
func callOwn(thread *starlark.Thread, receiver starlark.Value, name string, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	own, _ := receiver.(starlark.HasAttrs).Attr(name)
	return own.(*starlark.Builtin).CallInternal(thread, args, kwargs)
}

func refill(list *starlark.List, items []starlark.Value) (starlark.Value, error) {
	for i, item := range items[:min(len(items), list.Len())] {
		if err := list.SetIndex(i, item); err != nil {
			return nil, err
		}
	}
	return starlark.None, nil
}

func sortList(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var key, reverse starlark.Value
	if err := starlark.UnpackArgs("sort", args, kwargs, "key?", &key, "reverse?", &reverse); err != nil {
		return nil, err
	}
	sorted, err := universal("sorted").CallInternal(thread, append(starlark.Tuple{b.Receiver()}, args...), kwargs)
	if err != nil {
		return nil, err
	}
	return refill(b.Receiver().(*starlark.List), value.Elements(sorted.(*starlark.List)))
}

func reverseList(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackPositionalArgs("reverse", args, kwargs, 0); err != nil {
		return nil, err
	}
	list := b.Receiver().(*starlark.List)
	items := value.Elements(list)
	slices.Reverse(items)
	return refill(list, items)
}

func extendList(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(args) == 1 {
		if err := checkSize(thread, "list", sequenceLength(b.Receiver())+float64(starlark.Len(args[0]))); err != nil {
			return nil, err
		}
	}
	return callOwn(thread, b.Receiver(), "extend", args, kwargs)
}

func countItems(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var wanted starlark.Value
	if err := starlark.UnpackPositionalArgs("count", args, kwargs, 1, &wanted); err != nil {
		return nil, err
	}
	items, n := b.Receiver().(starlark.Indexable), 0
	for i := range items.Len() {
		if same, err := starlark.Equal(items.Index(i), wanted); err != nil {
			return nil, err
		} else if same {
			n++
		}
	}
	return starlark.MakeInt(n), nil
}

func indexTuple(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return callOwn(thread, starlark.NewList(b.Receiver().(starlark.Tuple)), "index", args, kwargs)
}

func copyShallow(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if err := starlark.UnpackPositionalArgs("copy", args, kwargs, 0); err != nil {
		return nil, err
	}
	return universal(b.Receiver().Type()).CallInternal(thread, starlark.Tuple{b.Receiver()}, nil)
}

func joinStrings(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var items starlark.Iterable
	if err := starlark.UnpackPositionalArgs("join", args, kwargs, 1, &items); err != nil {
		return nil, err
	}
	separator := sequenceLength(b.Receiver())
	length := -separator
	for item := range starlark.Elements(items) {
		length += separator + sequenceLength(item)
	}
	if err := checkSize(thread, "string", length); err != nil {
		return nil, err
	}
	return callOwn(thread, b.Receiver(), "join", args, nil)
}

func replaceString(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var old, replacement string
	most := -1
	if err := starlark.UnpackPositionalArgs("replace", args, kwargs, 2, &old, &replacement, &most); err != nil {
		return nil, err
	}
	s := string(b.Receiver().(starlark.String))
	n := strings.Count(s, old)
	if most >= 0 {
		n = min(n, most)
	}
	if err := checkSize(thread, "string", float64(len(s))+float64(n)*float64(len(replacement)-len(old))); err != nil {
		return nil, err
	}
	return starlark.String(strings.Replace(s, old, replacement, n)), nil
}

func padString(align byte) func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
	return func(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		s, sign, body := spec{align: align, fill: " "}, "", string(b.Receiver().(starlark.String))
		if err := starlark.UnpackPositionalArgs(b.Name(), args, kwargs, 1, &s.width, &s.fill); err != nil {
			return nil, err
		}
		if len([]rune(s.fill)) != 1 {
			return nil, fmt.Errorf("%s: the fill must be one character, not %q", b.Name(), s.fill)
		}
		if err := checkSize(thread, "string", float64(s.width)); err != nil {
			return nil, err
		}
		if align == '=' {
			if s.fill = "0"; strings.IndexAny(body, "+-") == 0 {
				sign, body = body[:1], body[1:]
			}
		}
		return starlark.String(s.pad(sign, body)), nil
	}
}
