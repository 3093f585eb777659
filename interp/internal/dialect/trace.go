package dialect

import (
	"slices"

	"go.starlark.net/syntax"
)

// Trace is [Cover] with all that it takes to know, at any moment, which line is running.
// It also marks the body of a lambda and each return to the head of a loop, and every
// function gives its result through a call leave(result).
func Trace(f *syntax.File, mark, leave string) []int {
	lines := Cover(f, mark)
	marker := func(pos syntax.Position) syntax.Expr {
		lines = append(lines, int(pos.Line))
		return call(mark, pos, intAt(pos, int64(pos.Line)))
	}
	loop := func(body []syntax.Stmt, head syntax.Position) []syntax.Stmt {
		if !slices.Contains(lines, int(head.Line)) { // it is not in a function
			return body
		}
		back := func() syntax.Stmt { return &syntax.ExprStmt{X: marker(head)} }
		return append(beforeContinues(body, back), back())
	}
	var nodes []syntax.Node // all are found before any is changed
	for _, stmt := range f.Stmts {
		syntax.Walk(stmt, func(n syntax.Node) bool {
			nodes = append(nodes, n)
			return true
		})
	}
	for _, n := range nodes {
		switch n := n.(type) {
		case *syntax.DefStmt:
			n.Body = append(n.Body, &syntax.ExprStmt{X: call(leave, n.Def)})
		case *syntax.WhileStmt:
			n.Body = loop(n.Body, n.While)
		case *syntax.ForStmt:
			n.Body = loop(n.Body, n.For)
		case *syntax.LambdaExpr:
			n.Body = call(leave, n.Lambda, binary(marker(n.Lambda), n.Lambda, syntax.OR, n.Body))
		case *syntax.ReturnStmt:
			left := call(leave, n.Return)
			if n.Result != nil {
				left.Args = []syntax.Expr{n.Result}
			}
			n.Result = left
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// beforeContinues puts a statement before each continue of one loop.
func beforeContinues(body []syntax.Stmt, extra func() syntax.Stmt) (marked []syntax.Stmt) {
	for _, stmt := range body {
		switch stmt := stmt.(type) {
		case *syntax.IfStmt:
			stmt.True, stmt.False = beforeContinues(stmt.True, extra), beforeContinues(stmt.False, extra)
		case *syntax.BranchStmt:
			if stmt.Token == syntax.CONTINUE {
				marked = append(marked, extra())
			}
		}
		marked = append(marked, stmt)
	}
	return marked
}
