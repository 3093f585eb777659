package sim

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A table holds a row for each of the shortest keys that it has met, up to a
// limit. A key that is kept in the end was never dropped on the way, so its
// row is whole, in any order.
type table[Row any] struct {
	Rows map[string]*Row
	// Cut is the first key that has been dropped, or "".
	Cut string
}

func shortFirst(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// row returns nil for a key that there is no room for.
func (t *table[Row]) row(key string, limit int) *Row {
	if row := t.Rows[key]; row != nil {
		return row
	}
	if len(t.Rows) >= 2*limit {
		t.trim(limit)
	}
	if t.Cut != "" && shortFirst(key, t.Cut) >= 0 {
		return nil
	}
	if t.Rows == nil {
		t.Rows = map[string]*Row{}
	}
	t.Rows[key] = new(Row)
	return t.Rows[key]
}

func (t *table[Row]) keys() []string { return slices.SortedFunc(maps.Keys(t.Rows), shortFirst) }

func (t *table[Row]) trim(limit int) {
	if len(t.Rows) > limit {
		for _, key := range t.keys()[limit:] {
			t.cutAt(key)
			delete(t.Rows, key)
		}
	}
}

func (t *table[Row]) cutAt(key string) {
	if key != "" && (t.Cut == "" || shortFirst(key, t.Cut) < 0) {
		t.Cut = key
	}
}

func (t *table[Row]) add(o *table[Row], limit int, addRow func(to, from *Row)) {
	for key, from := range o.Rows {
		if to := t.row(key, limit); to != nil {
			addRow(to, from)
		}
	}
	t.cutAt(o.Cut)
	t.trim(limit)
}
