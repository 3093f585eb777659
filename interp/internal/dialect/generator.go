package dialect

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// generator reads (x for x in items) as a list, marked for [stopEarly].
func (p *parser) generator(open syntax.Position, body syntax.Expr) syntax.Expr {
	return call(helpList, open, p.comprehension(open, body))
}

func generated(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) { return args[0], nil }

// stopEarly makes any, all and next stop a generator once they have their
// answer, as the items after it might roll or ask. The list becomes
//
//	[s[body] for s in <search>(any, xs) for x in s for y in s(ys)]
//
// A script's own function of that name gets the whole list.
func stopEarly(c *syntax.CallExpr) {
	if !isName(c.Fn, "any", "all", "next") || len(c.Args) == 0 {
		return
	}
	mark, ok := unparen(c.Args[0]).(*syntax.CallExpr)
	if !ok || !isName(mark.Fn, helpList) {
		return
	}
	const s = "<searching>"
	fn, list, pos := c.Fn.(*syntax.Ident), mark.Args[0].(*syntax.Comprehension), c.Lparen
	if fn.Name == "next" {
		fn.Name, c.Fn = helpNext, index(helpOrNext, fn.NamePos, fn)
	}
	first := list.Clauses[0].(*syntax.ForClause)
	start := &syntax.ForClause{For: first.For, Vars: ident(s, pos), In: first.In, X: call(helpSearch, first.For, c.Fn, first.X)}
	first.X = ident(s, pos)
	for _, clause := range list.Clauses[1:] {
		if inner, ok := clause.(*syntax.ForClause); ok {
			inner.X = call(s, inner.For, inner.X)
		}
	}
	list.Clauses = slices.Insert(list.Clauses, 0, syntax.Node(start))
	list.Body = index(s, pos, list.Body)
	c.Args[0] = list
}

// A nextCall is next with a generator. The built-in has no name that a script can
// use in any other way, so it stands there unless the script has a next of its own.
type nextCall struct {
	name *syntax.Ident
	// A local variable that is first set from here on has no value yet, as in next = next(...).
	from syntax.Position
}

func useOwnNext(f *syntax.File, calls []nextCall, predeclared starlark.StringDict) {
	if len(calls) == 0 {
		return
	}
	for _, c := range calls {
		c.name.Name = "next"
	}
	_ = resolve.File(f, predeclared.Has, starlark.Universe.Has) // compiling finds any mistakes again
	for _, c := range calls {
		b, _ := c.name.Binding.(*resolve.Binding)
		if b == nil || b.Scope == resolve.Undefined || (b.Scope == resolve.Local || b.Scope == resolve.Cell) && !before(b.First.NamePos, c.from) {
			c.name.Name = helpNext
		}
	}
}

func before(a, b syntax.Position) bool { return a.Line < b.Line || a.Line == b.Line && a.Col < b.Col }

// orNext passes over a variable named next that is not a function.
func orNext(v starlark.Value) starlark.Value {
	if _, ok := v.(starlark.Callable); ok {
		return v
	}
	return starlark.Universe[helpNext]
}

// A search is a loop that ends when it, or any loop nested with it, has the answer.
type search struct {
	unseen
	goal  string // the name of the built-in that gets the list, if it is one
	done  *bool
	items starlark.Iterable
}

func startSearch(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	s := search{done: new(bool)}
	if fn, ok := args[0].(*starlark.Builtin); ok {
		s.goal = fn.Name()
	}
	outermost, err := s.over(args[1])
	return starlark.Tuple{outermost}, err
}

func (s search) over(items starlark.Value) (starlark.Value, error) {
	var ok bool
	if s.items, ok = items.(starlark.Iterable); !ok {
		return nil, fmt.Errorf("%s value is not iterable", items.Type())
	}
	return &s, nil
}

func (s *search) Name() string { return helpSearch }

func (s *search) CallInternal(_ *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return s.over(args[0])
}

func (s *search) Get(item starlark.Value) (starlark.Value, bool, error) {
	*s.done = s.goal == helpNext || s.goal == "any" && bool(item.Truth()) || s.goal == "all" && !bool(item.Truth())
	return item, true, nil
}

func (s *search) Iterate() starlark.Iterator { return searchIterator{s.items.Iterate(), s.done} }

type searchIterator struct {
	starlark.Iterator
	done *bool
}

func (it searchIterator) Next(item *starlark.Value) bool { return !*it.done && it.Iterator.Next(item) }

func firstItem(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if found := args[0].(*starlark.List); found.Len() > 0 {
		return found.Index(0), nil
	}
	if len(args) > 1 {
		return args[1], nil
	}
	return nil, errors.New("next found nothing: give it a default, as in next((x for x in items if ...), None)")
}
