package boardlib

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"
	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
	"playlark/runtime/text"
)

const longestMark = 3

// ruler measures text alike in every locale, as scripts can read a picture.
var ruler = runewidth.Condition{StrictEmojiNeutral: true}

// String draws the board as text, under a line that says what it is.
func (b *board) String() string {
	if b.layout == nil { // an error in a damaged save may name a board not yet restored
		return b.Type()
	}
	if b.grid == nil {
		return b.listPlaces()
	}
	marks, width, key := b.marks()
	across, down := b.grid.Size()
	width = max(width, len(b.grid.ColumnName(across-1))) + 1
	margin, kind := len(b.grid.RowName(down-1))+1, b.kind()
	lines := []string{fmt.Sprintf("%d by %d %s", across, down, kind)}
	write := func(label string, indent int, mark func(column int) string) {
		line := fmt.Sprintf("%*s %*s", margin-1, label, indent, "")
		for column := range across {
			line += ruler.FillRight(mark(column), width)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	// cellsOf shows every nth cell of a row.
	cellsOf := func(row, first, nth int) func(int) string {
		return func(column int) string {
			if cell := b.grid.Cell(column, row); cell != off && column%nth == first {
				return marks[cell]
			}
			return ""
		}
	}
	if kind == Squares {
		for row := down - 1; row >= 0; row-- {
			write(b.grid.RowName(row), 0, cellsOf(row, 0, 1))
		}
	}
	if kind == PointyHexes {
		width += width % 2
	}
	write("", 0, b.grid.ColumnName)
	for row := range down {
		switch kind {
		case PointyHexes:
			write(b.grid.RowName(row), row%2*width/2, cellsOf(row, 0, 1))
		case FlatHexes:
			write(b.grid.RowName(row), 0, cellsOf(row, 0, 2))
			write("", 0, cellsOf(row, 1, 2))
		}
	}
	return strings.Join(append(lines, key...), "\n")
}

// marks returns what to show in each cell, the widest of those, and a line
// for each piece whose name had to be cut short.
func (b *board) marks() (marks []string, width int, key []string) {
	cut, cells := []string{}, map[string][]string{}
	for cell := range b.names {
		mark := printable(b.symbols[b.terrain[cell]])
		if b.holds(cell) {
			name := pieceName(b.pieces[cell])
			if mark = firstLetters(name, longestMark); mark != name {
				if cells[name] == nil {
					cut = append(cut, name)
				}
				cells[name] = append(cells[name], b.name(cell))
			}
		}
		marks, width = append(marks, mark), max(width, ruler.StringWidth(mark))
	}
	for _, name := range cut {
		key = append(key, name+": "+strings.Join(cells[name], ", "))
	}
	return marks, width, key
}

func (b *board) listPlaces() string {
	lines := []string{"places and routes"}
	for place := range b.names {
		line := printable(b.name(place))
		if terrain := b.terrain[place]; terrain > 0 {
			line += " (" + pieceName(b.terrains[terrain]) + ")"
		}
		if b.holds(place) {
			line += " [" + pieceName(b.pieces[place]) + "]"
		}
		separator := " → "
		for _, step := range b.routes.From(place) {
			line, separator = line+separator+printable(b.name(step.To)), ", "
			if points := step.Cost.Points(); points != 1 {
				line += fmt.Sprintf(" %.4g", points)
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// pieceName looks no deeper than a name, as a piece may hold the board that it is on.
func pieceName(piece starlark.Value) string {
	if r, ok := piece.(*value.Record); ok && r.Field("name") != nil {
		piece = r.Field("name")
	}
	switch piece.(type) {
	case starlark.String, starlark.Int, starlark.Float, starlark.Bool:
		return printable(value.Text(piece))
	case *value.Secret:
		return "?"
	}
	if piece == value.Hidden {
		return "?"
	}
	return piece.Type()
}

func printable(s string) string { return text.Plain(value.Label(starlark.String(s))) }

func firstLetters(s string, n int) string {
	letters := []rune(s)
	return string(letters[:min(n, len(letters))])
}
