package history

import (
	"maps"
	"slices"
)

// An Edition is the files and settings of the rules at one time. It never changes.
type Edition struct {
	Name    string            `json:"name"`
	Main    string            `json:"main"`
	Modules []string          `json:"modules,omitempty"`
	Params  map[string]string `json:"params,omitempty"`
	Files   map[string]string `json:"files"`
	// Kept has, by file, deleted rows that the match still needs in their tables.
	Kept map[string]string `json:"kept,omitempty"`
}

// Next returns the edition that follows e when the rules are read again: e
// itself if nothing differs, or else one that shares the text of e's unchanged files.
func (e *Edition) Next(read *Edition) *Edition {
	if e.Main == read.Main && slices.Equal(e.Modules, read.Modules) && maps.Equal(e.Params, read.Params) && maps.Equal(e.Files, read.Files) &&
		maps.Equal(e.Kept, read.Kept) {
		return e
	}
	next := *read
	next.Files = maps.Clone(read.Files)
	for name, text := range e.Files {
		if now, kept := next.Files[name]; kept && now == text {
			next.Files[name] = text
		}
	}
	return &next
}
