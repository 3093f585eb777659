package mutate

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"playlark/runtime/text"
)

// A Report says which changes no scenario noticed.
type Report struct {
	Changes int      `json:"changes"`
	Tried   int      `json:"tried"` // fewer than Changes if the run was interrupted
	Noticed int      `json:"noticed"`
	Missed  []Missed `json:"missed"`
}

// A Missed is a change with which every scenario passes.
type Missed struct {
	Change
	// Reached is false if no scenario even runs the line.
	Reached bool `json:"reached"`
}

// Run tries the mutants on several goroutines, until ctx is done. It counts them in started.
func Run(ctx context.Context, mutants []*Mutant, jobs int, started *atomic.Int64) Report {
	tried, noticed := make([]bool, len(mutants)), make([]bool, len(mutants))
	var workers sync.WaitGroup
	for range jobs {
		workers.Go(func() {
			for i := started.Add(1) - 1; i < int64(len(mutants)) && ctx.Err() == nil; i = started.Add(1) - 1 {
				noticed[i] = mutants[i].isNoticed(ctx)
				tried[i] = ctx.Err() == nil
			}
		})
	}
	workers.Wait()
	report := Report{Changes: len(mutants), Missed: []Missed{}}
	for i, m := range mutants {
		if tried[i] && noticed[i] {
			report.Noticed++
		} else if tried[i] {
			report.Missed = append(report.Missed, Missed{m.Change, len(m.trials) > 0})
		}
	}
	report.Tried = report.Noticed + len(report.Missed)
	return report
}

// A mutant that runs this much longer than the rules did is taken to be in an endless loop.
const (
	patience   = 10
	sparePolls = 50
)

func (m *Mutant) isNoticed(ctx context.Context) bool {
	var pollsLeft atomic.Int64
	runner := m.game.runner
	runner.Options.Edited = maps.Clone(m.game.files)
	runner.Options.Edited[m.name] = linesOf(m.game.files[m.name]).with(m.Change)
	runner.Options.Interrupted = func() bool { return pollsLeft.Add(-1) < 0 || ctx.Err() != nil }
	for _, t := range m.likeliestFirst() {
		pollsLeft.Store(patience*t.polls + sparePolls)
		if runner.Play(t.Scenario).Failure != "" {
			t.noticed.Store(m)
			return true
		}
	}
	return false
}

// likeliestFirst starts with the scenarios that noticed a change in the lines just above.
func (m *Mutant) likeliestFirst() []*trial {
	const nearby = 10
	var likely, others []*trial
	for _, t := range m.trials {
		if last := t.noticed.Load(); last != nil && last.name == m.name && m.Line-last.Line <= nearby {
			likely = append(likely, t)
		} else {
			others = append(others, t)
		}
	}
	return slices.Concat(likely, others)
}

// WriteText lists the missed changes in the form that editors read.
func (r Report) WriteText(w io.Writer) error {
	var passing, unreached []string
	for _, m := range r.Missed {
		if m.Reached {
			passing = append(passing, fmt.Sprintf("%s:%d:%d: %s to %s: %s\n", m.File, m.Line, m.Column, m.From, m.To, m.Text))
		} else {
			unreached = append(unreached, fmt.Sprintf("%s:%d: %s\n", m.File, m.Line, m.Text))
		}
	}
	var out strings.Builder
	if passing != nil {
		fmt.Fprintf(&out, "No scenario notices these changes:\n%s\n", strings.Join(passing, ""))
	}
	if unreached != nil {
		fmt.Fprintf(&out, "No scenario reaches these lines:\n%s\n", strings.Join(slices.Compact(unreached), ""))
	}
	fmt.Fprintf(&out, "The scenarios noticed %d of %d changes.\n", r.Noticed, r.Tried)
	_, err := io.WriteString(w, text.Plain(out.String()))
	return err
}
