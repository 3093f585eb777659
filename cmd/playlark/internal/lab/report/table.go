package report

type table struct {
	Class string
	Head  []heading
	Rows  [][]cell
}

type heading struct {
	Text string
	Axis *axis // of the gauges under it
}

type cell struct {
	Text, Detail, Tip string
	Colour            string // of a swatch before the text
	Strong            bool
	Gauge             *gauge
}

// A gauge is a chart in one row: any of a bar From To, an interval Low to High,
// a dot, and dashed marks.
type gauge struct {
	Axis                *axis
	From, To, Low, High float64
	Dot                 *float64
	Marks               []float64
	Ruled               bool
	Colour, Tip         string
}

func (g *gauge) Ends() []float64 { return []float64{g.Low, g.High} }

func headings(texts ...string) (head []heading) {
	for _, text := range texts {
		head = append(head, heading{Text: text})
	}
	return head
}

func (t *table) add(cells ...cell) { t.Rows = append(t.Rows, cells) }

// folded shows a table's first rows, and the rest on a click.
func (c card) folded(t *table, shown int) card {
	if c.Table = t; len(t.Rows) > shown+2 {
		c.Table, c.Rest = &table{t.Class, t.Head, t.Rows[:shown]}, &table{t.Class, t.Head, t.Rows[shown:]}
	}
	return c
}

// An estimate is a rate or a mean with its 95% interval.
type estimate struct {
	label               cell
	value, low, high    float64
	text, interval, tip string
}

// estimateTable draws estimates as bars from 0, against one axis.
func estimateTable(what, measure string, x *axis, estimates []estimate, marks ...float64) *table {
	t := &table{Class: "gauged", Head: []heading{{Text: what}, {Axis: x}, {Text: measure}}}
	for _, e := range estimates {
		g := &gauge{Axis: x, From: min(e.value, 0), To: max(e.value, 0), Low: e.low, High: e.high, Marks: marks, Ruled: true, Colour: e.label.Colour, Tip: e.tip}
		e.label.Colour = ""
		t.add(e.label, cell{Gauge: g}, cell{Text: e.text, Strong: true, Detail: e.interval})
	}
	return t
}

func estimateAxis(u unit, estimates []estimate) *axis {
	reach := extent{used: true}
	for _, e := range estimates {
		if reach.hold(e.value, e.high); e.value < 0 {
			reach.hold(e.low)
		}
	}
	return roundAxis("", u, reach.low, reach.high, gaugeSteps)
}
