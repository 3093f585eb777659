package dialect

import (
	"go.starlark.net/syntax"
)

// Levels of precedence, from the loosest. The operators of arithmetic follow.
const (
	levelOr = iota + 1
	levelAnd
	levelNot
	levelCompare
)

var operators = map[string]struct {
	token syntax.Token
	level int
}{
	"or": {syntax.OR, levelOr}, "and": {syntax.AND, levelAnd},
	"==": {syntax.EQL, levelCompare}, "!=": {syntax.NEQ, levelCompare}, "is": {syntax.EQL, levelCompare},
	"<": {syntax.LT, levelCompare}, "<=": {syntax.LE, levelCompare}, ">": {syntax.GT, levelCompare}, ">=": {syntax.GE, levelCompare},
	"in": {syntax.IN, levelCompare}, "not": {syntax.NOT_IN, levelCompare},
	"|": {syntax.PIPE, 5}, "^": {syntax.CIRCUMFLEX, 6}, "&": {syntax.AMP, 7},
	"<<": {syntax.LTLT, 8}, ">>": {syntax.GTGT, 8}, "+": {syntax.PLUS, 9}, "-": {syntax.MINUS, 9},
	"*": {syntax.STAR, 10}, "/": {syntax.SLASH, 10}, "//": {syntax.SLASHSLASH, 10}, "%": {syntax.PERCENT, 10},
	"~": {token: syntax.TILDE}, "**": {token: syntax.STARSTAR},
}

// level is that of the binary operator that comes next, or 0.
func (p *parser) level() int {
	if p.peek().kind != tokenSymbol {
		return 0
	}
	return operators[p.peek().text].level
}

// expression reads one value, or several as a tuple.
func (p *parser) expression() syntax.Expr {
	x := p.test()
	if !p.at(",") {
		return x
	}
	items := []syntax.Expr{x}
	for p.at(",") {
		if comma := p.advance(); p.peek().kind == tokenNewline {
			p.fail(comma.pos, "delete this last comma, or put brackets round a tuple")
		}
		items = append(items, p.test())
	}
	return &syntax.TupleExpr{List: items}
}

func (p *parser) test() syntax.Expr {
	defer p.rise(p.deeper(3))
	if p.at("lambda") {
		return p.lambda(p.test)
	}
	x := p.operation(levelOr)
	if !p.at("if") {
		return x
	}
	choice := &syntax.CondExpr{True: x, If: p.advance().pos, Cond: p.operation(levelOr)}
	if !p.at("else", "=") && p.peek().kind != tokenBad {
		p.fail(choice.If, "this if needs an else, as in: a if condition else b")
	}
	choice.ElsePos, choice.False = p.expect("else"), p.test()
	return choice
}

// filter reads the condition of a comprehension, where a further if starts the next clause.
func (p *parser) filter() syntax.Expr {
	defer p.rise(p.deeper(3))
	if p.at("lambda") {
		return p.lambda(p.filter)
	}
	return p.operation(levelOr)
}

func (p *parser) lambda(body func() syntax.Expr) syntax.Expr {
	lambda := &syntax.LambdaExpr{Lambda: p.advance().pos, Params: p.parameters(":")}
	p.expect(":")
	lambda.Body = body()
	return lambda
}

// operation reads operands joined by operators of at least the given level.
func (p *parser) operation(least int) (x syntax.Expr) {
	defer p.rise(p.deeper(1))
	if least <= levelNot && p.at("not") {
		x = &syntax.UnaryExpr{OpPos: p.advance().pos, Op: syntax.NOT, X: p.operation(levelNot)}
	} else {
		x = p.factor()
	}
	for level := p.level(); level >= least; level = p.level() {
		if p.deeper(1); level == levelCompare {
			x = p.comparison(x)
			continue
		}
		t := p.advance()
		if t.is("+", "-") && p.at(t.text) && p.ahead(1).kind == tokenNewline {
			p.fail(t.pos, "there is no %s%[1]s: write %[1]s= 1", t.text)
		}
		x = binary(x, t.pos, operators[t.text].token, p.operation(level+1))
	}
	return x
}

