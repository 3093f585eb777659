// Package dialect is the Starlark that games are written in.
package dialect

import (
	"errors"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/fault"
)

// Options are for a [syntax.File] that is built rather than parsed. Do not change them.
var Options = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Parse reads a script. Its errors are a [fault.List].
func Parse(file, source string) (*syntax.File, error) {
	f, err := Options.Parse(file, source, 0)
	return f, faults(err)
}

// ParseExpr reads one expression. Its errors are a [fault.List].
func ParseExpr(file, source string) (syntax.Expr, error) {
	e, err := Options.ParseExpr(file, source, 0)
	return e, faults(err)
}

// Compile turns a parsed script into a program that runs with the given
// predeclared names. Its errors are a [fault.List] of all that it finds.
func Compile(f *syntax.File, predeclared starlark.StringDict) (*starlark.Program, error) {
	program, err := starlark.FileProgram(f, predeclared.Has)
	return program, faults(err)
}

func faults(err error) error {
	if e, ok := errors.AsType[syntax.Error](err); ok {
		return fault.List{at(e.Pos, e.Msg)}
	}
	if all, ok := errors.AsType[resolve.ErrorList](err); ok {
		var list fault.List
		for _, e := range all {
			list = append(list, at(e.Pos, e.Msg))
		}
		return list
	}
	return err
}

func at(pos syntax.Position, message string) *fault.Error {
	return fault.At(pos.Filename(), int(pos.Line), int(pos.Col), "%s", message)
}
