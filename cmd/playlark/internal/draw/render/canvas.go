package render

import (
	"math"
	"strconv"
	"strings"
)

type style struct {
	fore, back colour
	bold       bool
}

var (
	plain   = style{}
	quiet   = style{fore: muted}
	heading = style{bold: true}
	chosen  = style{fore: gold, bold: true}
)

// A spot is one column of one line. The second column of a wide character has no text.
type spot struct {
	text string
	style
}

// A canvas is a block of terminal text that grows to hold what is written on it.
type canvas struct {
	lines [][]spot
}

func (c *canvas) height() int { return len(c.lines) }

func (c *canvas) width() (width int) {
	for _, line := range c.lines {
		width = max(width, len(line))
	}
	return width
}

func (c *canvas) at(x, y int) *spot {
	if x < 0 || y < 0 {
		return &spot{text: " "}
	}
	for len(c.lines) <= y {
		c.lines = append(c.lines, nil)
	}
	for len(c.lines[y]) <= x {
		c.lines[y] = append(c.lines[y], spot{text: " "})
	}
	return &c.lines[y][x]
}

// write returns the column after the text. A style with no background keeps the one beneath.
func (c *canvas) write(x, y int, text string, s style) int {
	for text = oneLine(text); text != ""; {
		character, width := firstCharacter(text)
		text = text[len(character):]
		for i := range width {
			c.erase(x+i, y)
			here := c.at(x+i, y)
			beneath := here.back
			if *here = (spot{character, s}); s.back == 0 {
				here.back = beneath
			}
			character = ""
		}
		x += width
	}
	return x
}

// firstCharacter keeps accents and joined emoji with the letter that they belong to.
func firstCharacter(text string) (character string, width int) {
	if text[0] < 0x80 && (len(text) == 1 || text[1] < 0x80) {
		return text[:1], 1
	}
	for end := range text {
		if end == 0 {
			continue
		}
		next := narrow.StringWidth(text[:end])
		if width > 0 && next > width {
			return character, width
		}
		character, width = text[:end], next
	}
	if whole := narrow.StringWidth(text); width == 0 || whole == width {
		return text, whole
	}
	return character, width
}

// erase blanks both halves of any wide character at a spot.
func (c *canvas) erase(x, y int) {
	if here := c.at(x, y); here.text == "" {
		c.at(x-1, y).text = " "
	} else if x >= 0 && y >= 0 && x+1 < len(c.lines[y]) && c.lines[y][x+1].text == "" {
		c.lines[y][x+1].text = " "
	}
}

func (c *canvas) centre(x, y, width int, text string, s style) int {
	return c.write(x+(width-columns(text))/2, y, text, s)
}

func (c *canvas) fill(x, y, width int, character string, s style) {
	c.write(x, y, strings.Repeat(character, max(width, 0)), s)
}

func (c *canvas) paste(x, y int, other *canvas) {
	for dy, line := range other.lines {
		if len(line) > 0 {
			c.at(x+len(line)-1, y+dy) // makes room
			copy(c.lines[y+dy][x:], line)
		}
	}
}

// add pastes another canvas underneath, after a gap if there is anything above.
func (c *canvas) add(other *canvas, gap int) {
	if c.height() == 0 {
		gap = 0
	}
	c.paste(0, c.height()+gap, other)
}

// flow lays blocks out as words are laid out in a paragraph.
func flow(blocks []*canvas, width, across, down int) *canvas {
	var all canvas
	x, y := 0, 0
	for _, block := range blocks {
		if x > 0 && x+block.width() > width {
			x, y = 0, all.height()+down
		}
		all.paste(x, y, block)
		x += block.width() + across
	}
	return &all
}

func paragraph(text string, width int, s style) *canvas {
	var c canvas
	for y, line := range wrap(text, width) {
		c.write(0, y, line, s)
	}
	return &c
}

const blankBraille = 0x2800

var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// trace draws a fine line in Braille dots, between points measured in columns
// and lines. It leaves out what is not within the corners low and high.
func (c *canvas) trace(from, to, low, high point, fore colour, dashed bool) {
	steps := int(min(4000, math.Ceil(max(2*math.Abs(to.X-from.X), 4*math.Abs(to.Y-from.Y), 1))))
	for i := 0; i <= steps; i++ {
		p := between(from, to, float64(i)/float64(steps))
		if dashed && i%4 >= 2 || !(low.X <= p.X && p.X < high.X && low.Y <= p.Y && p.Y < high.Y) {
			continue
		}
		dots := blankBraille | brailleDots[int(p.Y*4)%4][int(p.X*2)%2]
		for _, before := range c.at(int(p.X), int(p.Y)).text {
			if before&^0xff == blankBraille {
				dots |= before
			}
		}
		c.write(int(p.X), int(p.Y), string(dots), style{fore: fore})
	}
}

func (c *canvas) text(coloured bool) string {
	var out strings.Builder
	for _, line := range c.lines {
		for n := len(line); n > 0 && line[n-1].text == " " && (!coloured || line[n-1].back == 0); n-- {
			line = line[:n-1]
		}
		current := plain
		for _, s := range line {
			if coloured && s.style != current && (s.text != " " || s.back != current.back) {
				current = s.style
				out.WriteString(current.escape())
			}
			out.WriteString(s.text)
		}
		if current != plain {
			out.WriteString(plain.escape())
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func (s style) escape() string {
	code := "\x1b[0"
	if s.bold {
		code += ";1"
	}
	if s.fore != 0 {
		code += ";38;5;" + strconv.Itoa(s.fore.xterm())
	}
	if s.back != 0 {
		code += ";48;5;" + strconv.Itoa(s.back.xterm())
	}
	return code + "m"
}
