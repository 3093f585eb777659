package dialect

import (
	"cmp"
	"slices"

	"go.starlark.net/syntax"
)

// A rewriter routes through helpers what Starlark lacks or does not bound: some
// methods, the operators + * and %, and closures. Arithmetic is hot, so it is
// left alone where the text shows numbers, and else tests for them without a call.
type rewriter struct {
	scopes   int             // the enclosing functions and comprehensions
	counters map[string]bool // the variables of the enclosing loops over a range
	tallies  map[string]bool // the function's variables that only ever hold numbers
	captured []string        // the names that the functions nested in this one use

	assigning syntax.Position // the start of the assignment that is being rewritten, if any
	nexts     *[]nextCall     // of the whole file
}

// A shape is what the text shows of a value.
type shape uint8

const (
	shapeUnknown shape = iota
	shapeNumber
	shapeWritten // a string, list or tuple whose length is written out
)

func (r *rewriter) block(stmts []syntax.Stmt) (rewritten []syntax.Stmt) {
	for _, stmt := range stmts {
		rewritten = append(rewritten, stmt)
		switch stmt := stmt.(type) {
		case *syntax.ExprStmt:
			r.expr(&stmt.X)
		case *syntax.ReturnStmt:
			r.expr(&stmt.Result)
		case *syntax.AssignStmt:
			r.assignment(stmt)
			rewritten = append(rewritten, r.mirrors(stmt.LHS)...)
		case *syntax.IfStmt:
			r.expr(&stmt.Cond)
			stmt.True, stmt.False = r.block(stmt.True), r.block(stmt.False)
		case *syntax.WhileStmt:
			r.expr(&stmt.Cond)
			stmt.Body = r.block(stmt.Body)
		case *syntax.ForStmt:
			r.loop(stmt.Vars, &stmt.X)
			stmt.Body = slices.Insert(r.block(stmt.Body), 0, r.mirrors(stmt.Vars)...)
			r.forget(stmt.Vars)
		case *syntax.DefStmt:
			r.def(stmt)
			if r.scopes > 0 {
				rewritten = append(rewritten, assign(ident(stmt.Name.Name, stmt.Def), index(helpClosure, stmt.Def, again(stmt.Name))))
			}
			rewritten = append(rewritten, r.mirrors(stmt.Name)...)
		}
	}
	return rewritten
}

func (r *rewriter) def(stmt *syntax.DefStmt) {
	r.each(stmt.Params)
	inner, first := r.function(stmt), 0
	inner.tallies = tallies(stmt)
	if isDocstring(stmt.Body[0]) {
		first = 1
	}
	stmt.Body = slices.Insert(inner.block(stmt.Body), first, inner.mirrors(stmt.Params...)...)
}

// function returns the rewriter for the body of a def or a lambda.
func (r *rewriter) function(fn syntax.Node) *rewriter {
	return &rewriter{scopes: r.scopes + 1, counters: map[string]bool{}, captured: namesInClosures(fn), nexts: r.nexts}
}

func (r *rewriter) loop(vars syntax.Expr, items *syntax.Expr) {
	r.expr(items)
	r.target(vars)
	if c, ok := (*items).(*syntax.CallExpr); ok && isName(c.Fn, "range") {
		if counter, ok := vars.(*syntax.Ident); ok {
			r.counters[counter.Name] = true
		}
	}
}

func (r *rewriter) forget(variable syntax.Expr) {
	if id, ok := variable.(*syntax.Ident); ok {
		delete(r.counters, id.Name)
	}
}

func (r *rewriter) assignment(stmt *syntax.AssignStmt) {
	r.assigning = syntax.Start(stmt)
	defer func() { r.assigning = syntax.Position{} }()
	r.target(stmt.LHS)
	switch right := r.expr(&stmt.RHS); {
	case stmt.Op == syntax.PLUS_EQ && right == shapeUnknown && !r.isTally(stmt.LHS) && !r.isTally(stmt.RHS):
		stmt.RHS = addend(stmt.RHS, stmt.OpPos)
	case stmt.Op == syntax.STAR_EQ:
		if c, ok := stmt.RHS.(*syntax.CallExpr); !ok || !isName(c.Fn, updateHelper(syntax.STARSTAR)) {
			update(stmt, syntax.STAR)
		}
	case stmt.Op == syntax.PERCENT_EQ && right != shapeNumber:
		update(stmt, syntax.PERCENT)
	}
}

