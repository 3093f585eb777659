package dialect

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/fault"
	"playlark/runtime/text"
)

const useChance = "all chance comes from roll, pick and shuffled, so that a match can be replayed"

// missingNames says what to write for the names that Python has and Starlark lacks.
var missingNames = map[string]string{
	"random": useChance, "randint": useChance, "choice": useChance, "shuffle": useChance,
	"null": "write None", "nil": "write None",
	"input":       "write ask(seat, prompt, options)",
	"open":        "rules cannot open files, but load reads a table from a CSV file",
	"isinstance":  `write type(x) == "int", "string", "list" and so on`,
	"map":         "write [f(x) for x in items]",
	"filter":      "write [x for x in items if f(x)]",
	"format":      `write an f-string, such as f"{x:.2f}"`,
	"next":        "it takes only a generator, as in next((x for x in items if ...), None)",
	"deepcopy":    "write copy(x)",
	"frozenset":   "write set(items), or tuple(sorted(items)) for a key",
	"Counter":     "write {x: items.count(x) for x in items}",
	"defaultdict": "use a dict, with table.get(key, 0) or table.setdefault(key, [])",
	"exit":        "write end(winners = [...])",
	"self":        "there are no classes, so pass the record as an argument",
	"g":           "a rule gets it as a parameter, as in def turn(g)",
}

// A checker finds what is wrong in a resolved tree.
type checker struct {
	predeclared starlark.StringDict
	ignored     map[string]bool
	globals     []string
	enclosing   []syntax.Node
	mistakes    fault.List
}

// check lists a file's mistakes, given the error from resolving its names.
func check(f *syntax.File, predeclared starlark.StringDict, resolved error) fault.List {
	c := checker{predeclared: predeclared}
	c.walk(f)
	all, _ := errors.AsType[resolve.ErrorList](resolved)
	for _, e := range all {
		if !strings.HasPrefix(e.Msg, "undefined: ") {
			c.mistakes = append(c.mistakes, at(e.Pos, "%s", Explain(e.Msg)))
		}
	}
	return c.mistakes
}

// unknownNames checks what is left of a file with mistakes of syntax.
func unknownNames(f *syntax.File, predeclared starlark.StringDict, ignored map[string]bool) fault.List {
	_ = resolve.File(f, predeclared.Has, starlark.Universe.Has) // the walk finds the names that this marks
	c := checker{predeclared: predeclared, ignored: ignored}
	c.walk(f)
	return c.mistakes
}

func (c *checker) walk(f *syntax.File) {
	if module, ok := f.Module.(*resolve.Module); ok {
		c.globals = append(boundNames(module.Globals), boundNames(module.Locals)...)
	}
	syntax.Walk(f, func(n syntax.Node) bool {
		switch n := n.(type) {
		case nil:
			c.enclosing = c.enclosing[:len(c.enclosing)-1]
			return true
		case *syntax.Ident:
			c.name(n)
		case *syntax.CallExpr:
			c.arguments(n)
		}
		c.enclosing = append(c.enclosing, n)
		return true
	})
}

func boundNames(bindings []*resolve.Binding) (names []string) {
	for _, b := range bindings {
		if b.First != nil {
			names = append(names, b.First.Name)
		}
	}
	return names
}

func hasScope(id *syntax.Ident, scope resolve.Scope) bool {
	b, ok := id.Binding.(*resolve.Binding)
	return ok && b.Scope == scope
}

func (c *checker) name(id *syntax.Ident) {
	if !hasScope(id, resolve.Undefined) || c.ignored[id.Name] || len(c.mistakes) >= 2*mostMistakes {
		return
	}
	hint := text.Hint(id.Name, c.visible())
	if slices.Contains(c.globals, id.Name) {
		hint = " yet: move this line below the one that defines it"
	} else if advice := missingNames[id.Name]; advice != "" {
		hint = ": " + advice
	}
	c.mistakes = append(c.mistakes, at(id.NamePos, "%s is not defined%s", id.Name, hint))
}

// visible lists the names in reach, the nearest first.
func (c *checker) visible() (names []string) {
	for _, n := range slices.Backward(c.enclosing) {
		var fn any
		switch n := n.(type) {
		case *syntax.DefStmt:
			fn = n.Function
		case *syntax.LambdaExpr:
			fn = n.Function
		}
		if fn, ok := fn.(*resolve.Function); ok {
			names = append(names, boundNames(fn.Locals)...)
		}
	}
	names = slices.Concat(names, c.globals, slices.Sorted(maps.Keys(c.predeclared)), starlark.Universe.Keys())
	return slices.DeleteFunc(names, Hidden)
}

// arguments checks the named arguments of a built-in, even in a rule that is never run.
func (c *checker) arguments(e *syntax.CallExpr) {
	id, ok := e.Fn.(*syntax.Ident)
	if !ok || !hasScope(id, resolve.Predeclared) || c.ignored[id.Name] {
		return
	}
	fn, ok := c.predeclared[id.Name].(*builtin.Func)
	for _, arg := range e.Args {
		if name, _ := keyword(arg); ok && name != nil {
			if err := fn.UnknownArgument(name.Name); err != nil {
				c.mistakes = append(c.mistakes, at(name.NamePos, "%s: %v", id.Name, err))
			}
		}
	}
}
