package fuzz

import (
	"slices"
	"strconv"

	"playlark/interp"
	"playlark/runtime/chance"
)

// A trace is a game as far as it went. Its first step is the start, which has no answer.
type trace []step

// A step is an answer, and the luck that followed it.
type step struct {
	seat  int
	label string
	// others are some options that were not taken.
	others []string
	luck   []outcome
}

type outcome struct {
	kind, label string
	class       chance.Class
	// natural is whether the seed gives it anyway.
	natural bool
	// extremes are the first and last alternatives.
	extremes [2]string
}

const (
	// mostForced is the most alternatives that an event may have and be forced.
	mostForced = 1000
	mostOthers = 8
)

func (t trace) answers() int { return len(t) - 1 }

// with returns a copy with one step replaced.
func (t trace) with(i int, s step) trace {
	t = slices.Clone(t)
	t[i] = s
	return t
}

// A recorder writes a game down.
type recorder struct{ trace trace }

func newRecorder() *recorder { return &recorder{trace{{}}} }

func (r *recorder) answer(d *interp.Decision) error {
	label, err := d.Given()
	if err != nil {
		return err
	}
	s := step{seat: d.Seat(), label: label}
	if d.Kind() == "one" {
		labels, _ := d.Labels() // Given has made them
		for i := 0; i < len(labels); i += 1 + len(labels)/mostOthers {
			if labels[i] != label {
				s.others = append(s.others, labels[i])
			}
		}
	}
	r.trace = append(r.trace, s)
	return nil
}

// luck notes the outcome that is used, and returns it.
func (r *recorder) luck(e *chance.Event, used, natural int) int {
	if e.Class == chance.Roll || e.N <= mostForced {
		last := &r.trace[r.trace.answers()]
		last.luck = append(last.luck, outcome{e.Kind, labelOf(e, used), e.Class, used == natural, [2]string{labelOf(e, 0), labelOf(e, e.N-1)}})
	}
	return used
}

func labelOf(e *chance.Event, i int) string {
	if e.Labels == nil {
		return strconv.Itoa(i + 1)
	}
	return e.Labels.Label(i)
}

// find returns the alternative with a label as a scenario would: the natural
// one if it can, and that too if there is none.
func find(e *chance.Event, label string, natural int) int {
	face, _ := strconv.Atoi(label)
	is := func(i int) bool {
		return i >= 0 && i < e.N && (e.Weights == nil || e.Weights[i] > 0) && labelOf(e, i) == label
	}
	if is(natural) {
		return natural
	}
	if is(face - 1) {
		return face - 1
	}
	for i := range min(e.N, mostForced) {
		if is(i) {
			return i
		}
	}
	return natural
}
