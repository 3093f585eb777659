package render

import (
	"slices"
	"strconv"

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
		k := token{fill: cellColour(c, parseColour(t.Ground, cream)), starred: len(c.Options) > 0}
		stack := t.stacks[c.Name]
		for _, p := range stack {
			k.starred = k.starred || len(p.Options) > 0
		}
		switch {
		case len(stack) > 0:
			k.text, k.style = t.stackText(stack, badges), pieceStyle(stack[len(stack)-1])
		case c.Mark != "" && columns(c.Mark) <= 3:
			k.text, k.style = c.Mark, style{fore: k.fill.lettering(), bold: true}
		case c.Tint != "" && !t.Colour:
			k.text = narrow.Truncate(oneLine(c.Glyph), 1, "") + t.tintSymbol(c.Tint)
		default:
			k.text, k.style = narrow.Truncate(oneLine(c.Glyph), 2, ""), style{fore: k.fill.etching()}
		}
		if len(stack) > 1 {
			t.unshown = append(t.unshown, c.Name+": "+t.listStack(stack))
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

// tintSymbol stands in for a tint where there is no colour.
func (t *textBoard) tintSymbol(tint string) string {
	if i := slices.IndexFunc(t.seats, func(s scene.Seat) bool { return s.Colour == tint }); i >= 0 {
		return superscript(i)
	}
	return ":"
}

// listStack names all that is in a stack, from the top.
func (t *textBoard) listStack(stack []*scene.Piece) (names string) {
	for i := range slices.Backward(stack) {
		names = joinWords(", ", names, t.stackText(stack[i:i+1], true))
	}
	return names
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