// comparison reads the rest of a chain such as 1 < x <= 3, in which each operand is worked out once.
func (p *parser) comparison(x syntax.Expr) syntax.Expr {
	p.deeper(3)
	t := p.advance()
	op := operators[t.text].token
	if t.is("not") {
		t.pos = p.expect("in")
	} else if t.is("is") && p.accept("not") {
		op = syntax.NEQ
	}
	y := p.operation(levelCompare + 1)
	if t.is("is") && !isName(y, "None", "True", "False") {
		p.fail(t.pos, "is works only with None, True and False: write %s, by which a record equals only itself", op)
	}
	switch {
	case p.level() != levelCompare:
		return binary(x, t.pos, op, y)
	case isAtom(y):
		return binary(binary(x, t.pos, op, y), t.pos, syntax.AND, p.comparison(again(y)))
	}
	left, middle := ident("<left>", t.pos), ident("<middle>", t.pos)
	chain := &syntax.LambdaExpr{Lambda: syntax.Start(x), Params: []syntax.Expr{left, middle}}
	chain.Body = binary(binary(again(left), t.pos, op, again(middle)), t.pos, syntax.AND, p.comparison(again(middle)))
	return &syntax.CallExpr{Fn: chain, Lparen: t.pos, Args: []syntax.Expr{x, y}, Rparen: t.pos}
}

func (p *parser) factor() syntax.Expr {
	defer p.rise(p.deeper(1))
	if p.at("-", "+", "~") {
		t := p.advance()
		return &syntax.UnaryExpr{OpPos: t.pos, Op: operators[t.text].token, X: p.factor()}
	}
	x := p.suffixed()
	if p.at("**") {
		return operate(x, p.advance().pos, syntax.STARSTAR, p.factor())
	}
	return x
}

func (p *parser) suffixed() syntax.Expr {
	defer p.rise(p.depth)
	x := p.primary()
	for p.at(".", "[", "(") {
		p.deeper(1)
		switch t := p.advance(); t.text {
		case ".":
			x = &syntax.DotExpr{X: x, Dot: t.pos, Name: p.name()}
		case "[":
			x = p.subscript(x, t.pos)
		default:
			x = p.arguments(x, t.pos)
		}
	}
	return x
}

func (p *parser) subscript(x syntax.Expr, open syntax.Position) syntax.Expr {
	slice := &syntax.SliceExpr{X: x, Lbrack: open}
	if !p.at(":") {
		if slice.Lo = p.expression(); !p.at(":") {
			return &syntax.IndexExpr{X: x, Lbrack: open, Y: slice.Lo, Rbrack: p.expect("]")}
		}
	}
	if p.advance(); !p.at(":", "]") {
		slice.Hi = p.test()
	}
	if p.accept(":") && !p.at("]") {
		slice.Step = p.test()
	}
	if slice.Rbrack = p.expect("]"); p.at("=") {
		p.fail(open, "a slice cannot be assigned to: build a new list, as in items = items[:i] + new + items[j:]")
	}
	return slice
}

// separator reads the comma after an item, unless the closing bracket comes.
func (p *parser) separator(closing string) {
	if !p.accept(",") && !p.at(closing) {
		p.unexpected("a comma or " + closing)
	}
}

func (p *parser) arguments(fn syntax.Expr, open syntax.Position) syntax.Expr {
	c := &syntax.CallExpr{Fn: fn, Lparen: open}
	for ; !p.at(")"); p.separator(")") {
		var arg syntax.Expr
		if t := p.peek(); t.is("*", "**") {
			arg = &syntax.UnaryExpr{OpPos: p.advance().pos, Op: operators[t.text].token, X: p.test()}
		} else if p.ahead(1).is("=") {
			arg = binary(p.name(), p.advance().pos, syntax.EQ, p.test())
		} else if arg = p.test(); p.at("for") {
			arg = p.generator(open, arg)
		}
		c.Args = append(c.Args, arg)
	}
	c.Rparen = p.advance().pos
	stopEarly(c)
	return c
}

func (p *parser) primary() syntax.Expr {
	switch t := p.peek(); {
	case t.kind == tokenName:
		return p.name()
	case t.kind == tokenLiteral:
		return p.advance().literal
	case t.kind == tokenFormatStart:
		return p.format()
	case t.is("("):
		return p.parenthesized()
	case t.is("["):
		return p.list()
	case t.is("{"):
		return p.braces()
	case t.is("*"):
		p.fail(t.pos, "* unpacks only in a call: join lists with +, and split one with items[0] and items[1:]")
	case t.is("**"):
		p.fail(t.pos, "** unpacks only in a call: join dicts with |")
	case t.is("await", "yield"):
		p.fail(t.pos, "%s", missingStatements[t.text])
	case t.is("class", "from", "global", "with", "as", "load", "pass"):
		p.name()
	}
	p.unexpected("a value")
	return nil
}

// items reads the rest of a list whose first item is read, up to its closing bracket.
func (p *parser) items(first syntax.Expr, closing string, item func() syntax.Expr) []syntax.Expr {
	items := []syntax.Expr{first}
	for p.separator(closing); !p.at(closing); p.separator(closing) {
		items = append(items, item())
	}
	return items
}

