package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Reading says in plain words how the notation was read.
func (e *Expr) Reading() string {
	if e.root.op == opPool {
		return e.root.pool.words()
	}
	return e.root.write(wordStyle)
}

// A style is one way to write an expression out.
type style struct {
	signs map[operator]string
	pool  func(*pool) string
}

var (
	notationStyle = style{
		map[operator]string{opNegate: "-", opAdd: "+", opSubtract: "-", opMultiply: "*"},
		(*pool).notation,
	}
	wordStyle = style{
		map[operator]string{opNegate: "minus ", opAdd: " plus ", opSubtract: " minus ", opMultiply: " times "},
		func(p *pool) string { return "(" + p.words() + ")" },
	}
)

func (n *node) write(s style) string {
	switch n.op {
	case opNumber:
		return strconv.FormatInt(n.number, 10)
	case opPool:
		return s.pool(n.pool)
	case opNegate:
		return s.signs[n.op] + n.right.operand(s, n.binding())
	}
	return n.left.operand(s, n.binding()) + s.signs[n.op] + n.right.operand(s, n.binding()+1)
}

// operand writes n, in brackets unless it binds at least this tightly.
func (n *node) operand(s style, binding int) string {
	if n.binding() < binding {
		return "(" + n.write(s) + ")"
	}
	return n.write(s)
}

func (n *node) binding() int {
	switch n.op {
	case opAdd, opSubtract:
		return 1
	case opMultiply:
		return 2
	}
	return 3
}

func (p *pool) notation() string {
	var b strings.Builder
	if p.count != 1 {
		b.WriteString(strconv.Itoa(p.count))
	}
	b.WriteString(p.kind)
	for i, m := range p.modifiers {
		if i > 0 && m.action == explode && p.modifiers[i-1].action == explode { // or the two would read as !!
			b.WriteString(strconv.Itoa(p.faces.high))
		}
		b.WriteString(spellings[m.action])
		if m.selects() {
			b.WriteString(strconv.Itoa(m.count))
		} else if m.rerolls() {
			b.WriteString(m.when.notation())
		}
	}
	if p.success != nil {
		b.WriteString(p.success.notation())
	}
	return b.String()
}

func (t test) notation() string { return t.sign + strconv.Itoa(t.number) }

func (t test) words() string {
	return strconv.Itoa(t.number) + map[string]string{">=": " or more", "<=": " or less"}[t.sign]
}

func (p *pool) words() string {
	noun := "dice"
	if p.count == 1 {
		noun = "die"
	}
	steps := []string{fmt.Sprintf("roll %d %s numbered %d to %d", p.count, noun, p.faces.low, p.faces.high)}
	several := p.count > 1
	for _, m := range p.modifiers {
		steps = append(steps, m.words(p))
		several = several || m.action == explode
		if m.count == 1 && (m.action == keepHighest || m.action == keepLowest) {
			several = false
		}
	}
	if p.success != nil {
		steps = append(steps, "count those that show "+p.success.words())
	} else if several {
		steps = append(steps, "add them up")
	}
	return strings.Join(steps, ", then ")
}

func (m modifier) words(p *pool) string {
	switch m.action {
	case rerollOnce:
		return "reroll once any that shows " + m.when.words()
	case rerollAlways:
		return "reroll any that shows " + m.when.words() + " until none does"
	case compound:
		return fmt.Sprintf("roll every %d again and add that to the same die, for as long as it shows %[1]d", p.faces.high)
	case explode:
		return fmt.Sprintf("roll another die for every %d, new ones included", p.faces.high)
	}
	words := [...]string{"keep the highest", "keep the lowest", "drop the highest", "drop the lowest"}[m.action]
	if m.count != 1 {
		words += " " + strconv.Itoa(m.count)
	}
	return words
}
