package interp

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// Standings visits each place in g that now holds a number for every seat, such
// as g.score[seat] or g.heroes[seat].gold. It tells secrets. Call it from Decide
// or after Play. The numbers hold good until visit returns.
func (r *Runner) Standings(visit func(path string, bySeat []float64)) {
	if r.machine.G != nil {
		standings{r.machine.Seats, visit}.within(r.machine.G, "g", standingsDepth)
	}
}

// standingsDepth reaches the records in g, and no further.
const standingsDepth = 2

type standings struct {
	seats []starlark.Value
	visit func(string, []float64)
}

func (s standings) within(record *value.Record, path string, depth int) {
	for _, name := range record.AttrNames() {
		switch field := record.Field(name).(type) {
		case *starlark.Dict:
			if field.Len() == len(s.seats) {
				s.bySeat(field, path+"."+name+"[seat]")
			}
		case *value.Record:
			if depth > 1 {
				s.within(field, path+"."+name, depth-1)
			}
		}
	}
}

func (s standings) bySeat(dict *starlark.Dict, path string) {
	entries, numbers := make([]starlark.Value, len(s.seats)), make([]float64, len(s.seats))
	for i, seat := range s.seats {
		entries[i], _, _ = dict.Get(seat)
	}
	all := func(read func(starlark.Value) starlark.Value) (ok bool) {
		for i, entry := range entries {
			if numbers[i], ok = starlark.AsFloat(unveiled(read(entry))); !ok {
				return false
			}
		}
		return true
	}
	first, records := entries[0].(*value.Record)
	if !records {
		if all(func(entry starlark.Value) starlark.Value { return entry }) {
			s.visit(path, numbers)
		}
		return
	}
	for _, name := range first.AttrNames() {
		field := func(entry starlark.Value) starlark.Value {
			if record, ok := entry.(*value.Record); ok {
				return record.Field(name)
			}
			return nil
		}
		if all(field) {
			s.visit(path+"."+name, numbers)
		}
	}
}

func unveiled(v starlark.Value) starlark.Value {
	if secret, ok := v.(*value.Secret); ok {
		v, _ = secret.Attr("value")
	}
	return v
}
