package render

import (
	"slices"

	"playlark/interp/scene"
)

func textPanel(p *scene.Panel, width int) *canvas {
	c := paragraph(p.Title, width, style{fore: legible(p.Colour), bold: true})
	switch p.Kind {
	case scene.Facts, scene.Table:
		c.add(textTable(p, width), 0)
	case scene.Cards, scene.Dice:
		c.add(textItems(p, width), 0)
	case scene.Track:
		c.add(textTrack(p, width), 0)
	}
	c.add(paragraph(p.Text, width, plain), 0)
	return c
}

// legible drops a colour that would vanish on a black or a white terminal.
func legible(text string) colour {
	if c := parseColour(text, 0); c.brightness() > 0.2 && c.brightness() < 0.85 {
		return c
	}
	return 0
}

func textTable(p *scene.Panel, width int) *canvas {
	var c canvas
	indent := 0
	if slices.ContainsFunc(p.Rows, func(r scene.Row) bool { return len(r.Options) > 0 }) {
		indent = 2
	}
	layout, _ := measureTable(p, width-indent)
	writeRow := func(cells []string, first, rest style) {
		x, top, s := indent, c.height(), first
		for i, cell := range cells {
			for dy, line := range wrap(cell, layout[i].width) {
				if layout[i].figures {
					c.write(x+layout[i].width-columns(line), top+dy, line, s)
				} else {
					c.write(x, top+dy, line, s)
				}
			}
			x, s = x+layout[i].width+2, rest
		}
	}
	writeRow(p.Header, quiet, quiet)
	for _, row := range p.Rows {
		first, top := style{fore: legible(row.Colour)}, c.height()
		if p.Kind == scene.Facts && first.fore == 0 {
			first = quiet
		}
		if writeRow(row.Cells, first, plain); len(row.Options) > 0 {
			c.write(0, top, star, chosen)
		}
	}
	return &c
}

// textItems writes cards and dice in brackets. Cards with rules on them get a line each.
func textItems(p *scene.Panel, width int) *canvas {
	if len(p.Items) == 0 && p.Text == "" {
		return paragraph("none", width, quiet)
	}
	var blocks []*canvas
	listed := false
	for _, item := range p.Items {
		var c canvas
		face, s := item.Label, style{fore: legible(item.Colour), bold: true}
		if item.Hidden {
			face = "░░"
		}
		if item.Faded {
			s = quiet
		}
		x := c.write(0, 0, "["+shorten(joinWords(" · ", face, item.Badge), width-3)+"]", s)
		if len(item.Options) > 0 {
			x = c.write(x, 0, star, chosen)
		}
		if p.Kind == scene.Dice && item.Text != "" {
			c.write(0, 1, shorten(item.Text, 16), quiet)
		} else if item.Text != "" && width-x > 12 {
			listed = true
			c.paste(x+1, 0, paragraph(item.Text, width-x-1, quiet))
		} else {
			c.add(paragraph(item.Text, width, quiet), 0)
		}
		blocks = append(blocks, &c)
	}
	if listed {
		width = 0
	}
	return flow(blocks, width, 1, 0)
}

func textTrack(p *scene.Panel, width int) *canvas {
	var spaces []*canvas
	for _, item := range p.Items {
		var c canvas
		label, s := item.Label, quiet
		if len(item.Markers) > 0 {
			label, s = "["+label+"]", heading
		}
		if x := c.write(0, 0, shorten(label, width-1), s); len(item.Options) > 0 {
			c.write(x, 0, star, chosen)
		}
		for _, marker := range item.Markers {
			if marker.Label != "" {
				c.write(0, c.height(), shorten(marker.Label, 12), style{fore: legible(marker.Colour), bold: true})
			}
		}
		spaces = append(spaces, &c)
	}
	return flow(spaces, width, 1, 0)
}