func (p *parser) parenthesized() syntax.Expr {
	open := p.advance().pos
	if p.at(")") {
		return &syntax.TupleExpr{Lparen: open, Rparen: p.advance().pos}
	}
	x := p.test()
	if p.at("for") {
		x = p.generator(open, x)
	} else if p.at(",") {
		x = &syntax.TupleExpr{List: p.items(x, ")", p.test)}
	} else if t := p.peek(); t.kind == tokenLiteral || t.kind == tokenFormatStart {
		p.fail(t.pos, "something is missing before this: a comma, or a + to join strings")
	}
	return &syntax.ParenExpr{Lparen: open, X: x, Rparen: p.expect(")")}
}

func (p *parser) list() syntax.Expr {
	list := &syntax.ListExpr{Lbrack: p.advance().pos}
	if !p.at("]") {
		first := p.test()
		if p.at("for") {
			c := p.comprehension(list.Lbrack, first)
			p.expect("]")
			return c
		}
		list.List = p.items(first, "]", p.test)
	}
	list.Rbrack = p.advance().pos
	return list
}

// braces reads a dict or a set.
func (p *parser) braces() syntax.Expr {
	open := p.advance().pos
	if p.at("}") {
		return &syntax.DictExpr{Lbrace: open, Rbrace: p.advance().pos}
	}
	entry := func(key syntax.Expr) syntax.Expr {
		if p.at("=") {
			p.fail(p.peek().pos, `a dict is written {"key": value}; for named fields write record(key = value)`)
		}
		return &syntax.DictEntry{Key: key, Colon: p.expect(":"), Value: p.test()}
	}
	first := p.test()
	isDict := p.at(":", "=")
	if isDict {
		first = entry(first)
	}
	var x syntax.Expr
	switch {
	case p.at("for"):
		c := p.comprehension(open, first)
		c.Curly, x = isDict, c
	case isDict:
		x = &syntax.DictExpr{Lbrace: open, List: p.items(first, "}", func() syntax.Expr { return entry(p.test()) }), Rbrace: p.ahead(0).pos}
	default:
		x = &syntax.ListExpr{Lbrack: open, List: p.items(first, "}", p.test), Rbrack: p.ahead(0).pos}
	}
	if p.expect("}"); isDict {
		return x
	}
	return call(helpSet, open, x)
}

// comprehension reads clauses, and leaves the closing bracket.
func (p *parser) comprehension(open syntax.Position, body syntax.Expr) *syntax.Comprehension {
	defer p.rise(p.depth)
	c := &syntax.Comprehension{Lbrack: open, Body: body}
	for p.at("for", "if") {
		p.deeper(1)
		if t := p.advance(); t.is("if") {
			c.Clauses = append(c.Clauses, &syntax.IfClause{If: t.pos, Cond: p.filter()})
		} else {
			c.Clauses = append(c.Clauses, &syntax.ForClause{For: t.pos, Vars: p.loopVariables(), In: p.expect("in"), X: p.operation(levelOr)})
		}
	}
	c.Rbrack = p.peek().pos
	return c
}

func (p *parser) loopVariables() syntax.Expr {
	vars := []syntax.Expr{p.suffixed()}
	for p.accept(",") {
		vars = append(vars, p.suffixed())
	}
	if len(vars) == 1 {
		return vars[0]
	}
	return &syntax.TupleExpr{List: vars}
}

// format reads an f-string, or the spec of one of its fields.
func (p *parser) format() syntax.Expr {
	pieces := &syntax.ListExpr{Lbrack: p.advance().pos}
	for p.peek().kind != tokenFormatEnd {
		if p.peek().kind == tokenLiteral {
			pieces.List = append(pieces.List, p.advance().literal)
		} else {
			pieces.List = append(pieces.List, p.field()...)
		}
	}
	pieces.Rbrack = p.advance().pos
	return call(helpJoin, pieces.Lbrack, pieces)
}

func (p *parser) field() (pieces []syntax.Expr) {
	open := p.expect("{")
	x, quote := p.expression(), false
	if p.at("=") && p.peek().literal != nil {
		pieces = append(pieces, p.advance().literal)
		quote = p.at("}")
	}
	if quote || p.accept("!r") {
		x = call(helpRepr, open, x)
	} else if p.accept("!s") {
		x = call(helpStr, open, x)
	}
	if p.peek().kind == tokenFormatStart {
		x = call(helpFormat, open, x, p.format())
	}
	p.expect("}")
	return append(pieces, x)
}
