package dialect

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// Calls is what one file's functions use and change, by name alone.
type Calls struct {
	functions map[string][]function
	given     []function // as label= or legal=, or to a region's where
}

type function struct {
	uses   []string
	writes bool // to something that it did not make itself
}

// changingMethods are those of lists, dicts, sets and the built-in types.
var changingMethods = []string{
	"add", "append", "clear", "discard", "draw", "drop", "extend", "extra", "insert", "move", "next", "place", "pop", "popitem", "put", "put_all",
	"refill", "remove", "remove_all", "reveal", "reverse", "set_kind", "setdefault", "skip", "sort", "start_from", "take", "update",
}

// CallsOf reads a file that has not been compiled yet.
func CallsOf(f *syntax.File) *Calls {
	c := &Calls{functions: map[string][]function{}}
	define := func(name string, fn function) { c.functions[name] = append(c.functions[name], fn) }
	syntax.Walk(f, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.DefStmt:
			define(n.Name.Name, summarize(n))
		case *syntax.LoadStmt:
			for i, local := range n.To {
				define(local.Name, function{uses: []string{n.From[i].Name}})
			}
		case *syntax.AssignStmt:
			if lambda, ok := unparen(n.RHS).(*syntax.LambdaExpr); ok {
				for _, id := range variables(n.LHS) {
					define(id.Name, summarize(lambda))
				}
			}
		case *syntax.CallExpr:
			method, dotted := n.Fn.(*syntax.DotExpr)
			for _, arg := range n.Args {
				if name, _ := keyword(arg); dotted && method.Name.Name == "where" || name != nil && isName(name, "label", "legal") && !isDrawing(n.Fn) {
					c.given = append(c.given, summarize(arg))
				}
			}
		}
		return true
	})
	return c
}

// isDrawing tells the parts of a view, whose label is text.
func isDrawing(fn syntax.Expr) bool {
	id, ok := fn.(*syntax.Ident)
	return ok && (id.Name == "look" || strings.HasPrefix(id.Name, "show_"))
}

func summarize(root syntax.Node) (fn function) {
	made := map[string]bool{}
	changes := func(e syntax.Expr) {
		id, named := unparen(e).(*syntax.Ident)
		fn.writes = fn.writes || !named || !made[id.Name]
	}
	var assigns func(target syntax.Expr)
	assigns = func(target syntax.Expr) {
		switch e := unparen(target).(type) {
		case *syntax.DotExpr:
			changes(e.X)
		case *syntax.IndexExpr:
			changes(e.X)
		case *syntax.TupleExpr:
			for _, part := range e.List {
				assigns(part)
			}
		}
	}
	var visit func(n syntax.Node) bool
	visit = func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ident:
			fn.uses = append(fn.uses, n.Name)
		case *syntax.DotExpr: // a field's name is not a function's
			if slices.Contains(changingMethods, n.Name.Name) {
				changes(n.X)
			}
			syntax.Walk(n.X, visit)
			return false
		case *syntax.AssignStmt:
			if id, ok := n.LHS.(*syntax.Ident); ok && n.Op == syntax.EQ {
				made[id.Name] = isFresh(n.RHS)
			} else if ok && isFresh(n.RHS) { // as in items += [x]
				changes(id)
			}
			assigns(n.LHS)
		}
		return true
	}
	syntax.Walk(root, visit)
	return fn
}

func isFresh(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.ListExpr, *syntax.DictExpr, *syntax.Comprehension:
		return true
	case *syntax.CallExpr:
		return isName(e.Fn, "list", "dict", "set", "sorted", "copy", helpSet)
	}
	return false
}

// QuestionsWrite reports whether a function that labels or checks options, or any that it
// names, changes something that it did not make. It misses one that is fetched from a value.
func QuestionsWrite(files []*Calls) bool {
	var queue []function
	for _, file := range files {
		queue = append(queue, file.given...)
	}
	seen := map[string]bool{}
	for i := 0; i < len(queue); i++ {
		if queue[i].writes {
			return true
		}
		for _, name := range queue[i].uses {
			if !seen[name] {
				seen[name] = true
				for _, file := range files {
					queue = append(queue, file.functions[name]...)
				}
			}
		}
	}
	return false
}
