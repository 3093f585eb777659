package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/odds"
)

const (
	mostOddsColumns = 100
	shownOutcomes   = 40
	listedOutcomes  = 1000
	longestFraction = 25
	// largestCharted leaves an axis room to be worked out in floats.
	largestCharted = 1e100
	// faintTail is the chance, at each end, that is too small to stretch a chart for.
	faintTail = 5e-5
)

// An outcome is one of the odds', as charts need it.
type outcome struct {
	odds.Outcome
	number, chance float64
	// exactly and exactlyAtLeast are fractions, or "" if the odds are not exact.
	exactly, exactlyAtLeast string
}

type oddsPage struct {
	page
	*odds.Result
	outcomes []outcome
	numeric  bool
	colour   string
}

// WriteOdds writes the page of some odds. args are the command's, without the program's name.
func WriteOdds(w io.Writer, result *odds.Result, args []string) error {
	p := &oddsPage{page: page{Kind: "Odds", Title: result.Expression, About: result.Reading}, Result: result, colour: accent}
	p.read()
	switch {
	case p.Exact:
		p.Chips = []string{"exact"}
	case p.Samples > 0:
		p.Chips, p.colour = []string{"not exact", numeral.Counted(p.Samples, "random run")}, second
	default:
		p.Chips, p.colour = []string{"not exact", "lower bounds"}, second
	}
	p.Chips, p.Warnings = append(p.Chips, numeral.Counted(len(p.outcomes), "outcome")), p.Notes
	if len(p.outcomes) > 0 {
		p.tiles()
		if p.numeric {
			p.charts()
		}
		p.add("outcomes", "Outcomes", "", p.list())
	}
	p.add("settings", "Settings", "", commandCard(args))
	return p.write(w)
}

func (p *oddsPage) read() {
	p.numeric, p.outcomes = p.Mean != nil, make([]outcome, len(p.Outcomes))
	atLeast := new(big.Rat)
	for i, from := range slices.Backward(p.Outcomes) {
		o := outcome{Outcome: from}
		o.chance, _ = o.P.Float64()
		number, _ := o.Value.(json.Number)
		var err error
		if o.number, err = number.Float64(); err != nil || math.Abs(o.number) > largestCharted {
			p.numeric = false
		}
		if p.Exact && len(p.Outcomes) <= listedOutcomes { // long sums of long fractions are slow
			o.exactlyAtLeast = atLeast.Add(atLeast, o.P).RatString()
		}
		if p.Exact {
			o.exactly = o.P.RatString()
		}
		p.outcomes[i] = o
	}
}

func short(fraction string) string {
	if len(fraction) > longestFraction {
		return ""
	}
	return fraction
}

// chanceText gives a chance, and its fraction if that is short or else how sure it is.
func (p *oddsPage) chanceText(chance float64, fraction string) string {
	text := percentTo(chance, 2)
	switch {
	case !p.Exact:
		return "about " + text
	case short(fraction) != "":
		return text + " (" + fraction + ")"
	}
	return text
}

func (p *oddsPage) tiles() {
	if p.numeric {
		mean, _ := p.Mean.Float64()
		detail := "not exact"
		if p.Samples > 0 {
			detail = "± " + figure(p.MeanMargin) + ", not exact"
		} else if p.Exact {
			detail = ""
			if fraction := short(p.Mean.RatString()); fraction != "" {
				detail = "exactly " + fraction
			}
		}
		median := p.outcomes[0]
		for _, o := range p.outcomes {
			if o.AtLeast > 0.5+1e-12 {
				median = o
			}
		}
		ends := "from " + fromTo(p.outcomes[0].number, p.outcomes[len(p.outcomes)-1].number)
		p.Tiles = []tile{{"Mean", decimal(mean, 2), detail}, {"Median", median.Text, ends}, {"Standard deviation", decimal(p.Deviation, 2), ""}}
	}
	best := slices.MaxFunc(p.outcomes, func(a, b outcome) int { return a.P.Cmp(b.P) })
	detail, ties := p.chanceText(best.chance, best.exactly), -1
	for _, o := range p.outcomes {
		if o.chance == best.chance {
			ties++
		}
	}
	if ties > 0 {
		detail += ", tied with " + numeral.Counted(ties, "other")
	}
	p.Tiles = append(p.Tiles, tile{"Likeliest", best.Text, detail})
	if p.Playthroughs != nil {
		p.Tiles = append(p.Tiles, tile{"Playthroughs", grouped(p.Playthroughs.String()), "distinct games"})
	}
}

