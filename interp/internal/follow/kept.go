package follow

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// Kept returns, as [rules.Options] takes them, the deleted rows that a position
// holds and its checkpoint does not. Its phase took them from their table, so
// they must be there when it runs again.
func (f *Follower) Kept(position []starlark.Value, checkpoint *value.Record) (kept map[string]string) {
	held, earlier := f.old.Constants.Held(position...), f.old.Constants.Held(checkpoint)
	for _, file := range slices.Sorted(maps.Keys(f.old.Tables)) {
		var rows []starlark.Value
		for _, row := range f.old.Tables[file][0] {
			if _, tabled := f.rows[row]; tabled && held[row] && !earlier[row] {
				if path, _ := f.Path(row); path == "" { // a table's row is followed without error
					rows = append(rows, row)
				}
			}
		}
		if rows == nil {
			continue
		}
		if kept == nil {
			kept = map[string]string{}
		}
		encoded, _ := value.Encode(value.NewState(starlark.NewList(rows)), nil) // cells always encode
		kept[file] = string(encoded)
	}
	return kept
}
