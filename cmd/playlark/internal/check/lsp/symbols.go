package lsp

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp"
)

// A symbol is a name, and what is known of it.
type symbol struct {
	name           string
	kind           int
	signature, doc string

	in *document // nil for what is built in
	at syntax.Position
	// value is what it was set to, and items what it loops over. Both may be nil.
	value, items syntax.Expr
	// module and original say where a loaded name comes from.
	module, original string
}

// A script is a document's syntax, as far as it can be read.
type script struct {
	*document
	stmts []syntax.Stmt
}

func parse(doc *document) script {
	file, _ := interp.Parse(doc.path, doc.source) // the checker reports the mistakes
	return script{doc, file.Stmts}
}

// symbols lists the names that a line can see: the innermost scope first, and each in the order written.
// Line 0 sees only the top level.
func (s script) symbols(line int) (symbols []symbol) {
	var inner []syntax.Node
	bind := func(target syntax.Expr, known symbol) {
		for _, id := range boundBy(target) {
			if id != target {
				known.value, known.items = nil, nil
			}
			known.name, known.in, known.at = id.Name, s.document, id.NamePos
			known.kind, known.signature = cmp.Or(known.kind, kindVariable), cmp.Or(known.signature, s.header(id.NamePos))
			symbols = append(symbols, known)
		}
	}
	visit := func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.LoadStmt:
			for i, to := range n.To {
				bind(to, symbol{module: n.ModuleName(), original: n.From[i].Name})
			}
		case *syntax.DefStmt:
			bind(n.Name, symbol{kind: kindFunction, signature: s.between(n.Name.NamePos, n.Rparen) + ")", doc: docstring(n)})
			if s.encloses(n, line) {
				inner = append(inner, n)
			}
			return false
		case *syntax.AssignStmt:
			if n.Op == syntax.EQ {
				bind(n.LHS, symbol{value: n.RHS})
			}
		case *syntax.ForStmt:
			bind(n.Vars, symbol{items: n.X})
		case *syntax.Comprehension, *syntax.LambdaExpr:
			if start, end := n.Span(); int(start.Line) <= line && line <= int(end.Line) {
				inner = append(inner, n)
			}
			return false
		case *syntax.ForClause:
			bind(n.Vars, symbol{items: n.X})
		}
		return true
	}
	for _, stmt := range s.stmts {
		syntax.Walk(stmt, visit)
	}
	slices.Reverse(symbols)
	for ; len(inner) > 0; inner = inner[1:] {
		outer := len(symbols)
		switch scope := inner[0].(type) {
		case *syntax.DefStmt:
			bind(&syntax.TupleExpr{List: scope.Params}, symbol{})
		case *syntax.LambdaExpr:
			bind(&syntax.TupleExpr{List: scope.Params}, symbol{})
		}
		syntax.Walk(inner[0], func(node syntax.Node) bool { return node == inner[0] || visit(node) })
		slices.Reverse(symbols[outer:])
	}
	slices.Reverse(symbols)
	return symbols
}

// encloses goes by indentation, as the lines being typed may not be in the tree.
func (s script) encloses(def *syntax.DefStmt, line int) bool {
	if line < int(def.Def.Line) {
		return false
	}
	for number := int(syntax.End(def).Line) + 1; number <= min(line, len(s.lines)); number++ {
		text := s.lines[number-1]
		if code := strings.TrimLeft(text, " \t"); code != "" && code[0] != '#' && len(text)-len(code) < int(def.Def.Col) {
			return false
		}
	}
	return true
}

// boundBy lists the names in a target or in parameters, less those that the parser made up.
func boundBy(target syntax.Expr) (names []*syntax.Ident) {
	var items []syntax.Expr
	switch e := target.(type) {
	case *syntax.Ident:
		if isName(e.Name) {
			return []*syntax.Ident{e}
		}
	case *syntax.TupleExpr:
		items = e.List
	case *syntax.ListExpr:
		items = e.List
	case *syntax.ParenExpr:
		return boundBy(e.X)
	case *syntax.BinaryExpr: // name = default
		return boundBy(e.X)
	case *syntax.UnaryExpr: // *name
		return boundBy(e.X)
	}
	for _, item := range items {
		names = append(names, boundBy(item)...)
	}
	return names
}