// update makes x op= y use the helper for op. A field or an item must be
// found only once, so there the helper rides on the right operand of a *=.
func update(stmt *syntax.AssignStmt, op syntax.Token) {
	if isAtom(stmt.LHS) {
		stmt.Op, stmt.RHS = syntax.EQ, operate(again(stmt.LHS), stmt.OpPos, op, stmt.RHS)
	} else {
		stmt.Op, stmt.RHS = syntax.STAR_EQ, call(updateHelper(op), stmt.OpPos, stmt.RHS)
	}
}

func operate(x syntax.Expr, pos syntax.Position, op syntax.Token, y syntax.Expr) syntax.Expr {
	c := call(operatorHelper(op), pos, x, y)
	c.Fn.(*syntax.Ident).NamePos = syntax.Start(x)
	return c
}

func (r *rewriter) target(e syntax.Expr) {
	var parts []syntax.Expr
	switch e := unparen(e).(type) {
	case *syntax.Ident:
		r.forget(e)
	case *syntax.DotExpr:
		r.expr(&e.X)
	case *syntax.IndexExpr:
		r.exprs(&e.X, &e.Y)
	case *syntax.TupleExpr:
		parts = e.List
	case *syntax.ListExpr:
		parts = e.List
	}
	for _, part := range parts {
		r.target(part)
	}
}

func (r *rewriter) each(list []syntax.Expr) {
	for i := range list {
		r.expr(&list[i])
	}
}

func (r *rewriter) exprs(places ...*syntax.Expr) {
	for _, place := range places {
		r.expr(place)
	}
}

// expr rewrites the expression at a place, which may hold nil.
func (r *rewriter) expr(place *syntax.Expr) shape {
	switch e := (*place).(type) {
	case *syntax.Ident:
		if e.Name == helpNext {
			*r.nexts = append(*r.nexts, nextCall{e, cmp.Or(r.assigning, e.NamePos)})
		} else if r.counters[e.Name] {
			return shapeNumber
		}
	case *syntax.Literal:
		if e.Token == syntax.INT || e.Token == syntax.FLOAT {
			return shapeNumber
		}
		return shapeWritten
	case *syntax.ParenExpr:
		return r.expr(&e.X)
	case *syntax.UnaryExpr:
		r.expr(&e.X)
		return shapeNumber
	case *syntax.BinaryExpr:
		return r.binary(place, e)
	case *syntax.CallExpr:
		return r.call(place, e)
	case *syntax.ListExpr:
		r.each(e.List)
		return shapeWritten
	case *syntax.TupleExpr:
		r.each(e.List)
		return shapeWritten
	case *syntax.DictExpr:
		r.each(e.List)
	case *syntax.DictEntry:
		r.exprs(&e.Key, &e.Value)
	case *syntax.CondExpr:
		if r.expr(&e.Cond); r.expr(&e.True)&r.expr(&e.False) == shapeNumber {
			return shapeNumber
		}
	case *syntax.IndexExpr:
		r.exprs(&e.X, &e.Y)
	case *syntax.SliceExpr:
		r.exprs(&e.X, &e.Lo, &e.Hi, &e.Step)
	case *syntax.DotExpr:
		if r.expr(&e.X); methods[e.Name.Name] != nil {
			e.X = index(helpMethods, e.Dot, e.X)
		}
	case *syntax.Comprehension:
		r.comprehension(e)
	case *syntax.LambdaExpr:
		if r.lambda(e); r.scopes > 0 {
			*place = index(helpClosure, e.Lambda, e)
		}
	}
	return shapeUnknown
}

