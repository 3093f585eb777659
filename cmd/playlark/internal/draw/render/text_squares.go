package render

import (
	"math"
	"strings"

	"playlark/interp/scene"
)

// A squareLayout places a square grid's cells on a canvas.
type squareLayout struct {
	rows         int
	margin       int // for the rows' labels
	width        int // of a cell
	ruled        bool
	across, down int // from one cell to the next
}

func (t *textBoard) squares() *canvas {
	cols, rows := t.gridSize()
	l := squareLayout{rows: rows, down: 1}
	for row := range rows {
		l.margin = max(l.margin, columns(marginLabel(t.Rows, row))+1)
	}
	room := t.Width - l.margin
	tokens, widest := t.tokens(cols*5 <= room)
	switch {
	case len(t.Edges) > 0 || rows <= 8 && cols*(widest+3) < room:
		l.ruled, l.width, l.down = true, widest+2, 2
		room--
	case cols*(widest+1) <= room:
		l.width = widest + 1
	default:
		l.width = max(widest, 2)
	}
	if l.across = l.width; l.ruled {
		l.across++
	}
	draw := func(first, last int) *canvas {
		strip := t.columnLabels(l, first, last)
		strip.add(t.squareStrip(l, tokens, first, last), 0)
		return strip
	}
	fitting := room / l.across
	if first, last := t.busyColumns(); cols > fitting && first <= last && last-first < fitting {
		first = clamp((first+last+1-fitting)/2, 0, cols-fitting)
		last = first + fitting - 1
		t.unshown = append(t.unshown, "(a wider window would also show the columns with no pieces)")
		return draw(first, last)
	}
	return inStrips(cols, fitting, draw)
}

// busyColumns spans the cells that hold a piece, a mark or an option. If there are none, first is after last.
func (t *textBoard) busyColumns() (first, last int) {
	first, last = math.MaxInt, -1
	for i := range t.Cells {
		if c := &t.Cells[i]; len(t.stacks[c.Name]) > 0 || len(c.Options) > 0 || c.Mark != "" {
			first, last = min(first, c.Column), max(last, c.Column)
		}
	}
	return first, last
}

// columnLabels writes labels downward if they would otherwise run together.
func (t *textBoard) columnLabels(l squareLayout, first, last int) *canvas {
	var c canvas
	longest := 0
	for col := first; col <= last; col++ {
		longest = max(longest, columns(marginLabel(t.Columns, col)))
	}
	for col := first; col <= last; col++ {
		x, label := l.margin+(col-first)*l.across+l.down-1, marginLabel(t.Columns, col)
		if longest < l.across {
			c.centre(x, 0, l.width, label, quiet)
			continue
		}
		letters := strings.Split(label, "")
		for i, letter := range letters {
			c.centre(x, longest-len(letters)+i, l.width, letter, quiet)
		}
	}
	return &c
}

func (t *textBoard) squareStrip(l squareLayout, tokens []token, first, last int) *canvas {
	var c canvas
	inset, blank := 0, "·"
	if l.ruled {
		inset, blank = 1, ""
		l.rule(&c, last-first+1)
	}
	place := func(cell *scene.Cell) (x, y int) {
		return l.margin + inset + (cell.Column-first)*l.across, inset + cell.Row*l.down
	}
	shown := func(cell *scene.Cell) bool { return first <= cell.Column && cell.Column <= last }
	for row := range l.rows {
		label := marginLabel(t.Rows, row)
		c.write(l.margin-1-columns(label), inset+row*l.down, label, quiet)
	}
	for i := range t.Cells {
		if cell := &t.Cells[i]; shown(cell) {
			x, y := place(cell)
			t.writeToken(&c, x, y, l.width, tokens[i], blank)
		}
	}
	t.eachEdgeEnd(func(cell, other *scene.Cell, e scene.Edge, symbol string, s style) {
		if !shown(cell) {
			return
		}
		x, y := place(cell)
		dx, dy := clamp(other.Column-cell.Column, -1, 1), clamp(other.Row-cell.Row, -1, 1)
		if e.Side && dx == 0 {
			c.fill(x, y+dy, l.width, symbol, s)
		} else {
			c.write(x+[]int{-1, (l.width - 1) / 2, l.width}[dx+1], y+dy, symbol, s)
		}
	})
	return &c
}

func (l squareLayout) rule(c *canvas, cols int) {
	s := style{fore: rule.darker(0.25), back: cream}
	line := func(y int, left, within, joint, right string) {
		cell := strings.Repeat(within, l.width)
		c.write(l.margin, y, left+strings.Repeat(cell+joint, cols-1)+cell+right, s)
	}
	for row := range l.rows {
		line(2*row, "├", "─", "┼", "┤")
		line(2*row+1, "│", " ", "│", "│")
	}
	line(0, "┌", "─", "┬", "┐")
	line(2*l.rows, "└", "─", "┴", "┘")
}
