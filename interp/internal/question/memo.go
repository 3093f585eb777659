package question

import (
	"slices"

	"go.starlark.net/starlark"
)

// A Memo remembers the labels of one list of words, as a game offers the same list again and again.
type Memo struct {
	labeler starlark.Callable
	words   []starlark.Value
	labels  []string
}

// Recall returns a space's labels if they are those that were kept, or else nil.
func (m *Memo) Recall(s Space) []string {
	o, listed := s.(*One)
	if !listed {
		return nil
	}
	if o.labels == nil && len(o.keys) == 0 && !o.worded && o.labeler == m.labeler && slices.EqualFunc(m.words, o.values, sameWord) {
		o.labels = m.labels
	}
	return o.labels
}

// Label makes a space's labels, and keeps them if nothing but the words decides them.
func (m *Memo) Label(s Space) ([]string, error) {
	labels, err := s.Labels()
	if o, listed := s.(*One); listed && len(o.keys) == 0 && !o.worded && seesOnlyItsArgument(o.labeler) && !slices.ContainsFunc(o.values, isNoWord) {
		m.labeler, m.words, m.labels = o.labeler, append(m.words[:0], o.values...), o.labels
	}
	return labels, err
}

// sameWord is quicker than ==, which must find out how to compare the values.
func sameWord(word, v starlark.Value) bool {
	other, ok := v.(starlark.String)
	return ok && other == word.(starlark.String)
}

func isNoWord(v starlark.Value) bool {
	_, word := v.(starlark.String)
	return !word
}

// seesOnlyItsArgument relies on the rules' globals being frozen, and on a label having no luck.
func seesOnlyItsArgument(labeler starlark.Callable) bool {
	fn, scripted := labeler.(*starlark.Function)
	return labeler == nil || scripted && fn.NumFreeVars() == 0 && fn.NumParams() == 1 && fn.ParamDefault(0) == nil
}
