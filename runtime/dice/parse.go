package dice

import "strconv"

// Parse reads dice notation. Its error is a [*SyntaxError].
func Parse(notation string) (*Expr, error) {
	p := parser{scanner{text: []rune(notation)}}
	if len(p.text) > longestNotation {
		p.fail(longestNotation, "the notation is longer than %d letters", longestNotation)
	}
	p.skipSpaces()
	root := p.sum()
	if !p.done() {
		p.stray()
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Expr{root, root.write(notationStyle)}, nil
}

type parser struct{ scanner }

func (p *parser) sum() *node {
	n := p.product()
	for {
		switch {
		case p.take("+"):
			n = &node{op: opAdd, left: n, right: p.product()}
		case p.take("-"):
			n = &node{op: opSubtract, left: n, right: p.product()}
		default:
			return n
		}
	}
}

func (p *parser) product() *node {
	n := p.term()
	for p.take("*") {
		n = &node{op: opMultiply, left: n, right: p.term()}
	}
	return n
}

func (p *parser) term() *node {
	start := p.at
	switch {
	case p.take("-"):
		return &node{op: opNegate, right: p.term()}
	case p.take("+"):
		return p.term()
	case p.take("("):
		n := p.sum()
		if p.take(")") {
			return n
		}
		if !p.done() {
			p.stray()
		}
		p.fail(start, "this bracket is never closed")
		return n
	}
	count, counted := p.number()
	if p.take("d") {
		if !counted {
			count = 1
		}
		return &node{op: opPool, pool: p.pool(start, count)}
	}
	if !counted {
		p.fail(start, "expected a number, or dice such as 2d6")
	}
	return &node{op: opNumber, number: int64(count)}
}

// stray explains what follows a complete expression.
func (p *parser) stray() {
	at := p.at
	switch letter := p.text[at]; letter {
	case '>', '<', '=':
		p.fail(at, "successes are counted only by >= or <= straight after the dice; to compare a total, write roll(%q) %s",
			p.between(0, at), p.comparison(at))
	case ')':
		p.fail(at, "this bracket was never opened")
	case '/':
		p.fail(at, "dice notation has no division: write roll(%q) // 2, which rounds down", p.between(0, at))
	default:
		p.fail(at, "unexpected %q; dice take kh, kl, dh, dl, ro, rr, !, >= and <=, and are joined by +, - and *", string(letter))
	}
}

// comparison returns the signs and digits at a place, spaced as a script would have them.
func (p *parser) comparison(at int) string {
	rest := scanner{text: p.text, at: at}
	sign := "=="
	for _, candidate := range []string{">=", "<=", ">", "<", "==", "="} {
		if rest.take(candidate) {
			if candidate != "=" {
				sign = candidate
			}
			break
		}
	}
	if n, ok := rest.number(); ok {
		return sign + " " + strconv.Itoa(n)
	}
	return sign + " ..."
}

func (p *parser) pool(start, count int) *pool {
	dice := &pool{count: count}
	dice.kind, dice.faces = p.die()
	for p.modifier(dice) {
	}
	at := p.at
	if sign := p.sign(""); sign != "" {
		dice.success = &test{sign, p.face(sign + "5")}
		if n := dice.success.number; p.err == nil && !dice.faces.has(n) {
			outcome := "no die can succeed"
			if dice.success.passes(dice.faces.low) {
				outcome = "no die can fail"
			}
			p.fail(at, "%s counts single dice, and %s, as a %s never shows %d; to compare the total, write roll(%q) %s %d",
				sign, outcome, dice.kind, n, p.between(start, at), sign, n)
		}
		if at := p.at; p.modifier(dice) {
			p.fail(at, "counting successes comes last: put this before the %s", sign)
		}
	}
	return dice
}

func (p *parser) die() (kind string, faces span) {
	at := p.at
	switch {
	case p.take("%"):
		return "d100", span{1, 100}
	case p.take("f"):
		return "dF", span{-1, 1}
	}
	sides, ok := p.number()
	if !ok {
		p.fail(at, "expected the number of sides, as in d6, d%% or dF")
	} else if sides < 1 || sides > mostSides {
		p.fail(at, "a die has from 1 to %d sides", mostSides)
	}
	return "d" + strconv.Itoa(sides), span{1, sides}
}

// modifier adds the next modifier to a pool, if one comes next.
func (p *parser) modifier(dice *pool) bool {
	at := p.at
	for i, spelling := range spellings {
		if p.take(spelling) {
			dice.modifiers = append(dice.modifiers, p.details(at, action(i), dice))
			return true
		}
	}
	switch {
	case p.take("r"):
		p.fail(at, "dice tools disagree on a bare r: write ro to reroll once, or rr to reroll until clear")
	case p.take("k"):
		p.fail(at, "write kh to keep the highest dice, or kl to keep the lowest")
	case p.take("d"):
		p.fail(at, "write dl to drop the lowest dice, or dh to drop the highest; to add other dice, put + before them")
	}
	return false
}

func (p *parser) details(at int, action action, dice *pool) modifier {
	m := modifier{action: action, count: 1}
	switch {
	case m.selects():
		if count, ok := p.number(); ok {
			m.count = count
		}
	case m.rerolls():
		word := spellings[action]
		m.when.sign = p.sign(word)
		m.when.number = p.face(word + "1 or " + word + "<=2")
		lowest, highest := m.when.passes(dice.faces.low), m.when.passes(dice.faces.high)
		if action == rerollAlways && lowest && highest {
			p.fail(at, "this rerolls every face of a %s, so it would never stop", dice.kind)
		} else if !lowest && !dice.faces.has(m.when.number) {
			p.fail(at, "a %s never shows %d, so nothing would be rerolled", dice.kind, m.when.number)
		}
	case dice.faces.size() == 1:
		p.fail(at, "a d1 would explode for ever")
	case p.take("!"):
		p.fail(at, "write a single !: each die that explodes adds another, which may explode too")
	}
	return m
}

// sign reads >= or <=, if one comes next, after the given modifier.
func (p *parser) sign(after string) string {
	at := p.at
	for _, bare := range []struct {
		sign, words string
		step        int
	}{{">", "or more", 1}, {"<", "or less", -1}} {
		if p.take(bare.sign + "=") {
			return bare.sign + "="
		}
		if p.take(bare.sign) {
			n, ok := p.number()
			if !ok {
				n = 4
			}
			p.fail(at, "dice tools disagree on a bare %[1]s: write %[2]s%[1]s=%[3]d for %[3]d %[5]s, or %[2]s%[1]s=%[4]d for %[4]d %[5]s",
				bare.sign, after, n, n+bare.step, bare.words)
		}
	}
	return ""
}

// face reads the number in a test, which is negative only for Fudge dice.
func (p *parser) face(example string) int {
	at, negative := p.at, p.take("-")
	n, ok := p.number()
	if !ok {
		p.fail(at, "expected a face, as in %s", example)
	}
	if negative {
		return -n
	}
	return n
}
