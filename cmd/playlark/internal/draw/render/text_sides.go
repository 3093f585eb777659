package render

import (
	"cmp"
	"slices"
	"strings"

	"playlark/interp/scene"
)

// sides tells the owners of pieces apart where colour cannot.
type sides struct {
	names   []string // seats, and then the colours of pieces that have none
	present []int    // those of them that have a piece on the board
	method  sideMethod
}

type sideMethod int

const (
	byGlyph  sideMethod = iota // no two sides share a glyph, or there is colour
	byCase                     // the first side is in capitals, as in chess
	byNumber                   // the side's number comes before the glyph
)

const sideNumbers = "1234567890abcdefghijklmnopqrstuvwxyz"

func sideName(p *scene.Piece) string { return cmp.Or(p.Seat, p.Colour) }

func findSides(b *scene.Board, seats []scene.Seat, coloured bool) sides {
	var s sides
	for _, seat := range seats {
		s.names = append(s.names, seat.Name)
	}
	type look struct{ glyph, colour string }
	owners := map[look]int{}
	shared, cased := false, true
	spellings := map[string]string{}
	for i := range b.Pieces {
		p := &b.Pieces[i]
		if sideName(p) == "" {
			cased = cased && p.Glyph == ""
			continue
		}
		if !slices.Contains(s.names, sideName(p)) {
			s.names = append(s.names, sideName(p))
		}
		side := slices.Index(s.names, sideName(p))
		if !slices.Contains(s.present, side) {
			s.present = append(s.present, side)
		}
		seen := look{glyph: shownGlyph(p)}
		if seen.glyph == "" {
			continue
		}
		if coloured {
			seen.colour = p.Colour
		}
		if owner, ok := owners[seen]; ok && owner != side {
			shared = true
		}
		owners[seen] = side
		lower := strings.ToLower(seen.glyph)
		spellings[lower] = cmp.Or(spellings[lower], seen.glyph)
		cased = cased && lower != strings.ToUpper(lower) && spellings[lower] == seen.glyph
	}
	slices.Sort(s.present)
	if shared && cased && len(s.present) == 2 {
		s.method = byCase
	} else if shared {
		s.method = byNumber
	}
	return s
}

func shownGlyph(p *scene.Piece) string { return narrow.Truncate(oneLine(pieceGlyph(p)), 3, "") }

// sign stands for a side: a cross or a nought if there are two, or else a number.
func (s *sides) sign(side int) string {
	if len(s.names) <= 2 && s.method == byGlyph {
		return "XO"[side : side+1]
	}
	return string(sideNumbers[side%len(sideNumbers)])
}

// glyph is a piece's glyph, changed to show whose it is.
func (s *sides) glyph(p *scene.Piece) string {
	glyph, side := shownGlyph(p), slices.Index(s.names, sideName(p))
	switch {
	case side < 0:
		return cmp.Or(glyph, "o")
	case glyph == "" || s.method == byNumber:
		return s.sign(side) + glyph
	case s.method == byCase && side == s.present[0]:
		return strings.ToUpper(glyph)
	case s.method == byCase:
		return strings.ToLower(glyph)
	}
	return glyph
}

// superscript is a seat's number, small enough not to be taken for a piece.
func superscript(seat int) string {
	small := []rune("¹²³⁴⁵⁶⁷⁸⁹⁰ᵃᵇᶜᵈᵉᶠ")
	return string(small[seat%len(small)])
}

var arrows = []string{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}

func arrow(p *scene.Piece) string {
	if p.Facing == nil {
		return ""
	}
	return arrows[sector(*p.Facing, len(arrows))]
}

func pieceStyle(p *scene.Piece) style {
	body := parseColour(p.Colour, neutral)
	if p.Faded {
		body = body.mix(white, 0.45)
	}
	return style{fore: body.lettering(), back: body, bold: true}
}
