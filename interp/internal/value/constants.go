package value

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// Constants names the functions, records and containers that the rules define
// at their top level, such as `cards.star:CARDS["Gimpy"]`. A saved position
// refers to them by these paths, so after a reload it holds the edited ones.
// A nil *Constants has none.
type Constants struct {
	paths   map[starlark.Value]*Constant // by the first and shortest path of each
	values  map[string]starlark.Value    // every path
	globals []*Constant
}

// A Constant is a place in the rules, and what is there.
type Constant struct {
	Path   string
	Value  starlark.Value
	Parent *Constant // nil at the top level of a file
}

// NewConstants returns an empty set.
func NewConstants() *Constants {
	return &Constants{paths: map[starlark.Value]*Constant{}, values: map[string]starlark.Value{}}
}

func isNameable(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.Function, *guardedFunction:
		return true
	}
	return hasIdentity(v)
}

// mayBeNamed also takes tuples, for what they hold.
func mayBeNamed(v starlark.Value) bool {
	_, tuple := v.(starlark.Tuple)
	return tuple || isNameable(v)
}

// Path returns where a constant is defined.
func (c *Constants) Path(v starlark.Value) (string, bool) {
	if found := c.Of(v); found != nil {
		return found.Path, true
	}
	return "", false
}

// Of returns the constant that a value is, or nil.
func (c *Constants) Of(v starlark.Value) *Constant {
	if c == nil || !isNameable(v) {
		return nil
	}
	return c.paths[v]
}

// All yields every constant, in no order.
func (c *Constants) All() iter.Seq[starlark.Value] { return maps.Keys(c.paths) }

// Globals returns those at the top level of a file, and the tuples there.
func (c *Constants) Globals() []*Constant { return c.globals }

// Global is [Constants.Lookup] among the [Constants.Globals]. It returns nil if there is none.
func (c *Constants) Global(path string) starlark.Value {
	var moved []starlark.Value
	for _, global := range c.globals {
		if global.Path == path {
			return global.Value
		} else if WithoutFile(global.Path) == WithoutFile(path) {
			moved = append(moved, global.Value)
		}
	}
	if len(moved) == 1 {
		return moved[0]
	}
	v, _ := c.Lookup(path) // several files may have one value
	return v
}

// Lookup returns the constant at a path. It follows one that has moved to
// another file, if only one file has it.
func (c *Constants) Lookup(path string) (starlark.Value, bool) {
	if c == nil {
		return nil, false
	}
	if v, ok := c.values[path]; ok {
		return v, true
	}
	var found starlark.Value
	for other, v := range c.values {
		if WithoutFile(other) == WithoutFile(path) {
			if found != nil && found != v {
				return nil, false
			}
			found = v
		}
	}
	return found, found != nil
}

// WithoutFile returns a constant's path as a script would write it.
func WithoutFile(path string) string { return path[strings.Index(path, ":")+1:] }

// Freezing recurses and cannot be interrupted, and a path grows with its depth.
const (
	mostConstants = 1_000_000
	longestPath   = 10_000
)

// Add names all that a module's globals hold, and freezes them.
func (c *Constants) Add(file string, globals starlark.StringDict) error {
	var queue []*Constant
	for _, name := range globals.Keys() {
		if mayBeNamed(globals[name]) {
			queue = append(queue, &Constant{file + ":" + name, globals[name], nil})
		}
	}
	c.globals = append(c.globals, queue...)
	// A function goes by the name in its def, rather than by an alias.
	slices.SortStableFunc(queue, func(a, b *Constant) int { return aliasRank(a) - aliasRank(b) })
	opened := map[starlark.Value]bool{}
	for taken := 0; len(queue) > 0; queue, taken = queue[1:], taken+1 {
		at := queue[0]
		if taken+len(queue) > mostConstants || len(at.Path) > longestPath {
			name := strings.FieldsFunc(WithoutFile(at.Path), func(r rune) bool { return r == '[' || r == '.' })[0]
			return fmt.Errorf("%s is too large or too deeply nested to be a constant", name)
		}
		if isNameable(at.Value) {
			c.values[at.Path] = at.Value
			if _, named := c.paths[at.Value]; !named {
				c.paths[at.Value] = at
			}
			if opened[at.Value] {
				continue
			}
			opened[at.Value] = true
		}
		if !slices.ContainsFunc(contents(at.Value), mayBeNamed) {
			continue // a map's lists of cells are long, and their paths would be thrown away
		}
		for _, child := range NamedChildren(at.Value) {
			queue = append(queue, &Constant{at.Path + child.Step, child.Value, at})
		}
	}
	globals.Freeze()
	return nil
}

func aliasRank(global *Constant) int {
	if fn, ok := global.Value.(*starlark.Function); ok && fn.Name() == WithoutFile(global.Path) {
		return 0
	}
	return 1
}

// NamedChildren lists what is inside a constant and may be one, with the steps of their paths.
func NamedChildren(v starlark.Value) []Child {
	return slices.DeleteFunc(slices.Clone(stableChildren(v)), func(child Child) bool { return !mayBeNamed(child.Value) })
}

// stableChildren is [Children], except that rows go by their name or first
// field where that is unique, so that adding a row does not shift the others.
func stableChildren(v starlark.Value) []Child {
	children := Children(v)
	switch v.(type) {
	case *starlark.List, starlark.Tuple:
	case *starlark.Set:
		return stableChildren(starlark.Tuple(contents(v)))
	case Mutable:
		return stableChildren(starlark.Tuple(flatten(nil, contents(v))))
	default:
		return children
	}
	steps := make([]string, len(children))
	owners := map[string]starlark.Value{}
	for i, child := range children {
		if steps[i] = rowStep(child.Value); steps[i] == "" {
			continue
		}
		if owner, taken := owners[steps[i]]; taken && owner != child.Value {
			owners[steps[i]] = nil
		} else {
			owners[steps[i]] = child.Value
		}
	}
	for i, step := range steps {
		if owners[step] != nil {
			children[i].Step = step
		}
	}
	return children
}

func rowStep(v starlark.Value) string {
	row, ok := v.(*Record)
	if !ok || len(row.names) == 0 {
		return ""
	}
	key := row.Field("name")
	if key == nil {
		key = row.at(0)
	}
	if name, ok := key.(starlark.String); ok {
		return "[" + name.String() + "]"
	}
	return ""
}

func flatten(into, values []starlark.Value) []starlark.Value {
	for _, v := range values {
		if tuple, ok := v.(starlark.Tuple); ok {
			into = flatten(into, tuple)
		} else {
			into = append(into, v)
		}
	}
	return into
}
