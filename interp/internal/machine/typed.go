package machine

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/dialect"
	"playlark/interp/internal/rules"
)

// Scope returns the names that typed Starlark sees: the built-ins, the game's
// own and g. The caller may add more.
func (m *Machine) Scope(g starlark.Value) starlark.StringDict {
	scope := maps.Clone(builtin.Predeclared())
	maps.Copy(scope, m.Rules.Names)
	scope["g"] = g
	return scope
}

// Exec runs a typed statement on the machine's g.
func (m *Machine) Exec(statement string) error {
	file, err := dialect.ParseStmt(rules.Typed, statement)
	if err != nil {
		return err
	}
	scope := m.Scope(m.G)
	program, err := dialect.Compile(file, scope)
	if err != nil {
		return err
	}
	assigned, err := program.Init(m.Thread, scope)
	for _, name := range assigned.Keys() {
		if err == nil && m.Rules.Names.Has(name) {
			return fmt.Errorf("%s belongs to the rules, so a statement cannot change it: edit its file, or use :set if it is a param", name)
		}
	}
	return err
}

const resultName = "$result" // no script can spell it

// Compile turns a typed expression into a function that evaluates it. That
// takes any scope with the same names. The expression cannot be used again.
func (m *Machine) Compile(expr syntax.Expr, scope starlark.StringDict) (func(scope starlark.StringDict) (starlark.Value, error), error) {
	at := syntax.Start(expr)
	assign := &syntax.AssignStmt{Op: syntax.EQ, OpPos: at, LHS: &syntax.Ident{Name: resultName, NamePos: at}, RHS: expr}
	program, err := dialect.Compile(&syntax.File{Path: rules.Typed, Options: dialect.Options, Stmts: []syntax.Stmt{assign}}, scope)
	if err != nil {
		return nil, err
	}
	return func(scope starlark.StringDict) (starlark.Value, error) {
		globals, err := program.Init(m.Thread, scope)
		return globals[resultName], err
	}, nil
}
