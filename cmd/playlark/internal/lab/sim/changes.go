package sim

import (
	"cmp"
	"fmt"
	"slices"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/runtime/words"
)

// Show writes one of the change's figures.
func (c Change) Show(x float64) string {
	if c.IsRate {
		return numeral.Percent(x)
	}
	return numeral.Figure(x)
}

// A step is the change in a measure from the first variant to another.
type step struct {
	Change
	variant int
}

// differences returns the changes from the first variant to the last, and what differs among them all.
func (r *Results) differences(reports []*Report) (changes []Change, options []OptionTrend, found []Finding) {
	const risk = stats.FalseAlarm / 2 // for measures, and again for options
	found = []Finding{}
	for i, report := range reports {
		found = append(found, failureFindings(report, " of "+report.Variant)...)
		found = append(found, r.Tallies[i].repeatFindings(" of "+report.Variant)...)
	}
	var names []string
	steps := map[string][]step{}
	note := func(variant int, pairs *pairTally) []Change {
		changes := pairs.changes(risk / float64(1+len(r.Middles)))
		for _, c := range changes {
			if steps[c.Name] == nil {
				names = append(names, c.Name)
			}
			steps[c.Name] = append(steps[c.Name], step{c, variant})
		}
		return changes
	}
	for i := range r.Middles {
		note(1+i, &r.Middles[i])
	}
	changes = note(len(reports)-1, &r.Pairs)
	for _, name := range names {
		if turns := turningPoints(steps[name]); turns != nil {
			found = append(found, Finding{"change", tellSteps(turns, reports)})
		}
	}
	options, moved := r.optionTrends(reports, risk)
	return changes, options, append(found, moved...)
}

// turningPoints returns the last step, after any peak or dip that is clear of it. It is nil if nothing moved.
func turningPoints(steps []step) (turns []step) {
	last := steps[len(steps)-1]
	moved := slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return !s.Moved })
	if len(moved) == 0 {
		return nil
	}
	bySize := func(a, b step) int { return cmp.Compare(a.Change.Change, b.Change.Change) }
	if peak := slices.MaxFunc(moved, bySize); peak.Low > 0 && (!last.Moved || peak.Low > last.High) {
		turns = append(turns, peak)
	}
	if dip := slices.MinFunc(moved, bySize); dip.High < 0 && (!last.Moved || dip.High < last.Low) {
		turns = append(turns, dip)
	}
	slices.SortFunc(turns, func(a, b step) int { return a.variant - b.variant })
	return append(turns, last)
}

func tellSteps(steps []step, reports []*Report) string {
	first, way := steps[0], "up"
	if first.Change.Change < 0 {
		way = "down"
	}
	stops := words.Join(steps, ", then ", func(s step) string { return s.Show(s.B) + " with " + reports[s.variant].Variant })
	return fmt.Sprintf("%s: %s from %s with %s to %s.", first.Name, way, first.Show(first.A), reports[0].Variant, stops)
}
