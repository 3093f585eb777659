package interp

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
)

// A Reading is the value of an expression at one moment, with all that is inside it.
// It tells secrets. The zero value stands for no value.
type Reading struct {
	text  string
	facts []value.Leaf
}

// Read is [Match.Eval] for a value that will be compared with a later one.
func (m *Match) Read(expr string) (Reading, error) {
	v, err := m.eval(expr, whole)
	if err != nil {
		return Reading{}, err
	}
	return readingOf(expr, v, m.game.rules.Constants), nil
}

func readingOf(expr string, v starlark.Value, constants *value.Constants) Reading {
	if strings.ContainsRune(expr, ' ') {
		expr = "(" + expr + ")"
	}
	show := value.ShowByName // a list of cards reads best as their names
	if _, record := v.(*value.Record); record {
		show = value.Show
	}
	return Reading{show(v), value.Leaves(value.Child{Step: expr, Value: v}, constants)}
}

// shortText is the most characters of a value that are easy to compare by eye.
const shortText = 100

// String writes the value out, cut short if it is long.
func (r Reading) String() string {
	if r.text == "" {
		return "(no value)"
	}
	if r.long() {
		return string([]rune(r.text)[:shortText]) + "…"
	}
	return r.text
}

func (r Reading) long() bool { return utf8.RuneCountInString(r.text) > shortText }

func (r Reading) same(other Reading) bool {
	return r.text == other.text && slices.Equal(r.facts, other.facts)
}

// Since says how the value has changed, as "3 → 5", or "" if it has not.
// Of a value with many parts, it names the first few that have changed.
func (r Reading) Since(before Reading) string {
	if r.same(before) {
		return ""
	}
	const mostParts = 4
	parts := value.Diff(before.facts, r.facts)
	onePart := len(parts) == 1 && len(r.facts) > 1 && len(r.text) > shortText/3
	readable := !r.long() && !before.long() && r.text != before.text && !onePart
	switch {
	case readable || parts == nil || r.text == "" || before.text == "":
		return before.String() + " → " + r.String()
	case len(parts) > mostParts:
		parts = append(parts[:mostParts], fmt.Sprintf("and %d more", len(parts)-mostParts))
	}
	return strings.Join(parts, "; ")
}
