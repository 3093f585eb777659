package render

import (
	"math"

	"playlark/interp/scene"
)

// A hexLayout places hexes on a canvas. Each has its name on one line and its
// token on the next. Pointy hexes are laid like bricks, which touch as they do:
//
//	 ____            ┌────┬────┐
//	/0101\____       │0101│0201│
//	\_A__/0201\      │ A  │    │
//	/0102\____/      └─┬──┴─┬──┴─┐
type hexLayout struct {
	flat  bool
	width int   // inside a hex
	low   point // the least of the centres
}

const hexRowPitch = 0.8660254037844386 // √3/2

// place returns where a hex's name starts.
func (l hexLayout) place(c *scene.Cell) (x, y int) {
	dx, dy := c.At.X-l.low.X, c.At.Y-l.low.Y
	if l.flat {
		return 1 + int(math.Round(dx/hexRowPitch))*(l.width+1), 1 + int(math.Round(2*dy))
	}
	return 1 + int(math.Round(2*dx))*(l.width+1)/2, 1 + 3*int(math.Round(dy/hexRowPitch))
}

func (t *textBoard) hexes() *canvas {
	cols, _ := t.gridSize()
	listed := len(t.unshown)
	layOut := func(badges bool) (l hexLayout, tokens []token, fitting int) {
		t.unshown = t.unshown[:listed]
		tokens, widest := t.tokens(badges)
		l = hexLayout{flat: t.Kind == scene.FlatHexes, width: max(widest, 4)}
		for i := range t.Cells {
			l.width = max(l.width, columns(t.Cells[i].Name))
		}
		spare := 1
		if !l.flat {
			spare += (l.width + 1) / 2
		}
		return l, tokens, (t.Width - spare) / (l.width + 1)
	}
	// A map in one piece is worth more than its badges.
	l, tokens, fitting := layOut(true)
	if fitting < cols {
		if l, tokens, fitting = layOut(false); fitting < cols {
			l, tokens, fitting = layOut(true)
		}
	}
	return inStrips(cols, fitting, func(first, last int) *canvas {
		return t.hexStrip(l, tokens, func(c *scene.Cell) bool { return first <= c.Column && c.Column <= last })
	})
}

func (t *textBoard) hexStrip(l hexLayout, tokens []token, shown func(*scene.Cell) bool) *canvas {
	var c canvas
	l.low = pt(math.Inf(1), math.Inf(1))
	for i := range t.Cells {
		if cell := &t.Cells[i]; shown(cell) {
			l.low = pt(min(l.low.X, cell.At.X), min(l.low.Y, cell.At.Y))
		}
	}
	joints := map[[2]int]int{}
	for i := range t.Cells {
		if cell := &t.Cells[i]; shown(cell) && l.flat {
			l.drawSlopes(&c, cell, tokens[i].fill)
		} else if shown(cell) {
			l.joinBrick(joints, cell)
		}
	}
	for at, arms := range joints {
		c.write(at[0], at[1], string(boxDrawing[arms]), style{fore: rule.darker(0.25), back: cream})
	}
	for i := range t.Cells {
		if cell, k := &t.Cells[i], tokens[i]; shown(cell) {
			t.drawHex(&c, l, cell, k)
		}
	}
	t.eachEdgeEnd(func(cell, other *scene.Cell, e scene.Edge, symbol string, s style) {
		if shown(cell) {
			l.drawEdge(&c, cell, other, e.Side, symbol, s)
		}
	})
	return &c
}

func (t *textBoard) drawHex(c *canvas, l hexLayout, cell *scene.Cell, k token) {
	x, y := l.place(cell)
	c.fill(x, y, l.width, " ", style{back: k.fill})
	c.centre(x, y, l.width, cell.Name, style{fore: k.fill.mix(k.fill.lettering(), 0.65)})
	t.writeToken(c, x, y+1, l.width, k, "")
	for i := 0; l.flat && i < l.width; i++ {
		if floor := c.at(x+i, y+1); floor.text == " " {
			floor.text, floor.fore = "_", k.fill.etching()
		}
	}
}

func (l hexLayout) drawSlopes(c *canvas, cell *scene.Cell, fill colour) {
	x, y := l.place(cell)
	s := style{fore: fill.etching(), back: fill}
	c.fill(x, y-1, l.width, "_", quiet)
	c.write(x-1, y, "/", s)
	c.write(x+l.width, y, `\`, s)
	c.write(x-1, y+1, `\`, s)
	c.write(x+l.width, y+1, "/", s)
}

// The arms of a box-drawing character, which index boxDrawing.
const (
	armUp = 1 << iota
	armRight
	armDown
	armLeft
)

var boxDrawing = []rune(" │─└││┌├─┘─┴┐┤┬┼")

func (l hexLayout) joinBrick(joints map[[2]int]int, cell *scene.Cell) {
	x, y := l.place(cell)
	left, right, top, bottom := x-1, x+l.width, y-1, y+2
	for x := left; x < right; x++ {
		for _, y := range []int{top, bottom} {
			joints[[2]int{x, y}] |= armRight
			joints[[2]int{x + 1, y}] |= armLeft
		}
	}
	for y := top; y < bottom; y++ {
		for _, x := range []int{left, right} {
			joints[[2]int{x, y}] |= armDown
			joints[[2]int{x, y + 1}] |= armUp
		}
	}
}

// drawEdge marks the wall that a hex shares with another.
func (l hexLayout) drawEdge(c *canvas, cell, other *scene.Cell, side bool, symbol string, s style) {
	x, y := l.place(cell)
	dx, dy := other.At.X-cell.At.X, other.At.Y-cell.At.Y
	wall := x - 1
	if dx > 0 {
		wall = x + l.width
	}
	switch {
	case l.flat && math.Abs(dx) < 0.1:
		if dy < 0 {
			return // the hex above marks its own floor
		}
		for i := l.width - 1; i >= 0; i-- {
			if under := c.at(x+i, y+1).text; under == "_" || !side && i == l.width-1 && under == "≈" {
				if c.write(x+i, y+1, symbol, s); !side {
					return
				}
			}
		}
	case l.flat && dy < 0:
		c.write(wall, y, symbol, s)
	case l.flat:
		c.write(wall, y+1, symbol, s)
	case math.Abs(dy) < 0.1:
		if c.write(wall, y+1, symbol, s); side {
			c.write(wall, y, symbol, s)
		}
	default:
		otherX, _ := l.place(other)
		from, to, line := max(x, otherX), min(x, otherX)+l.width, y-1
		if dy > 0 {
			line = y + 2
		}
		if !side {
			from, to = (from+to)/2, (from+to)/2+1
		}
		c.fill(from, line, to-from, symbol, s)
	}
}
