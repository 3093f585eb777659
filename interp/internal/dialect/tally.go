package dialect

import "go.starlark.net/syntax"

// A tally is a local variable that starts as a number and is only added to or
// taken from. A sum that has one in it cannot lengthen a list or a string, and
// needs no guard. A product still does, since a tally can be squared.

// tallies finds them in a function that has not been rewritten yet. A name that a
// comprehension binds is left out, which errs on the safe side.
func tallies(def *syntax.DefStmt) map[string]bool {
	found := map[string]bool{}
	spoil := func(targets ...syntax.Expr) {
		for _, id := range variables(targets...) {
			found[id.Name] = false
		}
	}
	syntax.Walk(def, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.AssignStmt:
			id, plain := n.LHS.(*syntax.Ident)
			switch {
			case plain && (n.Op == syntax.PLUS_EQ || n.Op == syntax.MINUS_EQ):
			case plain && n.Op == syntax.EQ && isNumeral(n.RHS):
				if _, seen := found[id.Name]; !seen {
					found[id.Name] = true
				}
			default:
				spoil(n.LHS)
			}
		case *syntax.ForStmt:
			spoil(n.Vars)
		case *syntax.ForClause:
			spoil(n.Vars)
		case *syntax.DefStmt:
			if spoil(n.Name); n != def {
				return false
			}
			spoil(n.Params...)
		}
		return true
	})
	return found
}

func (r *rewriter) isTally(e syntax.Expr) bool {
	id, ok := e.(*syntax.Ident)
	return ok && r.tallies[id.Name]
}

func isNumeral(e syntax.Expr) bool {
	c, called := e.(*syntax.CallExpr)
	return called && givesNumber(c) || isLiteral(e, syntax.INT) || isLiteral(e, syntax.FLOAT)
}

func givesNumber(e *syntax.CallExpr) bool {
	return isName(e.Fn, "len", "abs", "int", "float", "round", "roll")
}
