package grid

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// A Symbol is what a map shows for one cell, and where in the text, counting from 1.
type Symbol struct {
	Text         string
	Line, Column int
}

// Errorf returns an error that says where the symbol is.
func (s Symbol) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, column %d of the map: %s", s.Line, s.Column, fmt.Sprintf(format, args...))
}

// ParseMap reads a board written as text, and returns its rows from the top,
// which are all of one length.
//
// Each line is a row. If any row has a space within it, each word is a cell;
// otherwise each character is. Blank lines and space around a row are ignored.
func ParseMap(text string) ([][]Symbol, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	lines, spaced := strings.Split(text, "\n"), false
	for _, line := range lines {
		spaced = spaced || strings.ContainsFunc(strings.TrimSpace(line), unicode.IsSpace)
	}
	var rows [][]Symbol
	for i, line := range lines {
		row := splitRow(line, i+1, spaced)
		if len(row) == 0 {
			continue
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			advice := "make every row the same length"
			if spaced {
				advice += ", with a space between all cells or between none"
			}
			return nil, row[min(len(row)-1, len(rows[0]))].Errorf(
				"this row is %d long, but the first is %d: %s", len(row), len(rows[0]), advice)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, errors.New("the map is empty: write a line for each row, with a symbol for each cell")
	}
	return rows, nil
}

func splitRow(line string, number int, spaced bool) (row []Symbol) {
	column, start, inSymbol := 0, 0, false
	for i, r := range line + " " {
		column++
		space := unicode.IsSpace(r)
		// An accent, or the selector after an emoji, belongs to the character before.
		if inSymbol && (space || !spaced && !unicode.IsMark(r)) {
			row[len(row)-1].Text, inSymbol = line[start:i], false
		}
		if !inSymbol && !space {
			row, start, inSymbol = append(row, Symbol{Line: number, Column: column}), i, true
		}
	}
	return row
}
