package interp

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/dialect"
	"playlark/interp/internal/history"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/value"
)

// A Change is one change of a value.
type Change struct {
	Step int
	// Text says from what to what, as [Reading.Since] does.
	Text string
	// File is within the game's folder. It is "" if no line of the rules is known to have made the change.
	File   string
	Line   int
	Source string // the line itself
	// Note says what made a change that has no line, or that the file has been edited since.
	Note string
}

// Why returns the latest changes of an expression's value, oldest first, and whether there were more.
// The expression may use g, the game's own names and the waiting rules' variables.
// It plays the match again, phase by phase from the last, under the rules of each time. It tells secrets.
func (m *Match) Why(expr string, most int) (changes []Change, more bool, err error) {
	if _, err := m.eval(expr, whole); err != nil {
		return nil, false, err
	}
	most = min(max(most, 1), math.MaxInt/2)
	var samples []sample
	s, under := stretch{m.at.Head.Anchor(), m.at.Head}, m.at.Head
	for present := true; ; present = false {
		earlier, err := m.sample(expr, s, under, present, most)
		if err != nil {
			return nil, false, err
		}
		if present && len(earlier) > 0 && earlier[len(earlier)-1].text == "" {
			return nil, false, fmt.Errorf("%s cannot be followed, as it rolls or changes something: follow a value that it reads", expr)
		}
		samples = append(earlier, samples...)
		if changes = m.changesIn(samples); len(changes) > most || s.anchor == nil {
			return changes[max(len(changes)-most, 0):], len(changes) > most, nil
		}
		// A reload runs only the phase after a step's checkpoint again, so what led to it has the rules of the step before.
		s, under = leadingTo(s.anchor), cmp.Or(s.anchor.Parent, s.anchor)
	}
}

func (m *Match) changesIn(samples []sample) (changes []Change) {
	for i, s := range samples {
		var before Reading
		if i > 0 {
			before = samples[i-1].Reading
		} else if s.opening {
			continue
		}
		change := Change{Step: s.step, Text: s.Since(before), File: s.file, Line: s.line}
		if change.Text == "" {
			continue
		}
		switch {
		case s.opening && samples[i-1].lost:
			change.Note = "at this step or before, under rules that the match no longer has"
		case s.opening:
			change.Note = "by an edit of the rules"
		case s.file == "" && m.at.Head.At(s.step).Kind != history.Answer:
			change.Note = "typed at the console"
		case s.file == "":
			change.Note = "outside the game's own files"
		default:
			change.Source = strings.TrimSpace(dialect.LineOf(s.rules.Texts[s.file], s.line))
			if dialect.LineOf(m.Game().rules.Texts[s.file], s.line) != dialect.LineOf(s.rules.Texts[s.file], s.line) {
				change.Note = "before an edit of the file"
			}
		}
		changes = append(changes, change)
	}
	return changes
}

// A sample is a new value, and the line that was running when it came.
type sample struct {
	Reading
	step  int
	file  string
	line  int
	rules *rules.Rules
	// after is the last checkpoint that had been passed in the step.
	after *history.Checkpoint
	// opening is whether it is the value that its stretch began with, and
	// lost whether the rest of that stretch cannot be played as it was.
	opening, lost bool
}

// A sampler reads an expression whenever a stretch goes from one line to another.
type sampler struct {
	*retrace
	read    func() (r Reading, inScope bool, err error)
	running sample
	samples []sample
	taking  *history.Node
	failure error
}

// sample returns the last values of a stretch. Unless it leads to the present, it ends at its last checkpoint.
func (m *Match) sample(expr string, s stretch, under *history.Node, present bool, most int) ([]sample, error) {
	r, err := m.retrace(s, under)
	if errors.Is(err, ErrInterrupted) || err != nil && present {
		return nil, err
	} else if err != nil {
		return []sample{{opening: true, lost: true}}, nil
	}
	p := &sampler{retrace: r, running: sample{step: r.past[0].Depth, rules: r.Rules, opening: true}}
	if p.read, err = m.reader(expr, r); err != nil && present {
		return nil, fmt.Errorf("only g, the game's own names and the waiting rules' variables can be followed: %w", err)
	} else if err != nil { // it names something that those rules lacked
		p.read = func() (Reading, bool, error) { return Reading{}, true, nil }
	}
	// After a reload, the last step's node tells of the new rules from its checkpoint on.
	reloaded, faithful := !present && s.last.Edition != under.Edition, true
	err = r.run(p, func(old, now *history.Node) bool {
		if p.endStep(now); old != s.last && len(p.samples) > most+3 { // a phase may be as long as the game
			p.samples = slices.Delete(p.samples, 1, len(p.samples)-most-2)
		}
		faithful = repeats(old, now) || reloaded && old == s.last
		return faithful && p.failure == nil
	})
	if p.failure != nil || errors.Is(err, ErrInterrupted) {
		return nil, cmp.Or(p.failure, err)
	}
	reached := p.taking != nil && p.taking.Checkpoint != nil && p.running.step == s.last.Depth
	if !faithful || !(r.done == len(r.past) || reloaded && reached) {
		if len(p.samples) == 0 || !p.samples[0].opening {
			return nil, nil
		}
		p.samples[0].lost = true
		return p.samples[:1], nil
	}
	if !present {
		p.samples = slices.DeleteFunc(p.samples, func(one sample) bool {
			return !one.opening && one.step == s.last.Depth && one.after == p.taking.Checkpoint
		})
	}
	return p.samples[max(len(p.samples)-most-2, 0):], nil
}

