package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/cover"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
)

// An Origin is what a page says of where its results came from.
type Origin struct {
	// Args are the command's arguments, without the program's name.
	// If it is nil, a command is worked out from the study.
	Args []string
	// Games has one for each variant of the study, or is empty if the rules are not at hand.
	Games []Game
}

// A Game is some rules, which lend a page their board, colours and parameters.
type Game struct {
	// Typed is how a command names it.
	Typed string
	Rules *interp.Game
}

// A study is a page being made of some results.
type study struct {
	page
	*sim.Results
	origin Origin
}

// WriteStudy writes the page of a simulation, a sweep or a comparison.
func WriteStudy(w io.Writer, results *sim.Results, origin Origin) error {
	s := &study{Results: results, origin: origin}
	if rules := s.game(0).Rules; rules != nil {
		s.About = rules.Doc()
	}
	if results.Interrupted() {
		s.Warnings = append(s.Warnings, "Interrupted: these are the results so far.")
	}
	if results.Shard != sim.Whole {
		s.Warnings = append(s.Warnings, fmt.Sprintf("This is only shard %s of the study. playlark merge --html reports on all of it.", results.Shard))
	}
	switch summary := results.Summary().(type) {
	case *sim.Report:
		s.single(summary)
	case *sim.Sweep:
		s.sweep(summary)
	case *sim.Comparison:
		s.comparison(summary)
	}
	s.add("settings", "Settings", "", s.settings(), s.repeatCard())
	return s.write(w)
}

func (s *study) game(variant int) Game {
	if variant < len(s.origin.Games) {
		return s.origin.Games[variant]
	}
	return Game{Typed: "GAME"}
}

const (
	shownFindings = 6
	fewGames      = 100
)

// head fills in the top of the page. calm stands in for findings if there are none.
func (s *study) head(kind, title, games string, findings []sim.Finding, calm string) {
	s.Kind, s.Title = kind, title
	s.Chips = []string{games, s.shared(players), s.shared(s.bots), fmt.Sprint("seed ", s.Study.Seed)}
	for _, name := range s.settingNames() {
		s.Chips = append(s.Chips, s.shared(func(v *sim.Variant) string { return name + "=" + v.Settings[name] }))
	}
	s.Chips = slices.DeleteFunc(s.Chips, func(chip string) bool { return chip == "" })
	for _, f := range findings {
		tone := ""
		if f.Kind == "errors" || f.Kind == "unfinished" {
			tone = "fault"
		}
		s.Findings = append(s.Findings, finding{f.Text, tone})
	}
	if len(s.Findings) > shownFindings+2 {
		s.Findings, s.MoreFindings = s.Findings[:shownFindings], s.Findings[shownFindings:]
	}
	if len(findings) == 0 && s.Played() > 0 {
		if s.Played() < fewGames {
			calm += " So few can show only the grossest differences: raise -n."
		}
		s.Findings = []finding{{calm, "calm"}}
	}
}

func players(v *sim.Variant) string { return numeral.Counted(len(v.Seats), "player") }

func (s *study) bots(v *sim.Variant) string {
	kinds := distinct(v.Bots)
	switch {
	case len(kinds) == 1:
		return "bot: " + kinds[0]
	case s.Study.Rotate:
		return "bots, rotating: " + strings.Join(kinds, ", ")
	}
	return "bots: " + strings.Join(kinds, ", ")
}

func distinct(words []string) (once []string) {
	for _, word := range words {
		if !slices.Contains(once, word) {
			once = append(once, word)
		}
	}
	return once
}

// each returns what the variants say, once if they all agree.
func (s *study) each(describe func(*sim.Variant) string) (said []string) {
	for i := range s.Study.Variants {
		said = append(said, describe(&s.Study.Variants[i]))
	}
	return distinct(said)
}

// shared returns what all the variants say, or "" if they differ.
func (s *study) shared(describe func(*sim.Variant) string) string {
	if said := s.each(describe); len(said) == 1 {
		return said[0]
	}
	return ""
}

func (s *study) settingNames() []string {
	all := map[string]string{}
	for _, v := range s.Study.Variants {
		maps.Copy(all, v.Settings)
	}
	return slices.Sorted(maps.Keys(all))
}

func (s *study) settings() card {
	t := &table{Class: "words"}
	row := func(name, detail string, values ...string) {
		text := strings.Join(values, "; ")
		if s.Study.Compare && len(values) == 2 {
			text = "A: " + values[0] + "; B: " + values[1]
		}
		t.add(cell{Text: name}, cell{Text: text, Detail: detail})
	}
	row("Games", "", numeral.Count(s.Played()))
	row("Seed", "", fmt.Sprint(s.Study.Seed))
	row("Seats", "", s.each(func(v *sim.Variant) string { return strings.Join(v.Seats, ", ") })...)
	rotating := ""
	if s.Study.Rotate {
		rotating = "They move round the seats from game to game."
	}
	row("Bots", rotating, s.each(func(v *sim.Variant) string { return strings.Join(v.Bots, ", ") })...)
	row("Invariants", "", map[bool]string{true: "checked", false: "not checked"}[s.Study.Check])
	row("Rules", "A digest of the game's files and limits.", s.each(func(v *sim.Variant) string { return v.Rules })...)
	shown := len(t.Rows)

	names, docs, values := s.settingNames(), map[string]string{}, map[string][]string{}
	for i, v := range s.Study.Variants {
		inForce := map[string]string{}
		if rules := s.game(i).Rules; rules != nil {
			for _, p := range rules.Params() {
				names, docs[p.Name], inForce[p.Name] = append(names, p.Name), p.Doc, p.Value
			}
		}
		maps.Copy(inForce, v.Settings)
		names = distinct(names)
		for _, name := range names {
			values[name] = append(values[name], cmp.Or(inForce[name], "not set"))
		}
	}
	for _, name := range names {
		row(name, docs[name], distinct(values[name])...)
	}
	return card{Title: "The study"}.folded(t, shown+max(len(s.settingNames()), 3))
}

// failures has a card for each place at which games failed or stuck.
func (s *study) failures(reports ...*sim.Report) {
	const mostShown = 40
	var cards []card
	for i, r := range reports {
		for _, f := range r.Failures {
			title := numeral.Counted(f.Count, "game") + " failed"
			if f.Kind == "unfinished" {
				title = numeral.Counted(f.Count, "game") + " did not end"
			}
			if r.Variant != "" {
				title += " with " + r.Variant
			}
			note := fmt.Sprintf("The first was game %s, with seed %d. The command plays it again.", numeral.Count(f.Game), f.Seed)
			cards = append(cards, card{Title: title, Note: note, Wide: true, Message: f.Message, Command: command(s.replayArgs(i, f))})
		}
	}
	note := ""
	if len(cards) > mostShown {
		cards, note = cards[:mostShown], fmt.Sprintf("These are %d of %d. --all prints every one.", mostShown, len(cards))
	}
	s.add("errors", "Errors", note, cards...)
}

func (s *study) coverage(lines *cover.Report) {
	if lines != nil {
		var text strings.Builder
		lines.WriteText(&text)
		s.add("coverage", "Coverage", "", card{Listing: text.String()})
	}
}
