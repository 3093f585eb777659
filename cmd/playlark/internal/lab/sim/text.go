package sim

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
)

// What a report lists unless all is asked for.
const (
	shownQuestions = 6
	shownOptions   = 10
	// A question with more options than shownOptions lists only the most taken.
	shownOfMany   = 3
	shownFailures = 5
)

// WriteText writes the report for a person.
func (r *Report) WriteText(w io.Writer, all bool) {
	p := page{w, all}
	p.heading(r, r.Game, r.settings())
	if r.Games == 0 {
		return
	}
	p.seats(r)
	p.course(r)
	p.tracked(r)
	p.questions(r)
	p.failures(r)
	if r.Coverage != nil {
		p.line("")
		r.Coverage.WriteText(w)
	}
	p.findings(r.Findings, "Nothing stands out from luck in this many games.")
}

func (r *Report) settings() (words []string) {
	for _, name := range slices.Sorted(maps.Keys(r.Settings)) {
		words = append(words, name+"="+r.Settings[name])
	}
	return words
}

func (p page) heading(r *Report, title string, notes []string) {
	notes = append([]string{numeral.Counted(r.Games, "game"), fmt.Sprint("seed ", r.Seed)}, notes...)
	if r.Rotate {
		notes = append(notes, "bots rotating")
	}
	p.line("%s: %s", title, strings.Join(notes, ", "))
	if r.Interrupted {
		p.line("Interrupted: these are the results so far.")
	}
}

func (p page) seats(r *Report) {
	rows := sideRows("Seat", r.Seats)
	for _, ending := range []struct {
		name string
		n    int64
	}{{"draws", r.Draws}, {"all lost", r.AllLost}, {"unfinished", r.Unfinished}, {"errors", r.Errors}} {
		if rate := stats.RateOf(ending.n, r.Games); ending.n > 0 {
			rows = append(rows, []string{ending.name, "", numeral.Count(ending.n), percent(rate.Rate), interval(rate)})
		}
	}
	if r.Rotate {
		rows = append(append(rows, nil), sideRows("Bot", r.Bots)...)
	}
	p.grid(2, rows)
	for _, team := range r.Teams {
		p.line("%s always won together.", strings.Join(team, " and "))
	}
}

func sideRows(title string, sides []Side) [][]string {
	header := []string{title, "", "Wins", "Rate", "95% interval"}
	if sides[0].Bot != "" {
		header[1] = "Bot"
	}
	if sides[0].Score != nil {
		header = append(header, "Mean score", "Least", "Median", "Most")
	}
	rows := [][]string{header}
	for _, side := range sides {
		row := []string{side.Name, side.Bot, numeral.Count(side.Wins.Count), percent(side.Wins.Rate), interval(side.Wins)}
		if s := side.Score; s != nil {
			row = append(row, withMargin(s.Stats), figure(s.Least), figure(s.Median), figure(s.Most))
		}
		rows = append(rows, row)
	}
	return rows
}

func (p page) course(r *Report) {
	l := r.Length
	if l.Count == 0 {
		return
	}
	p.line("\nLength: %s answers on average, from %s to %s. Four games in five take %s to %s.",
		withMargin(l.Stats), figure(l.Least), figure(l.Most), figure(l.P10), figure(l.P90))
	switch {
	case len(r.Seats) == 1:
	case r.Lead != nil:
		leader := "No game had a sole leader at halfway."
		if halfway := r.Lead.Halfway(); halfway.Of > 0 {
			leader = fmt.Sprintf("The leader at halfway wins %s (%s).", percent(halfway.Rate), interval(halfway))
		}
		p.line("Lead changes: %s a game, by %s%s. %s", withMargin(r.Lead.Changes.Stats), r.Lead.Path, r.sample(), leader)
	case r.Seats[0].Score == nil:
		p.line("Lead changes: not measured, as the game gives no scores.")
	default:
		p.line("Lead changes: not measured, as no dict by seat in g always ends equal to the scores.")
	}
}

func (r *Report) sample() string {
	if r.Sampled == r.Games {
		return ""
	}
	return " in a sample of " + numeral.Counted(r.Sampled, "game")
}

