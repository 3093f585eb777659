package rules

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/dialect"
	"playlark/interp/internal/fault"
	"playlark/interp/internal/value"
)

// Typed is the file name of Starlark that was typed at a console.
const Typed = "<typed>"

// Explain turns the failure of a script into a [*fault.Error] or a
// [fault.List]. stopped is why a guard stopped it, if one did. g, which may be
// nil, is searched for spelling hints.
func (r *Rules) Explain(err, stopped error, g starlark.Value) error {
	if bad, ok := errors.AsType[*ParamError](err); ok {
		return bad
	}
	if list, ok := errors.AsType[fault.List](err); ok {
		for _, e := range list {
			r.quote(e)
		}
		return list
	}
	if placed, ok := errors.AsType[*fault.Error](err); ok {
		return r.quote(placed)
	}
	if _, inScript := errors.AsType[*starlark.EvalError](err); !inScript {
		return err
	}
	e := dialect.Locate(err, r.shownTexts())
	if stopped != nil {
		e.Msg, e.Cause = stopped.Error(), stopped
	} else if strings.Contains(e.Msg, `key "`) && !strings.Contains(e.Msg, "did you mean") {
		e.Msg = dialect.KeyHint(e.Msg, r.keys(g))
	}
	// The rules that were waiting did not call what was typed.
	if typed := slices.IndexFunc(e.Callers, func(f fault.Frame) bool { return f.File == Typed }); typed >= 0 || e.File == Typed {
		e.Callers = e.Callers[:max(typed, 0)]
	}
	return r.quote(e)
}

func (r *Rules) shownTexts() map[string]string {
	texts := map[string]string{}
	for name, source := range r.Texts {
		texts[r.Source.Shown(name)] = source
	}
	return texts
}

// quote adds the line of source that an error is about. What was typed is on the screen already.
func (r *Rules) quote(e *fault.Error) *fault.Error {
	if e.File == Typed {
		e.File, e.Line, e.Col, e.Source = "", 0, 0, ""
	} else if e.Source == "" {
		e.Source = r.Line(e.File, e.Line)
	}
	return e
}

// Line returns one line of a file that goes by its name in messages, or "".
func (r *Rules) Line(file string, line int) string { return dialect.LineOf(r.Text(file), line) }

// Text returns the text of a file, by its name in messages.
func (r *Rules) Text(file string) string {
	for name, source := range r.Texts {
		if r.Source.Shown(name) == file {
			return source
		}
	}
	return ""
}

// keys lists the string keys of the dicts in g and in the rules' constants.
func (r *Rules) keys(g starlark.Value) []string {
	const mostValues = 20_000
	queue := slices.Collect(maps.Values(r.Names))
	if g != nil {
		queue = append([]starlark.Value{g}, queue...)
	}
	keys := map[string]bool{}
	for i := 0; i < len(queue); i++ {
		if dict, ok := queue[i].(*starlark.Dict); ok {
			for key := range dict.Entries() {
				if word, ok := starlark.AsString(key); ok {
					keys[word] = true
				}
			}
		}
		if len(queue) < mostValues {
			for _, child := range value.Children(queue[i]) {
				queue = append(queue, child.Value)
			}
		}
	}
	return slices.Sorted(maps.Keys(keys))
}

// At returns an error at the definition of a function.
func At(fn starlark.Value, format string, args ...any) *fault.Error {
	e := fault.At("", 0, 0, format, args...)
	if defined, ok := fn.(interface{ Position() syntax.Position }); ok {
		at := defined.Position()
		e.File, e.Line, e.Col = at.Filename(), int(at.Line), int(at.Col)
	}
	return e
}
