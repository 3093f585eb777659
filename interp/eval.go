package interp

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/dialect"
	"playlark/interp/internal/history"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// Eval returns the value of a Starlark expression, written out. It works on a
// copy, so it changes nothing. It sees the game's own names, the waiting rules'
// variables, g, asked, waiting, prompt, options, phase, log, said, over, winners and scores.
func (m *Match) Eval(expr string) (string, error) {
	v, err := m.eval(expr, whole)
	if err != nil {
		return "", err
	}
	return value.Show(v), nil
}

// Fields lists what may follow an expression and a dot.
func (m *Match) Fields(expr string) []string {
	v, _ := m.eval(expr, whole)
	if fielded, ok := v.(starlark.HasAttrs); ok {
		return fielded.AttrNames()
	}
	return nil
}

// Expect returns an error unless an expression is true. For a comparison, the
// error gives both sides.
func (m *Match) Expect(expr string) error {
	v, err := m.eval(expr, whole)
	if err != nil || v.Truth() {
		return err
	}
	return fmt.Errorf("%s is false%s", expr, m.whyFalse(expr, whole))
}

// A part picks out a part of an expression. Compiling spoils a syntax tree, so
// each evaluation parses the text again and then picks.
type part func(syntax.Expr) syntax.Expr

func whole(e syntax.Expr) syntax.Expr { return e }

func (p part) binary(e syntax.Expr) *syntax.BinaryExpr {
	for e = p(e); ; {
		paren, ok := e.(*syntax.ParenExpr)
		if !ok {
			binary, _ := e.(*syntax.BinaryExpr)
			return binary
		}
		e = paren.X
	}
}

func (m *Match) whyFalse(expr string, failed part) string {
	parsed, _ := dialect.ParseExpr(rules.Typed, expr) // it has parsed once already
	left := func(e syntax.Expr) syntax.Expr { return failed.binary(e).X }
	right := func(e syntax.Expr) syntax.Expr { return failed.binary(e).Y }
	shown := func(p part) string {
		v, err := m.eval(expr, p)
		if err != nil {
			return "?"
		}
		return value.Show(v)
	}
	op := syntax.ILLEGAL
	if binary := failed.binary(parsed); binary != nil {
		op = binary.Op
	}
	switch op {
	case syntax.AND:
		if v, err := m.eval(expr, left); err == nil && v.Truth() {
			return m.whyFalse(expr, right)
		}
		return m.whyFalse(expr, left)
	case syntax.EQL:
		return "\n  expected: " + shown(right) + "\n  actual:   " + shown(left)
	case syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.IN, syntax.NOT_IN:
		return "\n  expected: " + op.String() + " " + shown(right) + "\n  actual:   " + shown(left)
	}
	return "\n  expected: True\n  actual:   " + shown(failed)
}

// evalKey sets the luck of a typed expression apart from the game's.
const evalKey = 0x6576616c

func (m *Match) eval(expr string, p part) (v starlark.Value, err error) {
	r := m.replayer
	err = r.Run(func() error {
		parsed, err := dialect.ParseExpr(rules.Typed, expr)
		if err != nil {
			return err
		}
		scope := m.scope(expr)
		evaluate, err := r.Compile(p(parsed), scope)
		if err != nil {
			return err
		}
		luck := chance.NewRand(chance.Derive(m.Seed()^evalKey, uint64(m.at.Head.Depth)))
		defer r.StepAside("an expression that changes nothing", &luck)()
		v, err = evaluate(scope)
		return err
	})
	return v, err
}

// scope returns the names that an expression sees, holding copies.
func (m *Match) scope(expr string) starlark.StringDict {
	copier := value.NewCopier(m.game.rules.Constants)
	scope := m.replayer.Scope(copier.Copy(m.at.G))
	for _, local := range locals(m.at) {
		// A nested function would change the real variables that it captured.
		if _, function := local.Value.(starlark.Callable); !function && !scope.Has(local.Step) && !starlark.Universe.Has(local.Step) && strings.Contains(expr, local.Step) {
			scope[local.Step] = copier.Copy(local.Value)
		}
	}
	scope["phase"], scope["said"] = starlark.String(m.Phase()), said(m.at.Head.Since(m.at.Head.Depth))
	if strings.Contains(expr, "log") { // it is as long as the match
		scope["log"] = said(m.at.Head.Since(0))
	}
	m.addQuestion(scope)
	m.addResult(scope)
	return scope
}

func said(nodes []*history.Node) *starlark.List {
	var texts []string
	for _, n := range nodes {
		for _, line := range n.Lines {
			if line.Kind == builtin.Said {
				texts = append(texts, line.Text)
			}
		}
	}
	return value.Strings(texts)
}

func (m *Match) addQuestion(scope starlark.StringDict) {
	scope["asked"], scope["prompt"], scope["options"] = starlark.None, starlark.None, value.Strings(nil)
	var waiting []string
	for _, q := range slices.Backward(m.Questions()) {
		scope["asked"], scope["prompt"], scope["options"] = starlark.String(q.Seat), starlark.String(q.Prompt), value.Strings(q.Options)
		waiting = slices.Insert(waiting, 0, q.Seat)
	}
	scope["waiting"] = value.Strings(waiting)
}

func (m *Match) addResult(scope starlark.StringDict) {
	result, scores := m.at.Result, new(starlark.Dict)
	scope["over"], scope["winners"], scope["scores"] = starlark.Bool(result != nil), value.Strings(nil), scores
	if result == nil {
		return
	}
	scope["winners"] = value.Strings(m.replayer.SeatNames(result.Winners))
	for i, score := range result.Scores {
		var number starlark.Value = starlark.Float(score)
		if score == math.Trunc(score) && math.Abs(score) < 1<<53 {
			number = starlark.MakeInt64(int64(score))
		}
		_ = scores.SetKey(m.replayer.Seats[i], number) // a new dict takes any string
	}
}
