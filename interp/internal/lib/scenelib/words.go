package scenelib

import (
	"math"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

const (
	deepestShown = 4
	mostShown    = 200 // items of one list
)

// shown is a value as a player would write it: no quotes, and no brackets round the outside.
func shown(v starlark.Value) string { return shownAt(v, 0) }

func shownAt(v starlark.Value, depth int) string {
	var words []string
	switch v := unwrapped(v).(type) {
	case starlark.NoneType:
		return "-"
	case starlark.Bool:
		if v {
			return "yes"
		}
		return "no"
	case starlark.Float:
		return strconv.FormatFloat(math.Round(float64(v)*1000)/1000, 'f', -1, 64)
	case starlark.Callable:
		return v.Name()
	case *starlark.List, starlark.Tuple, *starlark.Set:
		if depth == deepestShown {
			return "…"
		}
		for _, item := range value.Elements(v.(starlark.Iterable)) {
			if len(words) == mostShown>>(2*depth) {
				words = append(words, "…")
				break
			}
			words = append(words, shownAt(item, depth+1))
		}
	case *starlark.Dict, *value.Record:
		if field(v, "name") != nil {
			return value.Text(v)
		}
		if depth == deepestShown {
			return "…"
		}
		for _, entry := range entries(v) {
			if len(words) == mostShown>>(2*depth) {
				words = append(words, "…")
				break
			}
			words = append(words, shownAt(entry[0], depth+1)+": "+shownAt(entry[1], depth+1))
		}
	default:
		return value.Text(v)
	}
	if depth > 0 {
		return "(" + strings.Join(words, ", ") + ")"
	}
	if len(words) == 0 {
		return "-"
	}
	return strings.Join(words, ", ")
}

// entries returns the keys and values of a dict, or the fields of a record. It is nil for anything else.
func entries(v starlark.Value) (pairs []starlark.Tuple) {
	switch v := v.(type) {
	case *starlark.Dict:
		return v.Items()
	case *value.Record:
		for _, name := range v.AttrNames() {
			pairs = append(pairs, starlark.Tuple{starlark.String(name), v.Field(name)})
		}
	}
	return pairs
}

func hasEntries(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.Dict, *value.Record:
		return true
	}
	return false
}

// items returns what a list or a zone holds, or a lone thing as a list of one.
func items(v starlark.Value) []starlark.Value {
	switch v := unwrapped(v).(type) {
	case starlark.NoneType:
		return nil
	case starlark.Iterable:
		return value.Elements(v)
	}
	return []starlark.Value{v}
}
