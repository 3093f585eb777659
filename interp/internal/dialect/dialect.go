// Package dialect is the Starlark that games are written in.
//
// [Parse] reads it, with the habits of Python that have an exact equal, into
// Starlark's syntax tree. [Compile] checks the names, and guards the operations
// that could exhaust the process. [Locate] turns a run-time error into one that
// a designer can act on. A program must run on the thread of a [builtin.Env].
package dialect

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/fault"
)

// Options are for a [syntax.File] that is built rather than parsed. Do not change them.
var Options = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Parse reads a script. Its errors are a [fault.List] of every mistake of
// syntax, and with them the unknown names in the statements that it could read.
// It returns those statements too.
func Parse(file, source string) (*syntax.File, error) {
	p := newParser(file, source)
	f := &syntax.File{Path: file, Options: Options, Stmts: p.statements()}
	if len(p.mistakes) == 0 {
		return f, nil
	}
	if !p.misindented && len(p.mistakes) < mostMistakes {
		p.mistakes = append(p.mistakes, unknownNames(f, builtin.Predeclared(), p.unread)...)
	}
	return f, quote(p.mistakes, source)
}

// ParseStmt reads statements typed at the console, whose names only [Compile]
// can check. Its errors are a [fault.List].
func ParseStmt(file, source string) (*syntax.File, error) {
	source = strings.TrimLeft(source, " \t")
	p := newParser(file, source)
	f := &syntax.File{Path: file, Options: Options, Stmts: p.statements()}
	if len(p.mistakes) > 0 {
		return nil, quote(p.mistakes, source)
	}
	return f, nil
}

// ParseExpr reads one expression. To run it, put it in a file for [Compile].
// Its errors are a [fault.List].
func ParseExpr(file, source string) (e syntax.Expr, _ error) {
	source = strings.TrimLeft(source, " \t")
	p := newParser(file, source)
	attempt(func() {
		if e = p.expression(); p.peek().kind == tokenNewline {
			p.advance()
		}
		if p.peek().kind != tokenEnd {
			p.unexpected("an operator or the end of the expression")
		}
	})
	if len(p.mistakes) > 0 {
		return nil, quote(p.mistakes, source)
	}
	return e, nil
}

// Compile turns a parsed script into a program that runs with the given
// predeclared names. It uses up the tree. Its errors are a [fault.List] of all that it finds.
func Compile(f *syntax.File, predeclared starlark.StringDict) (*starlark.Program, error) {
	var nexts []nextCall
	meter := newMeter(f)
	f.Stmts = (&rewriter{counters: map[string]bool{}, nexts: &nexts}).block(f.Stmts)
	meter.install()
	useOwnNext(f, nexts, predeclared)
	program, err := starlark.FileProgram(f, predeclared.Has)
	if mistakes := check(f, predeclared, err); len(mistakes) > 0 {
		return nil, inOrder(mistakes)
	}
	return program, err
}

// inOrder sorts mistakes, and drops those that rewriting has doubled.
func inOrder(mistakes fault.List) fault.List {
	slices.SortStableFunc(mistakes, func(a, b *fault.Error) int { return cmp.Or(a.Line-b.Line, a.Col-b.Col) })
	mistakes = slices.CompactFunc(mistakes, func(a, b *fault.Error) bool { return a.Line == b.Line && a.Col == b.Col })
	return mistakes[:min(len(mistakes), mostMistakes)]
}

// quote adds the source line to each mistake.
func quote(mistakes fault.List, source string) fault.List {
	for _, mistake := range mistakes {
		mistake.Source = LineOf(source, mistake.Line)
	}
	return inOrder(mistakes)
}

// LineOf returns one line of a file, or "".
func LineOf(source string, number int) string {
	for line := range strings.Lines(source) {
		if number--; number == 0 {
			return strings.TrimRight(line, "\r\n")
		}
	}
	return ""
}

func at(pos syntax.Position, format string, args ...any) *fault.Error {
	return fault.At(pos.Filename(), int(pos.Line), int(pos.Col), format, args...)
}