func (p page) tracked(r *Report) {
	if len(r.Tracked) == 0 {
		return
	}
	rows := [][]string{{"Tracked", "Times a game", "Mean", "Least", "Most", "Total a game", "Last"}}
	course := [][]string{{"Mean, by tenth of the game"}}
	for stage := range Stages {
		course[0] = append(course[0], fmt.Sprint(stage+1))
	}
	repeated := false
	for _, f := range r.Tracked {
		v := f.Values
		row := []string{f.Name, figure(float64(v.Count) / float64(f.Total.Count)), withMargin(v), figure(v.Least), figure(v.Most)}
		if v.Count > f.Last.Count { // some game tracked it twice
			row[2], repeated = figure(v.Mean), true
			row = append(row, withMargin(f.Total), withMargin(f.Last))
		}
		rows = append(rows, row)
		means, stages := []string{f.Name}, 0
		for _, stage := range f.Course {
			if stage.Count == 0 {
				means = append(means, "-")
			} else {
				means, stages = append(means, figure(stage.Mean)), stages+1
			}
		}
		if stages > 1 {
			course = append(course, means)
		}
	}
	if !repeated {
		rows[0] = rows[0][:len(rows[1])]
	}
	p.grid(1, rows)
	if r.MoreTracked {
		p.line("Only the %d shortest names were kept.", mostFigures)
	}
	if len(course) > 1 {
		p.grid(1, course)
	}
}

func (p page) questions(r *Report) {
	if len(r.Questions) == 0 {
		return
	}
	rows := [][]string{{"Options" + r.sample(), "Offered", "Taken", "Share", "Taker wins"}}
	shown := p.shown(len(r.Questions), shownQuestions)
	cut := shown < len(r.Questions)
	for _, q := range r.Questions[:shown] {
		rows = append(rows, []string{q.Name, numeral.Count(q.Asked)})
		listed := len(q.Options)
		if listed > shownOptions {
			listed = p.shown(listed, shownOfMany)
		}
		for _, o := range q.Options[:listed] {
			offered, of, wins := numeral.Count(o.Offered), o.Offered, "-"
			if o.Offered == 0 {
				offered, of = "-", q.Asked
			}
			if o.TakerWins.Of > 0 {
				wins = percent(o.TakerWins.Rate)
			}
			rows = append(rows, []string{"  " + o.Label, offered, numeral.Count(o.Taken), percent(float64(o.Taken) / float64(of)), wins})
		}
		if q.More {
			rows = append(rows, []string{"  and more, too many to keep"})
		} else if listed < len(q.Options) {
			rows = append(rows, []string{fmt.Sprintf("  and %d more", len(q.Options)-listed)})
		}
		cut = cut || listed < len(q.Options)
	}
	p.grid(1, rows)
	if cut {
		p.line("--all lists every question and option.")
	}
	if r.MoreQuestions {
		p.line("There were too many prompts to keep: ask(..., name = ) groups them.")
	}
}

func (p page) failures(r *Report) {
	shown := p.shown(len(r.Failures), shownFailures)
	for _, f := range r.Failures[:shown] {
		what := "failed like this"
		if f.Kind == "unfinished" {
			what = "did not end"
		}
		if r.Variant != "" {
			what += " with " + r.Variant
		}
		p.line("\n%s %s. The first was game %d, with seed %d:\n%s", numeral.Counted(f.Count, "game"), what, f.Game, f.Seed, f.Message)
		p.line("To see it: playlark play %s %s", forShell(r.Source), r.replayFlags(f))
	}
	if shown < len(r.Failures) {
		p.line("\nGames failed at %d more places, which --all lists.", len(r.Failures)-shown)
	}
}

var shellSafe = regexp.MustCompile(`^[\w=:.,+/-]+$`)

func forShell(word string) string {
	if shellSafe.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func (r *Report) replayFlags(f Failure) string {
	flags := fmt.Sprintf("--seed %d --players %d", f.Seed, len(r.Seats))
	add := func(flag, value string) { flags += " " + flag + " " + forShell(value) }
	for _, setting := range r.settings() {
		add("--set", setting)
	}
	add("--bot", "all="+f.Bots[0])
	for i, bot := range f.Bots {
		if bot != f.Bots[0] {
			add("--bot", r.Seats[i].Name+"="+bot)
		}
	}
	return flags
}

func (p page) findings(findings []Finding, none string) {
	p.line("\nFindings")
	for _, f := range findings {
		p.line("- %s", f.Text)
	}
	if len(findings) == 0 {
		p.line("%s", none)
	}
}
