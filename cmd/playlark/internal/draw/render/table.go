package render

import (
	"slices"

	"playlark/interp/scene"
)

// A tableColumn is the layout of one column, in characters.
type tableColumn struct {
	width   int
	figures bool
}

// measureTable narrows the widest columns until, with two spaces between them, all fit.
func measureTable(p *scene.Panel, width int) (layout []tableColumn, total int) {
	measure := func(cells []string, body bool) {
		for i, cell := range cells {
			if i == len(layout) {
				layout = append(layout, tableColumn{figures: p.Kind == scene.Table && i > 0})
			}
			layout[i].width = max(layout[i].width, min(columns(cell), width))
			layout[i].figures = layout[i].figures && (!body || isFigure(cell))
		}
	}
	measure(p.Header, false)
	for _, row := range p.Rows {
		measure(row.Cells, true)
	}
	total = -2
	for _, column := range layout {
		total += column.width + 2
	}
	for ; total > width; total-- {
		widest := slices.MaxFunc(layout, func(a, b tableColumn) int { return a.width - b.width })
		if widest.width <= 4 {
			break
		}
		layout[slices.Index(layout, widest)].width--
	}
	return layout, total
}
