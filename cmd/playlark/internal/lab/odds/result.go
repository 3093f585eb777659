package odds

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/interp"
	"playlark/runtime/dice"
)

// A Result is odds that are ready to be shown.
type Result struct {
	// Expression is what was asked, and Reading how it was read.
	Expression, Reading string
	// Outcomes are in rising order of value.
	Outcomes []Outcome
	// Exact is false for bounds and for samples.
	Exact bool
	// Samples counts the random runs; it is 0 if there were none.
	Samples int
	// Mean is nil unless every value is a number. MeanMargin is half of its 95% interval, for samples.
	Mean       *big.Rat
	MeanMargin float64
	// Deviation is the standard deviation, if there is a Mean.
	Deviation float64
	// Playthroughs counts the distinct games, in exact odds of a whole game. Else it is nil.
	Playthroughs *big.Int
	// Notes are sentences that must be shown with the figures.
	Notes []string
}

// An Outcome is one row of a [Result].
type Outcome struct {
	interp.Chance
	// Share is P as a float.
	Share float64
	// Low and High are bounds on the chance, or its 95% interval. If it is exact they both equal it.
	Low, High float64
	// AtLeast is the chance of this value or a higher one, if the result has a Mean.
	AtLeast float64
	// exactlyAtLeast is worked out only for a page.
	exactlyAtLeast *big.Rat
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

func newResult(expression, reading string, found *interp.Odds) *Result {
	missing := float(found.Missing)
	r := &Result{
		Expression: expression, Reading: reading, Samples: found.Samples, Playthroughs: found.Playthroughs,
		Exact: found.Samples == 0 && found.Missing.Sign() == 0, Notes: notes(found),
	}
	for _, c := range found.Chances {
		share := float(c.P)
		o := Outcome{Chance: c, Share: share, Low: share, High: share + missing}
		if r.Samples > 0 {
			o.Low, o.High = stats.Wilson(o.Low, float64(r.Samples), z95)
		}
		r.Outcomes = append(r.Outcomes, o)
	}
	// A mean says little if much of the chance is unaccounted for.
	if missing < 1e-9 {
		r.summarise()
	}
	return r
}

func notes(found *interp.Odds) (notes []string) {
	if found.Asked {
		notes = append(notes, "Questions are answered at random, as the bot random does.")
	}
	if found.Truncated {
		notes = append(notes, fmt.Sprintf("Exploding dice are followed %d explosions deep.", dice.ExplosionDepth))
	}
	switch missing := found.Missing.Sign() > 0; {
	case found.Samples > 0:
		notes = append(notes, fmt.Sprintf("Not exact: there are too many ways to walk them all. These are estimates from %s random runs, with 95%% intervals.", numeral.Count(found.Samples)))
		if missing {
			notes = append(notes, fmt.Sprintf("%s of the runs did not end within --max-answers.", percent(float(found.Missing))))
		}
	case missing:
		notes = append(notes, fmt.Sprintf("Not exact: this can go on without end. Each chance is a lower bound, and together they fall short by %.2g.", new(big.Float).SetRat(found.Missing)))
	}
	return notes
}

// z95 is stats.Z95 to seven digits, on which the last digits of the JSON depend.
const z95 = 1.959964

// summarise fills in what only numbers have.
func (r *Result) summarise() {
	values := make([]float64, len(r.Outcomes))
	// Adding over a common denominator spares a reduction for each value.
	sum, common := new(big.Int), big.NewInt(1)
	var term, rest big.Int
	for i, o := range r.Outcomes {
		number, _ := o.Value.(json.Number)
		v, ok := new(big.Rat).SetString(string(number))
		if !ok {
			return
		}
		values[i] = float(v)
		denominator := new(big.Int).Mul(v.Denom(), o.P.Denom())
		if term.QuoRem(common, denominator, &rest); rest.Sign() != 0 {
			rest.Quo(denominator, rest.GCD(nil, nil, common, denominator))
			sum.Mul(sum, &rest)
			term.Quo(common.Mul(common, &rest), denominator)
		}
		sum.Add(sum, term.Mul(term.Mul(&term, o.P.Num()), v.Num()))
	}
	r.Mean = new(big.Rat).SetFrac(sum, common)
	mean, atLeast, variance := float(r.Mean), 0.0, 0.0
	for i := len(values) - 1; i >= 0; i-- {
		p := r.Outcomes[i].Share
		atLeast, variance = atLeast+p, variance+p*(values[i]-mean)*(values[i]-mean)
		r.Outcomes[i].AtLeast = min(atLeast, 1)
	}
	if r.Outcomes[0].AtLeast, r.Deviation = 1, math.Sqrt(variance); r.Samples > 1 {
		r.MeanMargin = z95 * r.Deviation / math.Sqrt(float64(r.Samples-1))
	}
}

// MarshalJSON writes chances as fractions in strings, which lose nothing.
func (r *Result) MarshalJSON() ([]byte, error) {
	type outcome struct {
		Value any      `json:"value"`
		P     string   `json:"p"`
		Low   *float64 `json:"low,omitempty"`
		High  *float64 `json:"high,omitempty"`
	}
	written := struct {
		Expression   string    `json:"expression"`
		Reading      string    `json:"reading"`
		Exact        bool      `json:"exact"`
		Samples      int       `json:"samples,omitempty"`
		Outcomes     []outcome `json:"outcomes"`
		Mean         string    `json:"mean,omitempty"`
		MeanMargin   float64   `json:"mean_margin,omitempty"`
		Playthroughs *big.Int  `json:"playthroughs,omitempty"`
		Notes        []string  `json:"notes,omitempty"`
	}{r.Expression, r.Reading, r.Exact, r.Samples, []outcome{}, "", r.MeanMargin, r.Playthroughs, r.Notes}
	for _, o := range r.Outcomes {
		row := outcome{Value: o.Value, P: o.P.RatString()}
		if !r.Exact {
			row.Low, row.High = &o.Low, &o.High
		}
		written.Outcomes = append(written.Outcomes, row)
	}
	if r.Mean != nil {
		written.Mean = r.Mean.RatString()
	}
	return json.Marshal(written)
}
