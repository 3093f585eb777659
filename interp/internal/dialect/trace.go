package dialect

import (
	"slices"

	"go.starlark.net/syntax"
)

// Trace is [Cover] with all that it takes to know, at any moment, which line is running.
// It also marks the body of a lambda and each new test of a while, and every
// function gives its result through a call leave(result).
func Trace(f *syntax.File, mark, leave string) []int {
	lines := Cover(f, mark)
	marker := func(pos syntax.Position) syntax.Expr {
		lines = append(lines, int(pos.Line))
		return call(mark, pos, intAt(pos, int64(pos.Line)))
	}
	var nodes []syntax.Node // all are found before any is changed
	for _, stmt := range f.Stmts {
		_, function := stmt.(*syntax.DefStmt)
		syntax.Walk(stmt, func(n syntax.Node) bool {
			if _, loop := n.(*syntax.WhileStmt); function || !loop {
				nodes = append(nodes, n)
			}
			return true
		})
	}
	for _, n := range nodes {
		switch n := n.(type) {
		case *syntax.DefStmt:
			n.Body = append(n.Body, &syntax.ExprStmt{X: call(leave, n.Def)})
		case *syntax.WhileStmt:
			n.Body = append(n.Body, &syntax.ExprStmt{X: marker(n.While)})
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
