// Package scenario runs .scenario files: lines for a session, with checks among them.
package scenario

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/table/session"
	"playlark/interp"
	"playlark/runtime/text"
	"playlark/scripts"
)

// A File is one .scenario file.
type File struct {
	Path    string
	Bundled bool
}

// A Result is how one match of a file went.
type Result struct {
	File  string
	Title string
	// Failure starts with the file and line. It is "" if the scenario passed.
	Failure string
	Line    int // at which it failed
	// Output is what :print and the like wrote.
	Output string
	Time   time.Duration
	// Updates are the checks that must be rewritten for the scenario to pass.
	Updates []Update

	// inRules is the end of Failure, if that is an error in the game's files.
	inRules string
}

// A Runner runs files, and loads each game once.
type Runner struct {
	Options interp.Options
	// Seed and Players hold until a scenario says otherwise.
	Seed    uint64
	Players int
	// Only, if not "", skips the matches whose titles lack it.
	Only string
	// Update accepts the actual value where an :expect names another, and notes it in the result.
	Update bool

	games map[string]*interp.Game
}

type line struct {
	number int
	text   string
}

// A Scenario is one match of a file: a title and the lines under it.
type Scenario struct {
	file  File
	title line
	lines []line
}

// Text returns the scenario's lines, without its title and comments.
func (m Scenario) Text() string {
	var all strings.Builder
	for _, l := range m.lines {
		all.WriteString(l.text + "\n")
	}
	return all.String()
}

// Read returns the scenarios in a file whose titles hold some text.
func (f File) Read(only string) ([]Scenario, error) {
	source, err := f.read()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Path, err)
	}
	return slices.DeleteFunc(f.Split(source), func(m Scenario) bool {
		return !strings.Contains(strings.ToLower(m.title.text), strings.ToLower(only))
	}), nil
}

// Run runs each scenario in a file.
func (r *Runner) Run(file File) (results []Result) {
	scenarios, err := file.Read(r.Only)
	if err != nil {
		return []Result{{File: file.Path, Title: filepath.Base(file.Path), Failure: err.Error()}}
	}
	for _, m := range scenarios {
		results = append(results, r.Play(m))
	}
	return results
}

// Play runs one scenario.
func (r *Runner) Play(m Scenario) Result {
	began := time.Now()
	var output strings.Builder
	result := Result{File: m.file.Path, Title: m.title.text}
	if at, err := r.play(m, &output, &result.Updates); err != nil {
		result.Updates = nil // values on the way to an error are not to be trusted
		result.Line, result.Failure = at, fmt.Sprintf("%s:%d: %v", m.file.Path, at, err)
		if placed, ok := errors.AsType[*interp.Error](err); ok && filepath.Ext(placed.File) != "" {
			result.inRules = err.Error()
		}
	}
	result.Output, result.Time = output.String(), time.Since(began)
	return result
}

func (f File) read() (string, error) {
	read := os.ReadFile
	if f.Bundled {
		read = scripts.Files.ReadFile
	}
	data, err := read(f.Path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", failure.Err
	}
	return text.Decode(data)
}

// Split cuts the text of a file at its titles. Settings above the first apply to every match.
func (f File) Split(source string) []Scenario {
	matches := []Scenario{{file: f, title: line{1, filepath.Base(f.Path)}}}
	for i, raw := range strings.Split(source, "\n") {
		switch l := (line{i + 1, strings.TrimSpace(raw)}); {
		case strings.HasPrefix(l.text, "=="):
			matches = append(matches, Scenario{file: f, title: line{l.number, strings.Trim(l.text, "= \t")}})
		case l.text != "" && !strings.HasPrefix(l.text, "#"):
			last := &matches[len(matches)-1]
			last.lines = append(last.lines, l)
		}
	}
	if len(matches) == 1 {
		return matches
	}
	top := matches[0].lines
	shared := slices.DeleteFunc(slices.Clone(top), func(l line) bool { return !l.is(":game") })
	if !slices.ContainsFunc(top, func(l line) bool { return !l.is(":game", ":seed", ":players", ":set", ":use") }) {
		shared = top
	}
	for i := range matches[1:] {
		matches[i+1].lines = slices.Concat(shared, matches[i+1].lines)
	}
	if len(shared) == len(top) {
		return matches[1:]
	}
	return matches
}

