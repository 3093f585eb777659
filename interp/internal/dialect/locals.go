package dialect

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Starlark's view of a running call has two flaws, and the rewriter makes up for both.
//
// It lists the variables of comprehensions with the function's own, long after
// they are out of scope. The rewriter takes their positions away, to mark them.
//
// It keeps a variable that a nested function uses in a cell, which Go cannot
// open. The rewriter copies each new value to a hidden variable, its mirror. That
// is exact, as a nested function cannot assign to the variable.

// A Local is a variable that has a value.
type Local struct {
	Name  string
	Value starlark.Value
}

// Locals returns the variables of a running call, less those of its comprehensions.
func Locals(frame starlark.DebugFrame) (locals []Local) {
	for i := range frame.NumLocals() {
		binding, v := frame.Local(i)
		if !binding.Pos.IsValid() || Hidden(binding.Name) {
			continue
		}
		if v != nil && v.Type() == "cell" {
			v = localNamed(frame, mirrorName(binding.Name))
		}
		if v != nil {
			locals = append(locals, Local{binding.Name, v})
		}
	}
	return locals
}

func localNamed(frame starlark.DebugFrame, name string) starlark.Value {
	for i := range frame.NumLocals() {
		if binding, v := frame.Local(i); binding.Name == name {
			return v
		}
	}
	return nil
}

func mirrorName(variable string) string { return "<mirror " + variable + ">" }

// namesInClosures lists the names within the functions that are nested in one.
func namesInClosures(function syntax.Node) (names []string) {
	syntax.Walk(function, func(n syntax.Node) bool {
		switch n.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			if n != function {
				syntax.Walk(n, func(n syntax.Node) bool {
					if id, ok := n.(*syntax.Ident); ok && !Hidden(id.Name) {
						names = append(names, id.Name)
					}
					return true
				})
				return false
			}
		}
		return true
	})
	return names
}

// mirrors returns an assignment to the mirror of each variable that the targets bind, if it needs one.
func (r *rewriter) mirrors(targets ...syntax.Expr) (stmts []syntax.Stmt) {
	if r.captured == nil {
		return nil
	}
	for _, id := range variables(targets...) {
		if slices.Contains(r.captured, id.Name) {
			stmts = append(stmts, assign(ident(mirrorName(id.Name), id.NamePos), again(id)))
		}
	}
	return stmts
}

// mirrorParameters does the same for a lambda, which has no statements: its body becomes
//
//	[body for <mirror x> in (x,)][0]
func (r *rewriter) mirrorParameters(e *syntax.LambdaExpr) {
	for _, stmt := range r.mirrors(e.Params...) {
		mirror, pos := stmt.(*syntax.AssignStmt), e.Lambda
		clause := &syntax.ForClause{For: pos, Vars: mirror.LHS, In: pos, X: &syntax.TupleExpr{List: []syntax.Expr{mirror.RHS}}}
		list := &syntax.Comprehension{Lbrack: pos, Body: e.Body, Clauses: []syntax.Node{clause}, Rbrack: pos}
		e.Body = &syntax.IndexExpr{X: list, Lbrack: pos, Y: intAt(pos, 0), Rbrack: pos}
	}
}
