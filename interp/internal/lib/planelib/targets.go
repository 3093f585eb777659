package planelib

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/luck"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/plane"
)

// A domain is what differs between asking for a point and for a direction.
type domain interface {
	Describe() string
	// toward returns the answer that a target at a point stands for.
	toward(p plane.Point) starlark.Value
	// read takes numbers as a person types them, and write is its inverse.
	read(text string) (starlark.Value, bool)
	write(answer starlark.Value) string
	// convert takes what a bot returned, or a word that names no target.
	convert(v starlark.Value) (starlark.Value, bool)
	// legal checks an answer, and reason says why the last was not.
	legal(answer starlark.Value) (bool, error)
	reason() string
	random(r *chance.Rand) (starlark.Value, error)
}

// A target is a name for an answer.
type target struct {
	name  starlark.Value
	thing starlark.Value
	at    plane.Point
}

// A targeted space is a domain with named targets. It lists only the legal
// ones, but knows the others, so that naming one gets the reason.
type targeted struct {
	domain  domain
	targets []target

	// These are worked out when first needed, which in bulk play is never.
	labels []string // of all targets
	listed []int    // the legal targets
	err    error    // from finding those
}

// targets reads a kind, a list of things, shapes or points, or a dict of label to those.
func (a *args) targets(i int, t *tabletop) []target {
	if !a.Given(i) {
		return nil
	}
	if _, kind := a.Value(i).(starlark.String); kind && t == nil {
		a.failf("targets can be the kind %s only on a tabletop: give a list of points or shapes instead", a.Value(i))
		return nil
	} else if kind {
		return t.targets(a.kindsOn(t, i, false))
	}
	if n := starlark.Len(a.Value(i)); n > a.Limits.Options {
		a.failf("%d targets are more than the limit of %d", n, a.Limits.Options)
		return nil
	}
	names := a.List(i)
	targets := make([]target, len(names))
	dict, _ := a.Value(i).(*starlark.Dict)
	for n, name := range names {
		thing := name
		if dict != nil {
			thing, _, _ = dict.Get(name) // a key is always found
		}
		s, _ := a.locate(t, thing)
		targets[n] = target{name, thing, s.At()}
	}
	return targets
}

func (t *tabletop) targets(kinds plane.Kinds) []target {
	count := 0
	for range t.layout.All(kinds) {
		count++
	}
	targets := make([]target, 0, count)
	for item := range t.layout.All(kinds) {
		targets = append(targets, target{t.things[item], t.things[item], t.layout.Shape(item).At()})
	}
	return targets
}

// allLabels numbers the targets that would share a label.
func (t *targeted) allLabels() []string {
	if t.labels != nil {
		return t.labels
	}
	t.labels = make([]string, len(t.targets))
	uses, numbers := map[string]int{}, map[string]int{}
	for i, target := range t.targets {
		t.labels[i] = value.Label(target.name)
		uses[t.labels[i]]++
	}
	for i, label := range t.labels {
		for uses[label] > 1 && uses[t.labels[i]] > 0 {
			numbers[label]++
			t.labels[i] = fmt.Sprintf("%s %d", label, numbers[label])
		}
	}
	return t.labels
}

func (t *targeted) answerFor(target int) starlark.Value { return t.domain.toward(t.targets[target].at) }

func (t *targeted) list() []int {
	if t.listed == nil {
		t.listed = []int{}
		for i := range t.targets {
			if ok, err := t.domain.legal(t.answerFor(i)); ok {
				t.listed = append(t.listed, i)
			} else if err != nil {
				t.err = err
			}
		}
	}
	return t.listed
}

func (t *targeted) Len() int                    { return len(t.list()) }
func (t *targeted) Option(i int) starlark.Value { return t.answerFor(t.list()[i]) }

func (t *targeted) Labels() (labels []string, _ error) {
	for _, i := range t.list() {
		labels = append(labels, t.allLabels()[i])
	}
	return labels, t.err
}