func inName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isName(s string) bool { return s != "" && strings.TrimFunc(s, inName) == "" }

func (s script) header(at syntax.Position) string { return strings.TrimSpace(s.lines[at.Line-1]) }

// between returns the source from one place up to another, on one line.
func (d *document) between(from, to syntax.Position) string {
	var parts []string
	for number := from.Line; number <= to.Line && int(number) <= len(d.lines); number++ {
		line := []rune(d.lines[number-1])
		if number == to.Line {
			line = line[:min(int(to.Col)-1, len(line))]
		}
		if number == from.Line {
			line = line[min(int(from.Col)-1, len(line)):]
		}
		parts = append(parts, strings.TrimSpace(string(line)))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func docstring(def *syntax.DefStmt) string {
	if stmt, ok := def.Body[0].(*syntax.ExprStmt); ok {
		if literal, ok := stmt.X.(*syntax.Literal); ok && literal.Token == syntax.STRING {
			return strings.TrimSpace(strings.ReplaceAll(literal.Value.(string), "\n"+strings.Repeat(" ", int(literal.TokenPos.Col)-1), "\n"))
		}
	}
	return ""
}

// fields lists what a script sets after a dot, with the name before the dot, and the fields that it gives records.
func (s script) fields(each func(owner string, field symbol)) {
	add := func(owner string, id *syntax.Ident) {
		each(owner, symbol{name: id.Name, kind: kindField, signature: s.header(id.NamePos), in: s.document, at: id.NamePos})
	}
	var assigned func(target syntax.Expr)
	assigned = func(target syntax.Expr) {
		switch e := target.(type) {
		case *syntax.DotExpr:
			add(nameOf(e.X), e.Name)
		case *syntax.TupleExpr:
			for _, item := range e.List {
				assigned(item)
			}
		}
	}
	for _, stmt := range s.stmts {
		syntax.Walk(stmt, func(node syntax.Node) bool {
			if assign, ok := node.(*syntax.AssignStmt); ok && assign.Op == syntax.EQ {
				assigned(assign.LHS)
			} else if call, ok := node.(*syntax.CallExpr); ok && nameOf(call.Fn) == "record" {
				for _, id := range boundBy(&syntax.TupleExpr{List: slices.DeleteFunc(slices.Clone(call.Args), isPositional)}) {
					add("", id)
				}
			}
			return true
		})
	}
}

func isPositional(arg syntax.Expr) bool {
	pair, ok := arg.(*syntax.BinaryExpr)
	return !ok || pair.Op != syntax.EQ
}

func nameOf(e syntax.Expr) string {
	if id, ok := e.(*syntax.Ident); ok {
		return id.Name
	}
	return ""
}

// builtins has the symbols that need no load: under "" those that stand alone, and under each type its members.
var builtins = sync.OnceValue(func() map[string][]symbol {
	all := map[string][]symbol{}
	for _, topic := range interp.Reference() {
		for _, entry := range topic.Entries {
			if strings.HasPrefix(topic.Name, stdPrefix) || entry.Signature == "" && entry.Name != "math" {
				continue
			}
			s := symbol{name: entry.Name, kind: kindField, signature: entry.Signature, doc: entry.Doc}
			if strings.HasSuffix(entry.Signature, ")") {
				s.kind = kindFunction
			}
			if entry.Example != "" {
				s.doc += "\n\n" + codeBlock(entry.Example)
			}
			owner, member, dotted := strings.Cut(entry.Name, ".")
			if s.name = cmp.Or(member, owner); !dotted {
				owner = ""
			}
			all[owner] = append(all[owner], s)
		}
	}
	for _, name := range starlark.Universe.Keys() {
		if _, callable := starlark.Universe[name].(starlark.Callable); callable && isName(name) {
			all[""] = append(all[""], symbol{name: name, kind: kindFunction})
		}
	}
	for _, v := range []starlark.HasAttrs{starlark.String(""), starlark.NewList(nil), starlark.NewDict(0), starlark.NewSet(0)} {
		for _, name := range v.AttrNames() {
			all[v.Type()] = append(all[v.Type()], symbol{name: name, kind: kindFunction})
		}
	}
	return all
})

func codeBlock(code string) string { return "```python\n" + code + "\n```" }
