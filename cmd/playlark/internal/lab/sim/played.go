package sim

import (
	"errors"
	"reflect"
	"slices"

	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/interp"
	"playlark/interp/bot"
	"playlark/runtime/seat"
)

// ReportOn tallies matches that have been played, under the name and settings of the last.
// Rates are of those that ended. The sample is those that their rules can repeat from the start.
func ReportOn(matches []*interp.Match) *Report {
	var all Variant
	ended := map[string]int64{} // by seat
	for _, m := range matches {
		all.Name, all.Settings = m.Game().Name(), m.Game().Options().Params
		for _, name := range m.Seats() {
			if !slices.Contains(all.Seats, name) {
				all.Seats, all.Bots = append(all.Seats, name), append(all.Bots, "")
			}
			if m.Result() != nil {
				ended[name]++
			}
		}
	}
	if len(matches) == 0 { // a report needs a seat
		all.Seats, all.Bots, all.Settings = []string{""}, []string{""}, map[string]string{}
	}
	r := NewResults(Study{Variants: []Variant{all}}, Whole)
	t := r.Tallies[0]
	for _, m := range matches {
		if m.Result() != nil {
			t.put(&played{answers: m.Answers(), result: reseated(*m.Result(), m.Seats(), all.Seats)}, &r.Study)
			t.sample(m, &r.Study)
		}
	}
	report := r.report(0)
	report.Games, report.Unfinished = int64(len(matches)), int64(len(matches))-t.Games
	delete(report.Wins, "")
	report.Seats = slices.DeleteFunc(report.Seats, func(side Side) bool { return side.Name == "" })
	for i, side := range report.Seats {
		report.Seats[i].Wins = stats.RateOf(side.Wins.Count, ended[side.Name])
	}
	for i, figure := range report.Tracked {
		report.Tracked[i] = t.Figures.Rows[figure.Name].figure(figure.Name, t.Sampled)
	}
	report.Findings = []Finding{} // sim's are about bots, and many games
	return report
}

// reseated puts a result in terms of more seats. It keeps scores and roles only if no seat moves.
func reseated(result interp.Result, from, to []string) interp.Result {
	if slices.Equal(from, to[:len(from)]) {
		return result
	}
	moved := interp.Result{Draw: result.Draw}
	for i, name := range from {
		if result.Winners.Has(i) {
			moved.Winners |= seat.Only(slices.Index(to, name))
		}
	}
	return moved
}

// sample plays a match again, for its options, tracked figures and leads.
func (t *tally) sample(m *interp.Match, study *Study) {
	steps, _ := m.History(interp.Designer, 0) // the Designer is always a viewer
	again := &repeater{seats: m.Seats(), steps: steps}
	p, err := newPlayer(study, &Variant{Seats: again.seats, game: m.Game(), kinds: slices.Repeat(bot.Table{again}, len(again.seats))}, t)
	if err != nil {
		return
	}
	p.notebook.reset()
	// It is tried first, as what has been counted cannot be taken out.
	if p.runner.Decide = again.Decide; !again.repeats(p.runner, m) {
		return
	}
	p.notebook.reset()
	p.runner.Decide, p.looked = p.watch, -1
	again.repeats(p.runner, m)
	t.Sampled++
	t.putFigures(&played{answers: m.Answers(), figures: p.notebook.used})
	if p.choices.settle(m.Result().Winners); len(m.Result().Scores) > 1 {
		t.putLeads(&p.race, p.runner, *m.Result())
	}
}

// A repeater gives a match's answers again, with its luck.
type repeater struct {
	seats  []string
	steps  []interp.Step
	runner *interp.Runner
	given  int
	// left has each seat's answers to come, as sealed ones arrived in any order.
	left map[string][]string
}

var errDeparted = errors.New("the game has gone another way")

func (r *repeater) repeats(runner *interp.Runner, m *interp.Match) bool {
	r.runner, r.given, r.left = runner, 0, map[string][]string{}
	for _, step := range r.steps[1:] {
		r.left[step.Seat] = append(r.left[step.Seat], step.Text)
	}
	runner.Force(r.steps[0].Luck)
	result, err := runner.Play(m.Seed())
	return err == nil && r.given == len(r.steps)-1 && reflect.DeepEqual(result, *m.Result())
}

func (r *repeater) Decide(d *interp.Decision) error {
	asked := r.seats[d.Seat()]
	answers := r.left[asked]
	if len(answers) == 0 {
		return errDeparted
	}
	r.left[asked], r.given = answers[1:], r.given+1
	r.runner.Force(r.steps[r.given].Luck)
	return d.Give(answers[0])
}

// QuestionName is what reports call a question: prompts that differ only in a number are one.
func QuestionName(name string) string { return valid(numbers().ReplaceAllString(name, "#")) }
