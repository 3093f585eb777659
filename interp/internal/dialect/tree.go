package dialect

import (
	"slices"

	"go.starlark.net/syntax"
)

func ident(name string, pos syntax.Position) *syntax.Ident {
	return &syntax.Ident{NamePos: pos, Name: name}
}

func stringAt(pos syntax.Position, s string) *syntax.Literal {
	return &syntax.Literal{Token: syntax.STRING, TokenPos: pos, Value: s}
}

func intAt(pos syntax.Position, n int64) *syntax.Literal {
	return &syntax.Literal{Token: syntax.INT, TokenPos: pos, Value: n}
}

func assign(name *syntax.Ident, value syntax.Expr) syntax.Stmt {
	return &syntax.AssignStmt{LHS: name, OpPos: name.NamePos, Op: syntax.EQ, RHS: value}
}

func call(name string, pos syntax.Position, args ...syntax.Expr) *syntax.CallExpr {
	return &syntax.CallExpr{Fn: ident(name, pos), Lparen: pos, Args: args, Rparen: pos}
}

func index(name string, pos syntax.Position, key syntax.Expr) syntax.Expr {
	return &syntax.IndexExpr{X: ident(name, pos), Lbrack: pos, Y: key, Rbrack: pos}
}

func binary(x syntax.Expr, pos syntax.Position, op syntax.Token, y syntax.Expr) syntax.Expr {
	return &syntax.BinaryExpr{X: x, OpPos: pos, Op: op, Y: y}
}

func unparen(e syntax.Expr) syntax.Expr {
	if paren, ok := e.(*syntax.ParenExpr); ok {
		return unparen(paren.X)
	}
	return e
}

func isName(e syntax.Expr, names ...string) bool {
	id, ok := e.(*syntax.Ident)
	return ok && slices.Contains(names, id.Name)
}

func isLiteral(e syntax.Expr, kind syntax.Token) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && literal.Token == kind
}

// isAtom reports whether e can be worked out twice with no cost or effect.
func isAtom(e syntax.Expr) bool {
	switch e.(type) {
	case *syntax.Ident, *syntax.Literal:
		return true
	}
	return false
}

// again returns an atom for use at a second place in the tree.
func again(atom syntax.Expr) syntax.Expr {
	if id, ok := atom.(*syntax.Ident); ok {
		return ident(id.Name, id.NamePos)
	}
	return atom
}

// keyword returns the name and value of an argument or parameter such as key = f.
func keyword(arg syntax.Expr) (*syntax.Ident, syntax.Expr) {
	if pair, ok := arg.(*syntax.BinaryExpr); ok && pair.Op == syntax.EQ {
		return pair.X.(*syntax.Ident), pair.Y
	}
	return nil, nil
}

// variables lists the names that parameters, or the targets of an assignment, bind.
func variables(targets ...syntax.Expr) (names []*syntax.Ident) {
	for _, target := range targets {
		switch e := unparen(target).(type) {
		case *syntax.Ident:
			names = append(names, e)
		case *syntax.TupleExpr:
			names = append(names, variables(e.List...)...)
		case *syntax.ListExpr:
			names = append(names, variables(e.List...)...)
		case *syntax.BinaryExpr: // name = default
			names = append(names, variables(e.X)...)
		case *syntax.UnaryExpr: // *name
			names = append(names, variables(e.X)...)
		}
	}
	return names
}
