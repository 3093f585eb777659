package grid

import (
	"fmt"
	"strconv"
)

// Name returns a cell's label: "c3" on squares, and "0305" on hexes.
func (g *Grid) Name(cell int) string {
	column, row := g.Locate(cell)
	return g.ColumnName(column) + g.RowName(row)
}

// ColumnName returns the first part of a label. After z come aa, ab and so on.
func (g *Grid) ColumnName(column int) string {
	if g.shape.IsHex() {
		return g.RowName(column)
	}
	name := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		name = string(rune('a'+(n-1)%26)) + name
	}
	return name
}

// RowName returns the second part of a label.
func (g *Grid) RowName(row int) string {
	if g.shape.IsHex() {
		return fmt.Sprintf("%0*d", g.hexDigits(), row+1)
	}
	return strconv.Itoa(row + 1)
}

func (g *Grid) hexDigits() int {
	if max(g.columns, g.rows) > 99 {
		return 3
	}
	return 2
}

// Find returns the cell with exactly this name, or [Off].
func (g *Grid) Find(name string) int {
	if len(name) > len("999999") {
		return Off
	}
	if g.shape.IsHex() {
		n := g.hexDigits()
		if len(name) != 2*n {
			return Off
		}
		return g.Cell(number(name[:n])-1, number(name[n:])-1)
	}
	column, i := 0, 0
	for ; i < len(name) && name[i] >= 'a' && name[i] <= 'z'; i++ {
		column = column*26 + int(name[i]-'a') + 1
	}
	if i == len(name) || name[i] == '0' {
		return Off
	}
	return g.Cell(column-1, number(name[i:])-1)
}

// number reads digits. It gives 0, which is no column or row, for anything else.
func number(digits string) (n int) {
	for i := range len(digits) {
		if digits[i] < '0' || digits[i] > '9' {
			return 0
		}
		n = n*10 + int(digits[i]-'0')
	}
	return n
}
