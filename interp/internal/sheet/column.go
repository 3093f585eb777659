package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"golang.org/x/text/width"

	"playlark/interp/internal/fault"
)

type column struct {
	title     string
	position  int
	rows      []row
	separator rune
}

var (
	// A number has no leading zero: 0305 is a code.
	number = regexp.MustCompile(`^[-+]?((0|[1-9]\d*)([.,]\d+)?|\.\d+)$`)
	// A bare 1E5 may be a code too, so an exponent needs a point or a sign.
	scientific = regexp.MustCompile(`^[-+]?\d([.,]\d+[eE][-+]?|[eE][-+])\d\d?$`)
	// Thousands are set apart by one mark, and any decimals by another.
	grouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((,\d{3})+(\.\d+)?|(\.\d{3})+(,\d+)?|([ '’\x{a0}\x{202f}]\d{3})+([.,]\d+)?)$`)
	// These stand for a missing or broken number, and would turn its column into text.
	placeholder = regexp.MustCompile(`^(?i)([-–—?]+|n/?a|null|none|nan|inf|tbd|#[a-z/0]+[!?]?)$`)

	truths = map[string]starlark.Bool{"true": true, "false": false}
)

func (c column) values() ([]starlark.Value, *fault.Error) {
	var filled, numbers, bools int
	var placeholders []row
	for _, r := range c.rows {
		cell := c.figure(r)
		if cell == "" {
			continue
		}
		filled++
		if _, ok := truths[strings.ToLower(cell)]; ok {
			bools++
		} else if number.MatchString(cell) || scientific.MatchString(cell) || grouped.MatchString(cell) {
			numbers++
		} else if placeholder.MatchString(cell) {
			placeholders = append(placeholders, r)
		}
	}
	switch typed := max(numbers, bools); {
	case numbers == filled:
		return c.numbers()
	case bools == filled:
		return c.convert(func(cell string) starlark.Value { return truths[strings.ToLower(cell)] }), nil
	case typed > 0 && typed+len(placeholders) == filled:
		r := placeholders[0]
		return nil, mistake(r.line, "%q would make all of the column %q text: write a value like the others, or leave the cell empty for None", r.cell(c.position), c.title)
	}
	return c.convert(func(cell string) starlark.Value { return starlark.String(cell) }), nil
}

func (c column) figure(r row) string { return inASCII(r.cell(c.position)) }

// inASCII rewrites a true minus sign, and the full-width digits of East Asian keyboards.
func inASCII(cell string) string { return strings.Replace(width.Fold.String(cell), "−", "-", 1) }

func (c column) convert(read func(cell string) starlark.Value) []starlark.Value {
	values := make([]starlark.Value, len(c.rows))
	for i, r := range c.rows {
		if values[i] = starlark.None; r.cell(c.position) != "" {
			values[i] = read(r.cell(c.position))
		}
	}
	return values
}

func (c column) numbers() ([]starlark.Value, *fault.Error) {
	point, err := c.decimalMark()
	if err != nil {
		return nil, err
	}
	return c.convert(func(cell string) starlark.Value {
		digits := strings.Map(func(r rune) rune {
			if r == point {
				return '.'
			} else if strings.ContainsRune("0123456789+-eE", r) {
				return r
			}
			return -1
		}, inASCII(cell))
		if n, err := strconv.ParseInt(digits, 10, 64); point == 0 && err == nil {
			return starlark.MakeInt64(n)
		}
		if f, err := strconv.ParseFloat(digits, 64); err == nil {
			return starlark.Float(f)
		}
		return starlark.String(cell)
	}), nil
}

// decimalMark returns '.' or ',', or 0 if the column's numbers are whole.
func (c column) decimalMark() (rune, *fault.Error) {
	var point rune
	var doubtful *row
	for _, r := range c.rows {
		cell := c.figure(r)
		shown, sure := markOf(cell)
		switch {
		case shown == 0:
		case !sure:
			if doubtful == nil && (shown == ',' || c.separator == ';') {
				doubtful = &r
			}
		case point != 0 && point != shown:
			return 0, mistake(r.line, "the column %q mixes decimal points and decimal commas, as in %s: use one of them", c.title, cell)
		default:
			point = shown
		}
	}
	if point == 0 && doubtful != nil {
		cell := c.figure(*doubtful)
		return 0, mistake(doubtful.line, "%s in the column %q could be thousands or a decimal: write %s or %s0",
			cell, c.title, strings.NewReplacer(",", "", ".", "").Replace(cell), cell)
	}
	if point == 0 {
		point = '.'
	}
	for _, r := range c.rows {
		if cell := c.figure(r); strings.ContainsRune(cell, point) || scientific.MatchString(cell) {
			return point, nil
		}
	}
	return 0, nil
}

// markOf returns the decimal mark that a number implies, if any. It is not
// sure of 1,234 or 1.234.
func markOf(cell string) (mark rune, sure bool) {
	last := strings.LastIndexAny(cell, ".,")
	if last < 0 {
		return 0, false
	}
	mark = rune(cell[last])
	if strings.Count(cell, string(mark)) > 1 {
		return '.' + ',' - mark, true
	}
	return mark, !number.MatchString(cell) || !grouped.MatchString(cell)
}
