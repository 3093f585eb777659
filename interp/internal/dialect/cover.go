package dialect

import (
	"slices"

	"go.starlark.net/syntax"
)

// Cover inserts a call mark(line) before each statement inside a function, and
// returns those lines in order. Call it between [Parse] and [Compile].
func Cover(f *syntax.File, mark string) (lines []int) {
	c := coverage{mark: mark}
	f.Stmts = c.block(f.Stmts, false)
	slices.Sort(c.lines)
	return slices.Compact(c.lines)
}

type coverage struct {
	mark  string
	lines []int
}

func (c *coverage) block(stmts []syntax.Stmt, inFunction bool) (marked []syntax.Stmt) {
	for _, stmt := range stmts {
		if inFunction && !isDocstring(stmt) {
			pos := syntax.Start(stmt)
			c.lines = append(c.lines, int(pos.Line))
			marked = append(marked, &syntax.ExprStmt{X: call(c.mark, pos, intAt(pos, int64(pos.Line)))})
		}
		switch stmt := stmt.(type) {
		case *syntax.DefStmt:
			stmt.Body = c.block(stmt.Body, true)
		case *syntax.ForStmt:
			stmt.Body = c.block(stmt.Body, inFunction)
		case *syntax.WhileStmt:
			stmt.Body = c.block(stmt.Body, inFunction)
		case *syntax.IfStmt: // an elif is an if within the else
			stmt.True, stmt.False = c.block(stmt.True, inFunction), c.block(stmt.False, inFunction)
		}
		marked = append(marked, stmt)
	}
	return marked
}

func isDocstring(stmt syntax.Stmt) bool {
	e, ok := stmt.(*syntax.ExprStmt)
	return ok && isLiteral(e.X, syntax.STRING)
}
