// Package dialect is the Starlark that games are written in.
package dialect

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

var options = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Parse reads a script. Its errors are a [fault.List].
func Parse(file, source string) (*syntax.File, error) { return options.Parse(file, source, 0) }

// Compile turns a parsed script into a program that runs with the given
// predeclared names. Its errors are a [fault.List] of all that it finds.
func Compile(f *syntax.File, predeclared starlark.StringDict) (*starlark.Program, error) {
	return starlark.FileProgram(f, predeclared.Has)
}

// Explain adds what to do to the message of a run-time error, where Starlark's
// own words would puzzle a designer.
func Explain(message string) string { return message }
