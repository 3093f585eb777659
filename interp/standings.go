package interp

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// Standings visits each place in g that now holds a number for every seat, such
// as g.score[seat] or g.heroes[seat].gold. It tells secrets. Call it from Decide
// or after Play. The numbers hold good until visit returns.
func (r *Runner) Standings(visit func(path string, bySeat []float64)) {
	if s := &r.standings; r.machine.G != nil {
		s.seats, s.visit = r.machine.Seats, visit
		s.within(r.machine.G, append(s.room[:0], 'g'), standingsDepth)
	}
}

// standingsDepth reaches the records in g, and no further.
const standingsDepth = 2

// standings keeps its storage, as a simulation looks many times a game.
type standings struct {
	seats   []starlark.Value
	visit   func(string, []float64)
	entries []starlark.Value
	numbers []float64
	room    [128]byte         // for the path
	paths   map[string]string // each made once
}

func (s *standings) within(record *value.Record, path []byte, depth int) {
	for name, field := range record.Fields() {
		switch field := field.(type) {
		case *starlark.Dict:
			if field.Len() == len(s.seats) {
				s.bySeat(field, append(dotted(path, name), "[seat]"...))
			}
		case *value.Record:
			if depth > 1 {
				s.within(field, dotted(path, name), depth-1)
			}
		}
	}
}

func dotted(path []byte, name string) []byte { return append(append(path, '.'), name...) }

func (s *standings) bySeat(dict *starlark.Dict, path []byte) {
	s.entries = s.entries[:0]
	for _, seat := range s.seats {
		entry, found, _ := dict.Get(seat)
		if !found {
			return
		}
		s.entries = append(s.entries, entry)
	}
	first, records := s.entries[0].(*value.Record)
	if !records {
		s.report(path, func(entry starlark.Value) starlark.Value { return entry })
		return
	}
	for name := range first.Fields() {
		s.report(dotted(path, name), func(entry starlark.Value) starlark.Value {
			if record, ok := entry.(*value.Record); ok {
				return record.Field(name)
			}
			return nil
		})
	}
}

// report visits a path if a number can be read from each seat's entry.
func (s *standings) report(path []byte, read func(entry starlark.Value) starlark.Value) {
	s.numbers = s.numbers[:0]
	for _, entry := range s.entries {
		number, ok := starlark.AsFloat(unveiled(read(entry)))
		if !ok {
			return
		}
		s.numbers = append(s.numbers, number)
	}
	text, known := s.paths[string(path)]
	if !known {
		if s.paths == nil || len(s.paths) > mostPaths {
			s.paths = map[string]string{}
		}
		text = string(path)
		s.paths[text] = text
	}
	s.visit(text, s.numbers)
}

// mostPaths keeps memory flat for rules that make up the names of fields.
const mostPaths = 1000

func unveiled(v starlark.Value) starlark.Value {
	if secret, ok := v.(*value.Secret); ok {
		v, _ = secret.Attr("value")
	}
	return v
}