func (r *rewriter) lambda(e *syntax.LambdaExpr) {
	r.each(e.Params)
	inner := r.function(e)
	inner.expr(&e.Body)
	inner.mirrorParameters(e)
}

func (r *rewriter) comprehension(e *syntax.Comprehension) {
	r.scopes++
	for _, clause := range e.Clauses {
		switch clause := clause.(type) {
		case *syntax.ForClause:
			r.loop(clause.Vars, &clause.X)
			defer r.forget(clause.Vars)
			for _, id := range variables(clause.Vars) {
				id.NamePos = syntax.Position{} // see [Locals]
			}
		case *syntax.IfClause:
			r.expr(&clause.Cond)
		}
	}
	r.expr(&e.Body)
	r.scopes--
}

func (r *rewriter) call(place *syntax.Expr, e *syntax.CallExpr) shape {
	if isName(e.Fn, helpList) {
		*place = e.Args[0]
		return r.expr(place)
	}
	// A lambda that is used at once is never frozen, and so needs no guard.
	if lambda, ok := e.Fn.(*syntax.LambdaExpr); ok {
		r.lambda(lambda)
	} else {
		r.expr(&e.Fn)
	}
	for i, arg := range e.Args {
		_, given := keyword(arg)
		if lambda, ok := given.(*syntax.LambdaExpr); ok && isName(e.Fn, "min", "max", "sorted") {
			r.lambda(lambda)
		} else {
			r.expr(&e.Args[i])
		}
	}
	if givesNumber(e) {
		return shapeNumber
	}
	return shapeUnknown
}

func (r *rewriter) binary(place *syntax.Expr, e *syntax.BinaryExpr) shape {
	x, y := r.expr(&e.X), r.expr(&e.Y)
	switch e.Op {
	case syntax.MINUS, syntax.SLASH, syntax.SLASHSLASH, syntax.GTGT, syntax.LTLT:
		return shapeNumber
	case syntax.PLUS:
		switch {
		case x == shapeNumber || y == shapeNumber:
			return shapeNumber
		case x == shapeWritten || y == shapeWritten || r.isTally(e.X) || r.isTally(e.Y):
		case isAtom(e.X) && !isAtom(e.Y):
			e.X = addend(e.X, e.OpPos)
		default:
			e.Y = addend(e.Y, e.OpPos)
		}
	case syntax.STAR:
		switch {
		case x == shapeNumber && y == shapeNumber && (isAtom(e.X) || isAtom(e.Y)):
			return shapeNumber
		case x == shapeNumber && isAtom(e.X):
			*place = unlessNumber(e.Y, e)
		case y == shapeNumber && isAtom(e.Y):
			*place = unlessNumber(e.X, e)
		default:
			*place = operate(e.X, e.OpPos, e.Op, e.Y)
		}
	case syntax.PERCENT:
		if x == shapeNumber || x == shapeUnknown && y == shapeNumber && isAtom(e.Y) {
			return x
		}
		*place = unlessNumber(e.X, e)
	}
	return shapeUnknown
}

// unlessNumber sends an operation to its helper, except when the operand proves to be a number.
func unlessNumber(operand syntax.Expr, e *syntax.BinaryExpr) syntax.Expr {
	if _, named := operand.(*syntax.Ident); !named || !isAtom(e.X) || !isAtom(e.Y) {
		return operate(e.X, e.OpPos, e.Op, e.Y)
	}
	return ifNumber(operand, e.OpPos, e, operate(again(e.X), e.OpPos, e.Op, again(e.Y)))
}

// addend checks one side of a sum, which is enough: a value doubles only if both are large.
func addend(e syntax.Expr, pos syntax.Position) syntax.Expr {
	if !isAtom(e) {
		return call(helpAddend, pos, e)
	}
	return ifNumber(e, pos, e, call(helpAddend, pos, again(e)))
}

func ifNumber(atom syntax.Expr, pos syntax.Position, then, otherwise syntax.Expr) syntax.Expr {
	return &syntax.CondExpr{If: pos, Cond: index(helpIsNumber, pos, again(atom)), True: then, ElsePos: pos, False: otherwise}
}
