package scenario

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"go.starlark.net/syntax"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"playlark/cmd/playlark/internal/safefile"
	"playlark/interp"
	"playlark/runtime/text"
)

// An Update is a new text for one line of a file.
type Update struct {
	Line     int
	Old, New string
}

// accept returns an :expect line with actual values in place of those that are
// wrong. If that does not make it pass, it returns the line as it is.
func accept(match *interp.Match, line string) string {
	expr := strings.TrimSpace(strings.TrimPrefix(line, ":expect"))
	if match.Expect(expr) == nil {
		return line
	}
	old, revised := []rune(expr), []rune(expr)
	for _, clause := range slices.Backward(clauses(parse(expr), 0)) {
		left, from, to := string(old[clause.start:clause.equals]), column(syntax.Start(clause.value)), column(syntax.End(clause.value))
		if from >= to || to > len(old) || match.Expect(string(old[clause.start:to])) == nil {
			continue
		}
		if actual, err := match.Eval(left); err == nil && isValue(parse(actual)) {
			revised = slices.Concat(revised[:from], []rune(actual), revised[to:])
		}
	}
	if match.Expect(string(revised)) != nil {
		return line
	}
	return strings.TrimSuffix(line, expr) + string(revised)
}

func column(pos syntax.Position) int { return int(pos.Col) - 1 }

// parse returns nil unless the text is one expression.
func parse(expr string) syntax.Expr {
	if file, err := interp.Parse("", expr); err == nil && len(file.Stmts) == 1 {
		if stmt, ok := file.Stmts[0].(*syntax.ExprStmt); ok {
			return stmt.X
		}
	}
	return nil
}

// A clause is EXPR == VALUE, with the columns of its start and its operator.
type clause struct {
	start, equals int
	value         syntax.Expr
}

func clauses(e syntax.Expr, start int) []clause {
	if paren, ok := e.(*syntax.ParenExpr); ok {
		return clauses(paren.X, column(paren.Lparen)+1)
	}
	switch b, _ := e.(*syntax.BinaryExpr); {
	case b == nil:
	case b.Op == syntax.AND && !isChain(b):
		return append(clauses(b.X, start), clauses(b.Y, column(b.OpPos)+len("and"))...)
	case b.Op == syntax.EQL && isValue(b.Y):
		return []clause{{start, column(b.OpPos), b.Y}}
	}
	return nil
}

// isChain reports whether an and was written as a == b == c.
func isChain(and *syntax.BinaryExpr) bool {
	left, ok := and.X.(*syntax.BinaryExpr)
	return ok && left.OpPos == and.OpPos
}

// isValue reports whether e is plain data. A name or a sum says why a value is right, which only its author can revise.
func isValue(e syntax.Expr) bool {
	all := func(items ...syntax.Expr) bool {
		return !slices.ContainsFunc(items, func(item syntax.Expr) bool { return !isValue(item) })
	}
	switch e := e.(type) {
	case *syntax.Literal:
		return true
	case *syntax.Ident:
		return e.Name == "True" || e.Name == "False" || e.Name == "None"
	case *syntax.UnaryExpr:
		return e.Op == syntax.MINUS && isValue(e.X)
	case *syntax.ParenExpr:
		return isValue(e.X)
	case *syntax.ListExpr:
		return all(e.List...)
	case *syntax.TupleExpr:
		return all(e.List...)
	case *syntax.DictExpr:
		return all(e.List...)
	case *syntax.DictEntry:
		return all(e.Key, e.Value)
	}
	return false
}

// Rewrite makes the updates of a file's results in the file, and shows them.
func (f File) Rewrite(results []Result, shown io.Writer) error {
	var updates []Update
	for _, result := range results {
		updates = append(updates, result.Updates...)
	}
	if updates == nil {
		return nil
	}
	if f.Bundled {
		return fmt.Errorf("%s is part of a bundled game, so it cannot be updated: playlark new makes a copy", f.Path)
	}
	data, err := os.ReadFile(f.Path)
	if err != nil {
		return err
	}
	var difference strings.Builder
	for _, u := range updates {
		if data = u.applyTo(data); data == nil {
			return fmt.Errorf("%s:%d: nothing in this file was updated, as it has just changed or its encoding cannot hold the new value: save it as UTF-8, and try again", f.Path, u.Line)
		}
		fmt.Fprintf(&difference, "%s:%d\n- %s\n+ %s\n\n", f.Path, u.Line, u.Old, u.New)
	}
	if err := safefile.Replace(f.Path, safefile.Text(string(data))); err != nil {
		return err
	}
	_, err = io.WriteString(shown, text.Plain(difference.String()))
	return err
}

// applyTo edits the bytes of a file, so that its encoding and line ends stay as they are. It returns nil if it cannot.
func (u Update) applyTo(data []byte) []byte {
	source, _ := text.Decode(data) // what is not text has no such line
	lines := strings.Split(source, "\n")
	if u.Line > len(lines) || strings.TrimSpace(lines[u.Line-1]) != u.Old {
		return nil
	}
	lines[u.Line-1] = strings.Replace(lines[u.Line-1], u.Old, u.New, 1)
	wanted := strings.Join(lines, "\n")
	for _, encoder := range []transform.Transformer{
		transform.Nop, norm.NFD, charmap.Windows1252.NewEncoder(),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder(), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder(),
	} {
		before, _, err := transform.Bytes(encoder, []byte(u.Old))
		after, _, _ := transform.Bytes(encoder, []byte(u.New)) // if it is cut short, it does not decode to what is wanted
		for at := 0; err == nil && bytes.Contains(data[at:], before); at++ {
			at += bytes.Index(data[at:], before)
			edited := slices.Concat(data[:at], after, data[at+len(before):])
			if got, _ := text.Decode(edited); got == wanted {
				return edited
			}
		}
	}
	return nil
}
