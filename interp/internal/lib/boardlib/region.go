package boardlib

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
	"playlark/runtime/text"
)

// A query is one call of a method that takes regions. Searches cannot fail, so
// it keeps the first error, after which it calls no more script.
type query struct {
	*board
	env *builtin.Env
	err error
}

func newQuery(c *builtin.Call) *query { return &query{board: c.Receiver.(*board), env: c.Env} }

func (q *query) fail(err error) {
	if q.err == nil {
		q.err = err
	}
}

// apply calls a script's function, and gives None after any failure.
func (q *query) apply(fn starlark.Value, args ...starlark.Value) starlark.Value {
	if q.err != nil {
		return starlark.None
	}
	result, err := q.env.Apply(fn, args...)
	if q.err = err; err != nil {
		return starlark.None
	}
	return result
}

// A region is some cells of a board. A nil region has none.
type region struct {
	*query
	listed   bitset
	terrains bitset
	boards   []*board
	tests    []starlark.Callable
	tested   bitset // a script is asked about a cell only once

	// The usual region, of pieces and a terrain, fits here and allocates no more.
	boardRoom   [2]*board
	terrainRoom [1]uint64
}

type bitset []uint64

func (s bitset) has(i int) bool { return i>>6 < len(s) && s[i>>6]>>(i&63)&1 != 0 }

func (s *bitset) add(i, size int) {
	if *s == nil {
		*s = make(bitset, size>>6+1)
	}
	(*s)[i>>6] |= 1 << (i & 63)
}

func (s bitset) remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// region reads an argument that picks cells. It gives nil for None.
func (q *query) region(argument string, v starlark.Value) *region {
	if v == starlark.None {
		return nil
	}
	r := &region{query: q}
	if r.boards = r.boardRoom[:0]; len(q.layout.terrains) <= 64 {
		r.terrains = r.terrainRoom[:]
	}
	if err := r.add(v, 0); err != nil {
		q.fail(fmt.Errorf("%s: %w", argument, err))
	}
	return r
}

const deepestRegion = 4

func (r *region) add(v starlark.Value, depth int) error {
	switch v := v.(type) {
	case starlark.String:
		return r.addNamed(v)
	case *board:
		if v.layout != r.layout && !slices.Equal(v.names, r.names) {
			return fmt.Errorf("that board has other cells than this one")
		}
		r.boards = append(r.boards, v)
		return nil
	case starlark.Callable:
		r.tests = append(r.tests, v)
		return nil
	case starlark.Iterable:
		if depth == deepestRegion {
			break
		}
		items, indexable := v.(starlark.Indexable)
		if !indexable {
			items = starlark.Tuple(value.Elements(v))
		}
		for i := range items.Len() {
			if err := r.add(items.Index(i), depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return fmt.Errorf("give a cell, a terrain, a board, a function of a cell, or a list of those, not %s", builtin.Describe(v))
}

func (r *region) addNamed(name starlark.String) error {
	if cell := r.find(string(name)); cell != off {
		r.listed.add(cell, len(r.names))
	} else if terrain := r.terrainIndex(name); terrain > 0 {
		r.terrains.add(terrain, len(r.layout.terrains))
	} else if known := texts(r.layout.terrains[1:]); len(known) == 0 {
		return r.notACell(name)
	} else {
		return fmt.Errorf("%w; nor is it a terrain%s: those are %s", r.notACell(name), text.Hint(string(name), known), value.Enumerate(known, 12))
	}
	return nil
}

func (r *region) has(cell int) bool {
	if r == nil {
		return false
	}
	if r.listed.has(cell) || r.terrains.has(r.terrain[cell]) {
		return true
	}
	for _, b := range r.boards {
		if b.holds(cell) {
			return true
		}
	}
	return r.tests != nil && r.test(cell)
}

func (r *region) test(cell int) bool {
	if r.tested.has(cell) {
		return false
	}
	r.tested.add(cell, len(r.names))
	for _, test := range r.tests {
		if r.apply(test, r.names[cell]).Truth() {
			r.listed.add(cell, len(r.names))
			return true
		}
	}
	return false
}

// members lists the cells of a region, in the board's order.
func (q *query) members(argument string, v starlark.Value) (cells []int) {
	if name, ok := v.(starlark.String); ok && q.find(string(name)) != off {
		return []int{q.find(string(name))}
	}
	if v == starlark.None {
		q.fail(q.notACell(v))
	}
	r := q.region(argument, v)
	for cell := range q.names {
		if r.has(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// among appends the cells of a region, or all cells for None. A list of cells keeps its order.
func (b *board) among(c *builtin.Call, v starlark.Value, into []int) ([]int, error) {
	switch v := v.(type) {
	case starlark.NoneType:
		for cell := range b.names {
			into = append(into, cell)
		}
		return into, nil
	case *board:
		if v.layout == b.layout {
			for cell := range v.occupied() {
				into = append(into, cell)
			}
			return into, nil
		}
	case *starlark.List, starlark.Tuple:
		if cells, ok := b.distinctCells(v.(starlark.Indexable), into); ok {
			return cells, nil
		}
	}
	q := newQuery(c)
	cells := q.members("among", v)
	return cells, q.err
}

// distinctCells reads a list that holds nothing but cells, and drops repeats.
func (l *layout) distinctCells(list starlark.Indexable, into []int) ([]int, bool) {
	seen := make(bitset, 64)
	if len(l.names) >= 64*len(seen) {
		seen = make(bitset, len(l.names)>>6+1)
	}
	for i := range list.Len() {
		name, _ := list.Index(i).(starlark.String)
		cell := l.find(string(name))
		if cell == off {
			return nil, false
		}
		if !seen.has(cell) {
			seen[cell>>6] |= 1 << (cell & 63)
			into = append(into, cell)
		}
	}
	return into, true
}
