// Package sheet reads tables of cards or units, as spreadsheets and people save them.
package sheet

import (
	"slices"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"playlark/interp/internal/fault"
	"playlark/interp/internal/value"
)

// Parse reads decoded CSV text into a record for each row. Headers become field
// names ("Hit Points" is hit_points), each column is typed as a whole, and an
// empty cell is None. Its error is a [*fault.Error].
func Parse(file, source string) ([]*value.Record, error) {
	records, err := parse(source)
	if err != nil {
		err.File = file
		return nil, err
	}
	return records, nil
}

func parse(source string) ([]*value.Record, *fault.Error) {
	rows, separator, err := split(source)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, mistake(1, "this table is empty: its first row should name the columns")
	}
	top := headerIndex(rows)
	header, rows := rows[top], rows[top+1:]
	if err := checkWidths(header, rows, separator); err != nil {
		return nil, err
	}
	if n := len(rows); n > 2 && slices.Contains(totalTitles, strings.ToLower(strings.TrimSuffix(rows[n-1].cell(0), ":"))) {
		return nil, mistake(rows[n-1].line, "this last row looks like totals: delete it, or move it up if it is a row like the others")
	}
	names, positions, err := fields(header)
	if err != nil {
		return nil, err
	}
	columns := make([][]starlark.Value, len(names))
	for i, position := range positions {
		if columns[i], err = (column{header.cells[position], position, rows, separator}).values(); err != nil {
			return nil, err
		}
	}
	records := make([]*value.Record, len(rows))
	for r := range rows {
		values := make([]starlark.Value, len(names))
		for i := range names {
			values[i] = columns[i][r]
		}
		records[r] = value.NewRecord(names, values)
	}
	return records, nil
}

var totalTitles = []string{"total", "totals", "grand total", "sum"}

func mistake(line int, format string, args ...any) *fault.Error {
	return fault.At("", line, 0, format, args...)
}

// headerIndex passes over titles: rows of one cell, and narrower rows that an
// empty row sets apart from the table.
func headerIndex(rows []row) int {
	const mostTitles = 10
	for i, r := range rows[:min(len(rows), mostTitles)] {
		if r.filled() < 2 {
			continue
		}
		if i+1 < len(rows) && rows[i+1].afterGap && r.filled() < rows[i+1].filled() {
			continue
		}
		// One stray separator in a list of single cells does not make a header.
		if i > 0 && i+1 < len(rows) && !slices.ContainsFunc(rows[i+1:], func(r row) bool { return len(r.cells) > 1 }) {
			break
		}
		if i > 0 && i+1 == len(rows) {
			break
		}
		return i
	}
	return 0
}

func checkWidths(header row, rows []row, separator rune) *fault.Error {
	width := len(header.cells)
	for width > 0 && header.cells[width-1] == "" {
		width--
	}
	for _, r := range rows {
		if len(r.cells) < width {
			return mistake(r.line, "this row stops after %d of the %d columns named on line %d: add a %q for each empty cell, or delete the row if it is a note",
				len(r.cells), width, header.line, string(separator))
		}
		for i, cell := range r.cells {
			if cell != "" && header.cell(i) == "" {
				return mistake(r.line, "%q is in column %d, which has no name on line %d: name the column, or put quotes round a cell that holds a %q",
					cell, i+1, header.line, string(separator))
			}
		}
		if slices.Equal(r.cells, header.cells) {
			return mistake(r.line, "this row repeats the header on line %d: delete it", header.line)
		}
	}
	return nil
}

// fields returns the field name and position of each named column.
func fields(header row) (names []string, positions []int, err *fault.Error) {
	seen := map[string]string{}
	for i, title := range header.cells {
		if title == "" {
			continue
		}
		name := fieldName(title)
		if strings.IndexFunc(name, unicode.IsLetter) != 0 {
			return nil, nil, mistake(header.line, "%q cannot name a column: the table's first row should hold names that start with a letter", title)
		}
		if other, taken := seen[name]; taken {
			return nil, nil, mistake(header.line, "the columns %q and %q would both be the field %s: rename one", other, title, name)
		}
		seen[name] = title
		names, positions = append(names, name), append(positions, i)
	}
	return names, positions, nil
}

// keywords cannot follow a dot, so a column called Class is the field class_.
var keywords = strings.Fields(`and as async await break class continue def del elif else except finally for from
	global if import in is lambda load nonlocal not or pass raise return try while with yield`)

func fieldName(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && (r < '0' || r > '9') })
	name := strings.Join(words, "_")
	if slices.Contains(keywords, name) {
		return name + "_"
	}
	return name
}