func (l line) is(commands ...string) bool {
	return slices.Contains(commands, strings.Fields(l.text)[0])
}

// open returns a session for a scenario's lines, or the line that is at fault.
func (r *Runner) open(m Scenario, output io.Writer) (*session.Session, int, error) {
	source, at, err := m.game()
	if err != nil {
		return nil, at, err
	}
	read := func(options interp.Options) (*interp.Game, error) { return r.load(source, options) }
	game, err := read(r.Options)
	if err != nil {
		return nil, at, err
	}
	return session.New(session.Config{
		Source: source, Options: r.Options, Loaded: game, Read: read, Seed: r.Seed, Players: r.Players,
		Scenario: true, Folder: filepath.Dir(m.file.Path), Out: output, Warn: output,
	}), 0, nil
}

// Reach returns a session that has run all of a scenario's lines that it can, and started its match.
func (r *Runner) Reach(m Scenario) (*session.Session, error) {
	s, _, err := r.open(m, io.Discard)
	if err != nil {
		return nil, err
	}
	for _, l := range m.lines {
		_ = s.Exec(l.text) // a line that fails changes nothing
	}
	return s, s.Start()
}

// play returns the number of the line at which a match failed, if it did.
func (r *Runner) play(m Scenario, output *strings.Builder, updates *[]Update) (int, error) {
	s, at, err := r.open(m, output)
	if err != nil {
		return at, err
	}
	var lastDice, lastDraw int
	for _, l := range m.lines {
		switch {
		case l.is(":game"):
			continue
		case l.is(":dice"):
			lastDice = l.number
		case l.is(":draw"):
			lastDraw = l.number
		}
		if r.Update && l.is(":expect") {
			if err := s.Start(); err != nil {
				return l.number, err
			}
			if accepted := accept(s.Match(), l.text); accepted != l.text {
				*updates = append(*updates, Update{l.number, l.text, accepted})
				l.text = accepted
			}
		}
		if err := s.Exec(l.text); err == session.ErrQuit {
			break
		} else if err != nil {
			return l.number, err
		}
	}
	switch unused := s.Unused(); {
	case len(unused.Dice) > 0:
		return lastDice, fmt.Errorf("forced dice were left over, never rolled: %s", strings.Join(unused.Dice, " "))
	case len(unused.Draws) > 0:
		return lastDraw, fmt.Errorf("forced draws were left over, never drawn: %s", strings.Join(unused.Draws, ", "))
	case s.Checks() == 0:
		return m.title.number, errors.New("this scenario checks nothing: add an :expect or :illegal line")
	}
	return 0, nil
}

// Game finds the scenario's game.
func (m Scenario) Game() (catalog.Game, error) {
	game, _, err := m.game()
	return game, err
}

// game also returns the line that chose the game.
func (m Scenario) game() (catalog.Game, int, error) {
	f := m.file
	if i := slices.IndexFunc(m.lines, func(l line) bool { return l.is(":game") }); i >= 0 {
		name := strings.TrimSpace(strings.TrimPrefix(m.lines[i].text, ":game"))
		game, err := catalog.Find(filepath.Join(filepath.Dir(f.Path), name))
		if err != nil && (filepath.IsAbs(name) || slices.Contains(catalog.Bundled(), name)) {
			game, err = catalog.Find(name)
		}
		return game, m.lines[i].number, err
	}
	if f.Bundled {
		name, _, _ := strings.Cut(f.Path, "/")
		return catalog.Game{Path: name, Bundled: true}, m.title.number, nil
	}
	if game, found := catalog.Above(f.Path); found {
		return game, m.title.number, nil
	}
	return catalog.Game{}, m.title.number, errors.New("there is no game.star above this scenario: move it into its game's folder, or start it with :game and the game's path")
}

func (r *Runner) load(source catalog.Game, options interp.Options) (*interp.Game, error) {
	key := fmt.Sprintf("%q %q %q", source.ID(), options.Params, options.Modules)
	if game := r.games[key]; game != nil {
		return game, nil
	}
	game, err := source.Load(options)
	if err != nil {
		return nil, err
	}
	if r.games == nil {
		r.games = map[string]*interp.Game{}
	}
	r.games[key] = game
	return game, nil
}

// Games returns the games that the runner has loaded, one for each choice of settings.
func (r *Runner) Games() []*interp.Game { return slices.Collect(maps.Values(r.games)) }
