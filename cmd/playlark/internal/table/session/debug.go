package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playlark/interp"
	"playlark/interp/bot"
)

// A debugger is what the designer has asked to be told of, for as long as the session lasts.
type debugger struct {
	breaks  []breakpoint
	watches []watch
	// pause is where a break or :until has stopped the bots.
	pause moment
	// findings wait for Present, which puts them in their places in the log.
	findings []finding
}

type moment struct {
	match *interp.Match
	step  int
}

type finding struct {
	step        int
	style, text string
}

type watch struct {
	expr string
	last interp.Reading
}

func (s *Session) now() moment {
	step, _ := s.match.Steps()
	return moment{s.match, step}
}

func (s *Session) paused() bool { return s.pause == s.now() }

// find tells of something that belongs after the log of the last step.
func (s *Session) find(style, format string, args ...any) {
	s.findings = append(s.findings, finding{s.now().step, style, fmt.Sprintf(format, args...)})
	if !s.Presents {
		s.tellFindings(s.now().step)
	}
}

// tellFindings shows those that came no later than a step.
func (s *Session) tellFindings(step int) {
	for len(s.findings) > 0 && s.findings[0].step <= step {
		s.write(s.Out, s.findings[0].style, s.findings[0].text)
		s.findings = s.findings[1:]
	}
}

// stepped follows each attempt at a new step, and passes its error on.
func (s *Session) stepped(err error) error {
	if err != nil {
		return err
	}
	s.pause = moment{}
	s.tellWatches()
	return s.tryBreaks()
}

func (s *Session) tellWatches() {
	for i, w := range s.watches {
		reading, err := s.match.Read(w.expr)
		if errors.Is(err, interp.ErrInterrupted) {
			return
		}
		if change := reading.Since(w.last); change != "" {
			s.watches[i].last = reading
			s.find(green, "Watch %s: %s", w.expr, change)
		}
	}
}

func (s *Session) watch(expr string) error {
	if expr == "" {
		var rows [][2]string
		for i, w := range s.watches {
			rows = append(rows, [2]string{strconv.Itoa(i + 1), w.expr + " is " + w.last.String()})
		}
		s.list(rows, "Nothing is watched. :watch EXPR shows a value whenever it changes.")
		return nil
	}
	reading, err := s.match.Read(expr)
	if err != nil {
		return err
	}
	if !slices.Contains(s.watched(), expr) {
		s.watches = append(s.watches, watch{expr, reading})
	}
	s.say("Watching %s, which is %s.", expr, reading)
	return nil
}

func (s *Session) watched() (exprs []string) {
	for _, w := range s.watches {
		exprs = append(exprs, w.expr)
	}
	return exprs
}

func (s *Session) unwatch(which string) (err error) {
	if s.watches, err = without(s.watches, s.watched(), which, "watch"); err == nil {
		s.note("Watches left: %d.", len(s.watches))
	}
	return err
}

func (s *Session) list(rows [][2]string, none string) {
	if s.table(rows); rows == nil {
		s.say("%s", none)
	}
}

// without drops the item that has a name or a number, or with "" all of them.
func without[T any](items []T, names []string, which, command string) ([]T, error) {
	if which == "" {
		return nil, nil
	}
	i := slices.Index(names, which)
	if number, err := strconv.Atoi(which); i < 0 && err == nil {
		i = number - 1
	}
	if i < 0 || i >= len(items) {
		return items, fmt.Errorf("there is no %s %s; :%s lists them", command, which, command)
	}
	return slices.Delete(items, i, i+1), nil
}

func (s *Session) until(expr string) error {
	steps, tries, err := s.match.Until(expr, s.explorers()...)
	if err != nil {
		return err
	}
	if steps == 0 {
		s.note("That is true already.")
		return nil
	}
	if tries > 1 {
		s.note("The game ended first, so this is try %d, with other answers and other luck.", tries)
	}
	stride := steps
	if len(s.breaks)+len(s.watches) > 0 {
		stride = 1
	}
	for ; steps > 0; steps -= stride {
		if err := s.stepped(s.match.Redo(stride)); err != nil {
			return err
		}
		if s.paused() && steps > stride {
			s.find(plain, "%s is not true yet. :goto end goes on to where it is.", expr)
			return nil
		}
	}
	if s.pause = s.now(); !s.Scenario {
		s.find(green, "At step %d, %s is true.", s.pause.step, expr)
	}
	return nil
}

// explorers are the ways to play on: as :auto would, with each of the game's own bots, and at random.
func (s *Session) explorers() []func(*interp.Decision) error {
	seated := slices.Clone(s.kinds)
	for i := range seated {
		seated[i] = cmp.Or[bot.Bot](seated[i], bot.Random{})
	}
	explorers := []func(*interp.Decision) error{seated.Decide}
	for _, name := range s.match.Game().Bots() {
		explorers = append(explorers, func(d *interp.Decision) error { return d.Consult(name) })
	}
	if slices.ContainsFunc(s.kinds, isBot) {
		explorers = append(explorers, bot.Random{}.Decide)
	}
	return explorers
}

const changesListed = 10

func (s *Session) why(argument string) error {
	expr, last, _ := strings.Cut(argument, " --last ")
	most, err := count(strings.TrimSpace(last), changesListed)
	if err != nil {
		return err
	}
	expr = strings.TrimSpace(expr)
	changes, more, err := s.match.Why(expr, most)
	if err != nil {
		return err
	}
	if len(changes) == 0 {
		s.say("%s has not changed in this match.", expr)
		return nil
	}
	if more {
		s.note("(There are earlier changes. Add --last %d to see more.)", 3*most)
	}
	first := changes[0].Step
	steps, _ := s.match.History(interp.Designer, first) // the Designer is always a viewer
	for i, change := range changes {
		if i == 0 && first == 0 {
			s.write(s.Out, bold, "At the start")
		} else if i == 0 || change.Step != changes[i-1].Step {
			s.write(s.Out, bold, fmt.Sprintf("Step %d, %s", change.Step, StepLine(steps[change.Step-first])))
		}
		s.say("  %s", change.Text)
		s.write(s.Out, dim, "      "+cause(change))
	}
	return nil
}

func cause(change interp.Change) string {
	if change.File == "" {
		return change.Note
	}
	place := fmt.Sprintf("%s:%d", change.File, change.Line)
	if change.Note != "" {
		place += " (" + change.Note + ")"
	}
	return place + "  " + change.Source
}
