package render

import (
	"math"
	"strconv"
)

// A colour is 0xRRGGBB with a high bit set, so that the zero value is no colour.
type colour uint32

const opaque colour = 1 << 24

const (
	white   = opaque | 0xffffff
	ink     = opaque | 0x2b2a28
	muted   = opaque | 0x80796c
	rule    = opaque | 0xd9d2c1
	page    = opaque | 0xf3f0e8
	paper   = opaque | 0xfdfbf5
	cream   = opaque | 0xffffd7 // the nearest that a terminal has to ground
	ground  = opaque | 0xefe6cf
	felt    = opaque | 0xcfdcae
	neutral = opaque | 0x6f6a60
	gold    = opaque | 0xf2a900 // whatever can be chosen
	back    = opaque | 0x44507a // of a hidden card or piece
)

// parseColour is the only way from a scene's colour to the output, so that
// nothing else can be smuggled in as one.
func parseColour(text string, fallback colour) colour {
	if len(text) != len("#rrggbb") || text[0] != '#' {
		return fallback
	}
	rgb, err := strconv.ParseUint(text[1:], 16, 24)
	if err != nil {
		return fallback
	}
	return opaque | colour(rgb)
}

func (c colour) rgb() (r, g, b float64) {
	return float64(c >> 16 & 0xff), float64(c >> 8 & 0xff), float64(c & 0xff)
}

// mix moves a share of the way to another colour.
func (c colour) mix(other colour, share float64) colour {
	mixed := opaque
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= colour(math.Round(from+(to-from)*share)) << shift
	}
	return mixed
}

func (c colour) darker(share float64) colour { return c.mix(opaque, share) }

func (c colour) brightness() float64 {
	r, g, b := c.rgb()
	return (0.299*r + 0.587*g + 0.114*b) / 255
}

// lettering is the colour of text that can be read on c.
func (c colour) lettering() colour {
	if c.brightness() > 0.6 {
		return ink
	}
	return white
}

// etching is the colour of a quiet detail on c.
func (c colour) etching() colour {
	if c.brightness() > 0.4 {
		return c.darker(0.38)
	}
	return c.mix(white, 0.35)
}

// xterm finds the nearest of the 256 colours that every terminal has.
func (c colour) xterm() int {
	r, g, b := c.rgb()
	step := func(v float64) (index int, level float64) {
		if v < 48 {
			return 0, 0
		}
		index = max(1, int((v-35)/40))
		return index, float64(55 + 40*index)
	}
	distance := func(x, y, z float64) float64 { return (r-x)*(r-x) + (g-y)*(g-y) + (b-z)*(b-z) }
	ri, rl := step(r)
	gi, gl := step(g)
	bi, bl := step(b)
	shade := min(23, max(0, int(((r+g+b)/3-3)/10)))
	grey := float64(8 + 10*shade)
	if max(r, g, b)-min(r, g, b) < 24 && distance(grey, grey, grey) < distance(rl, gl, bl) {
		return 232 + shade
	}
	return 16 + 36*ri + 6*gi + bi
}

// grey is the brightness in whole steps, from 0 to 255.
func (c colour) grey() int {
	r, g, b := c.rgb()
	return int(299*r+587*g+114*b) / 1000
}

// ShowsOnPaper reports whether text is a colour that is dark enough for a chart.
func ShowsOnPaper(text string) bool {
	c := parseColour(text, 0)
	return c != 0 && c.grey() <= 210
}