func (t *targeted) Targets() (places []XY) {
	for _, i := range t.list() {
		places = append(places, xy(t.targets[i].at))
	}
	return places
}

// Sample goes for a target half of the time, since few random answers would hit one.
func (t *targeted) Sample(r *chance.Rand) (question.Answer, error) {
	if n := len(t.targets); n > 0 && r.IntN(2) == 0 {
		for range min(n, 4) {
			v := t.answerFor(r.IntN(n))
			if ok, err := t.domain.legal(v); ok || err != nil {
				return question.Answer{Value: v, Option: question.Unlisted}, err
			}
		}
	}
	v, err := t.domain.random(r)
	return question.Answer{Value: v, Option: question.Unlisted}, err
}

func (t *targeted) Parse(text string, exact bool) (question.Answer, error) {
	v, target, err := t.interpret(text, exact)
	if err != nil {
		return question.Answer{}, err
	}
	return t.check(v, target)
}

// interpret finds what text means, legal or not, and the target it names or absent.
func (t *targeted) interpret(text string, exact bool) (starlark.Value, int, error) {
	if v, ok := t.domain.read(text); ok {
		return v, absent, nil
	}
	if i, err := question.Match(t.allLabels(), text, true); err == nil {
		return t.answerFor(i), i, nil
	}
	if v, ok := t.domain.convert(starlark.String(text)); ok && !exact {
		return v, absent, nil
	}
	if points, ok := t.domain.(*pointSpace); ok {
		if goal, ok := cutNear(text); ok {
			v, err := points.near(goal)
			return v, absent, err
		}
	}
	labels, err := t.Labels()
	if err != nil {
		return nil, absent, err
	}
	i, err := question.Match(labels, text, exact)
	switch {
	case err == nil:
		return t.Option(i), t.listed[i], nil
	case len(labels) == 0 || strings.IndexAny(text, "(+-.0123456789") == 0:
		err = question.Refuse("%q is not %s", text, t.domain.Describe())
	}
	return nil, absent, err
}

func (t *targeted) check(v starlark.Value, target int) (question.Answer, error) {
	ok, err := t.domain.legal(v)
	switch {
	case err != nil:
		return question.Answer{}, err
	case !ok && target != absent:
		return question.Answer{}, question.Refuse("not %s: %s", t.allLabels()[target], t.domain.reason())
	case !ok:
		return question.Answer{}, question.Refuse("not %s: %s", t.domain.write(v), t.domain.reason())
	case target != absent:
		return question.Answer{Value: v, Option: slices.Index(t.list(), target)}, nil
	}
	return question.Answer{Value: v, Option: question.Unlisted}, nil
}

// Accept takes a target, its label, or an answer itself.
func (t *targeted) Accept(v starlark.Value) (question.Answer, error) {
	if label, ok := v.(starlark.String); ok {
		return t.Parse(string(label), false)
	}
	if answer, ok := t.domain.convert(v); ok {
		return t.check(answer, absent)
	}
	for i, target := range t.targets {
		if luck.Equal(target.thing, v) {
			return t.check(t.answerFor(i), i)
		}
	}
	return question.Answer{}, question.Refuse("%s is not %s", value.Brief(v), t.domain.Describe())
}

// Format writes a target's label where the answer is one, unless that would read back as numbers.
func (t *targeted) Format(a question.Answer) (string, error) {
	named := absent
	if a.Option >= 0 && a.Option < len(t.listed) {
		named = t.listed[a.Option]
	}
	for i := 0; i < len(t.targets) && named == absent; i++ {
		if luck.Equal(t.answerFor(i), a.Value) {
			named = i
		}
	}
	if named != absent {
		if _, numeric := t.domain.read(t.allLabels()[named]); !numeric {
			return t.labels[named], nil
		}
	}
	return t.domain.write(a.Value), nil
}

func (t *targeted) orTarget(description string) string {
	if t.Len() == 0 {
		return description
	}
	return description + ", or a target's name"
}