// body leaves out the long faint tails of many or exploding dice.
func (p *oddsPage) body() []outcome {
	const fewEnough = 40
	body := p.outcomes
	if len(body) <= fewEnough {
		return body
	}
	for len(body) > 1 && body[len(body)-1].AtLeast < faintTail {
		body = body[:len(body)-1]
	}
	for len(body) > 1 && 1-body[1].AtLeast < faintTail {
		body = body[1:]
	}
	return body
}

func (p *oddsPage) charts() {
	body := p.body()
	values := make([]float64, len(body))
	for i, o := range body {
		values[i] = o.number
	}
	b := newBins(values, mostOddsColumns)
	groups := make([][]outcome, b.count)
	for _, o := range body {
		groups[b.index(o.number)] = append(groups[b.index(o.number)], o)
	}
	var columns []column
	var notes []string
	curve := line{Colour: p.colour, stepped: true}
	for i, group := range groups {
		if len(group) == 0 {
			continue
		}
		first, c := group[0], column{Colour: p.colour}
		for _, o := range group {
			c.Value += o.chance
		}
		c.From, c.To = b.edges(i)
		if c.Tip = first.Text + ": " + p.chanceText(c.Value, first.exactly); len(group) > 1 {
			c.Tip, curve.stepped = b.name(i)+": "+p.chanceText(c.Value, ""), false
			notes = []string{"Each column spans " + figure(b.step) + "."}
		} else if p.Samples > 0 {
			c.Low, c.High = first.Low, first.High
		}
		columns = append(columns, c)
		curve.Dots = append(curve.Dots, dot{first.number, first.AtLeast, first.AtLeast, first.AtLeast, first.Text + " or more: " + p.chanceText(first.AtLeast, first.exactlyAtLeast)})
	}
	if p.Samples > 0 && curve.stepped {
		notes = append(notes, "A black line is a 95% interval.")
	}
	if len(body) < len(p.outcomes) {
		notes = append(notes, "Values outside "+fromTo(values[0], values[len(values)-1])+", under 0.01% in all, are not drawn.")
	}
	chance, x := "Chance", b.axis("Value")
	if !p.Exact {
		chance = "Chance (not exact)"
	}
	histogram := columnPlot(x, chance, columns)
	if mean, _ := p.Mean.Float64(); mean >= x.low && mean <= x.high {
		histogram.Mark = &tick{mean, "mean " + figure(mean)}
	}
	p.add("chances", "Chances", strings.Join(notes, " "),
		card{Title: "Each value", Plot: histogram}, card{Title: "At least", Plot: linePlot(x, chance+" of this or more", share, curve)})
}

func (p *oddsPage) list() card {
	var c card
	order := make([]int, len(p.outcomes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p.outcomes[b].chance, p.outcomes[a].chance) })
	x := roundAxis("", share, 0, max(p.outcomes[order[0]].High, 1e-9), gaugeSteps)
	if len(order) > listedOutcomes {
		order, c.Note = order[:listedOutcomes], fmt.Sprintf("These are the likeliest %s of %s. --json lists every one.", numeral.Count(listedOutcomes), numeral.Count(len(order)))
	}
	t := &table{Class: "gauged", Head: []heading{{Text: "Value"}, {Axis: x}, {Text: "Chance"}}}
	if p.numeric {
		slices.Sort(order)
		t = &table{Class: "gauged dense numbers", Head: headings("Value", "", "Chance", "At least")}
	}
	for _, i := range order {
		o := p.outcomes[i]
		g := &gauge{Axis: x, To: o.chance, Ruled: !p.numeric, Colour: p.colour, Tip: o.Text + ": " + p.chanceText(o.chance, o.exactly)}
		chance := cell{Text: percentTo(o.chance, 2), Strong: true, Detail: short(o.exactly), Tip: o.exactly}
		if p.Samples > 0 {
			g.Low, g.High, chance.Detail = o.Low, o.High, decimal(100*o.Low, 2)+" to "+percentTo(o.High, 2)
		}
		row := []cell{{Text: o.Text}, {Gauge: g}, chance}
		if p.numeric {
			row = append(row, cell{Text: percentTo(o.AtLeast, 2), Detail: short(o.exactlyAtLeast), Tip: o.exactlyAtLeast})
		}
		t.add(row...)
	}
	if p.numeric && len(t.Rows) > shownOutcomes { // the first rows would be a tail, and the charts show the rest
		c.Rest = t
		return c
	}
	return c.folded(t, shownOutcomes)
}
