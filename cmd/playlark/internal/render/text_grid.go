package render

import (
	"strconv"
	"strings"

	"playlark/interp/scene"
)

const star = "*" // marks what can be chosen

// A token is what is written in a cell.
type token struct {
	text    string
	style   style
	fill    colour // of the whole cell
	starred bool
}

func cellColour(c *scene.Cell, fallback colour) colour {
	fill := parseColour(c.Colour, fallback)
	if tint := parseColour(c.Tint, 0); tint != 0 {
		fill = fill.mix(tint, 0.36)
	}
	return fill
}

// tokens returns a token for each cell, and the width of the widest.
func (t *textBoard) tokens(badges bool) (tokens []token, width int) {
	tokens, width = make([]token, len(t.Cells)), 1
	for i := range t.Cells {
		c := &t.Cells[i]
		k := token{fill: cellColour(c, paper), starred: len(c.Options) > 0}
		stack := t.stacks[c.Name]
		for _, p := range stack {
			k.starred = k.starred || len(p.Options) > 0
		}
		switch {
		case len(stack) > 0:
			k.text, k.style = t.stackText(stack, badges), pieceStyle(stack[len(stack)-1])
		case c.Mark != "" && columns(c.Mark) <= 3:
			k.text, k.style = c.Mark, style{fore: k.fill.lettering(), bold: true}
		case c.Glyph == "" && c.Tint != "" && !t.Colour:
			k.text = ":"
		default:
			k.text, k.style = narrow.Truncate(oneLine(c.Glyph), 2, ""), style{fore: k.fill.etching()}
		}
		if c.Mark != "" && (len(stack) > 0 || columns(c.Mark) > 3) {
			t.unshown = append(t.unshown, c.Name+": "+c.Mark)
		}
		if k.starred {
			k.fill = k.fill.mix(gold, 0.5)
		}
		tokens[i], width = k, max(width, columns(k.text))
	}
	return tokens, width
}

// stackText shows the top piece of a stack, with a plus if there are more beneath.
func (t *textBoard) stackText(stack []*scene.Piece, badges bool) string {
	top := stack[len(stack)-1]
	text := t.sides.glyph(top) + arrow(top)
	if badges && top.Badge != "" && columns(top.Badge) <= 2 {
		if isFigure(text[len(text)-1:]) {
			text += ":"
		}
		text += top.Badge
	}
	if len(stack) > 1 {
		text += "+"
	}
	return text
}

// writeToken fills the width of a cell. A star goes after the text if there is room.
func (t *textBoard) writeToken(c *canvas, x, y, width int, k token, blank string) {
	c.fill(x, y, width, " ", style{back: k.fill})
	text, s := k.text, k.style
	if text == "" && !k.starred {
		text, s = blank, style{fore: k.fill.etching()}
	}
	end := c.centre(x, y, width, text, s)
	if text == "" {
		end = x + (width-1)/2
	}
	if k.starred && end < x+width {
		c.write(end, y, star, style{fore: ink})
		t.starred = true
	}
}

func (t *textBoard) gridSize() (cols, rows int) {
	for i := range t.Cells {
		cols, rows = max(cols, t.Cells[i].Column+1), max(rows, t.Cells[i].Row+1)
	}
	return cols, rows
}

// inStrips draws a grid that may be too wide in even strips of columns, one under another.
func inStrips(cols, fitting int, draw func(first, last int) *canvas) *canvas {
	fitting = max(fitting, 1)
	strips := (cols + fitting - 1) / fitting
	var all canvas
	for i := range strips {
		all.add(draw(i*cols/strips, (i+1)*cols/strips-1), 1)
	}
	return &all
}

func marginLabel(labels []string, i int) string {
	if i < len(labels) {
		return labels[i]
	}
	return strconv.Itoa(i + 1)
}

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
	return inStrips(cols, room/l.across, func(first, last int) *canvas {
		strip := t.columnLabels(l, first, last)
		strip.add(t.squareStrip(l, tokens, first, last), 0)
		return strip
	})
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
	s := style{fore: rule.darker(0.25), back: paper}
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

// eachEdgeEnd visits every edge from both of its ends: sides first, so that routes bridge them.
func (t *textBoard) eachEdgeEnd(visit func(cell, other *scene.Cell, e scene.Edge, symbol string, s style)) {
	for _, sides := range []bool{true, false} {
		symbols := map[string]string{}
		for _, e := range t.Edges {
			from, to, ok := ends(t.Board, e)
			if !ok || e.Side != sides {
				continue
			}
			if symbols[e.Terrain] == "" {
				symbols[e.Terrain] = t.edgeSymbol(e)
			}
			s := style{fore: parseColour(e.Colour, ink), bold: true}
			visit(from, to, e, symbols[e.Terrain], s)
			visit(to, from, e, symbols[e.Terrain], s)
		}
	}
}