func (p *sampler) Line(file string, line int) error {
	if p.settle(history.Taking(p.Machine)) {
		p.running.file, p.running.line = file, line
	}
	return p.failure
}

func (p *sampler) Leave() error {
	if p.settle(history.Taking(p.Machine)) {
		p.resume(p.ownCall(1))
	}
	return p.failure
}

// endStep finds the line that the next step goes on from: the one that asks, unless the step is typed.
func (p *sampler) endStep(now *history.Node) {
	p.settle(now)
	if next := p.done + 1; next < len(p.past) {
		p.running.step, p.running.after = p.past[next].Depth, nil
		if p.resume(nil); p.past[next].Kind == history.Answer {
			p.resume(p.ownCall(0))
		}
	}
}

func (p *sampler) resume(call starlark.DebugFrame) {
	p.running.file, p.running.line = "", 0
	if call != nil {
		at := call.Position()
		p.running.file, p.running.line = p.Rules.Own(at.Filename()), int(at.Line)
	}
}

// settle puts any change down to the line that has been running, and reports whether the game is being played.
func (p *sampler) settle(taking *history.Node) bool {
	if taking == nil || p.failure != nil {
		return false
	}
	reading, inScope, err := p.read()
	if p.failure = err; inScope && (len(p.samples) == 0 || !reading.same(p.samples[len(p.samples)-1].Reading)) {
		p.running.Reading = reading
		p.samples = append(p.samples, p.running)
	}
	p.taking, p.running.after, p.running.opening = taking, taking.Checkpoint, false
	return true
}

// reader compiles an expression, to be read in the middle of a replay. A variable is followed only
// in the function that has it now, and the expression is in scope while all such are running.
func (m *Match) reader(expr string, r *retrace) (func() (Reading, bool, error), error) {
	parsed, err := dialect.ParseExpr(rules.Typed, expr)
	if err != nil {
		return nil, err
	}
	runner := machine.New(r.Rules, m.seats)
	runner.StepAside("a value that is followed", nil)
	scope := runner.Scope(starlark.None)
	owners := m.owners(parsed, scope)
	for name := range owners {
		scope[name] = starlark.None
	}
	evaluate, err := runner.Compile(parsed, scope)
	if err != nil {
		return nil, err
	}
	// A mask copies only what is read, and keeps the expression from changing the replay.
	mask := value.NewMask(r.Rules.Constants, 0)
	var last Reading
	var encoded []byte
	return func() (reading Reading, inScope bool, err error) {
		mask.Reset()
		scope["g"] = mask.Copy(r.G)
		for name, function := range owners {
			if scope[name] = mask.Copy(r.variable(function, name)); scope[name] == nil {
				return Reading{}, false, nil
			}
		}
		// Unless the guard has stopped it, a failure only means that there is no value here.
		_ = runner.Guard.Run(func() error {
			v, err := evaluate(scope)
			if err != nil {
				return err
			}
			// Most lines change nothing, and encoding a large value is much faster than writing it out.
			wrapped := value.NewState(starlark.NewList([]starlark.Value{v}))
			if now, err := value.Encode(wrapped, r.Rules.Constants); err != nil || !bytes.Equal(now, encoded) {
				last, encoded = readingOf(expr, v, r.Rules.Constants), now
			}
			reading = last
			return nil
		})
		return reading, true, runner.Guard.Cause()
	}, nil
}

// owners names, for each of the waiting rules' variables that an expression uses, the function that has it.
func (m *Match) owners(expr syntax.Expr, scope starlark.StringDict) map[string]string {
	used, owners := map[string]bool{}, map[string]string{}
	var visit func(syntax.Node) bool
	visit = func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.DotExpr:
			syntax.Walk(n.X, visit)
			return false
		case *syntax.Ident:
			used[n.Name] = !scope.Has(n.Name) && !starlark.Universe.Has(n.Name)
		}
		return true
	}
	syntax.Walk(expr, visit)
	syntax.Walk(expr, func(n syntax.Node) bool {
		if clause, ok := n.(*syntax.ForClause); ok { // its variables are the expression's own
			syntax.Walk(clause.Vars, func(n syntax.Node) bool {
				if id, ok := n.(*syntax.Ident); ok {
					used[id.Name] = false
				}
				return true
			})
		}
		return true
	})
	for _, frame := range slices.Backward(m.at.Stack) {
		for _, local := range frame.Locals {
			if used[local.Name] {
				owners[local.Name] = frame.Function
			}
		}
	}
	return owners
}

// variable returns a variable of the innermost running call of a function, or nil.
func (r *retrace) variable(function, name string) starlark.Value {
	for depth := range r.Thread.CallStackDepth() {
		frame := r.Thread.DebugFrame(depth)
		if _, scripted := frame.Callable().(*starlark.Function); !scripted || frame.Callable().Name() != function {
			continue
		}
		for _, local := range dialect.Locals(frame) {
			if local.Name == name {
				return local.Value
			}
		}
	}
	return nil
}
