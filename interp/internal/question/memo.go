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

// Recall returns the options' labels if they are those that were kept, or else nil.
func (m *Memo) Recall(o *Options) []string {
	if o.labels == nil && len(o.keys) == 0 && !o.worded && o.labeler == m.labeler && slices.Equal(m.words, o.values) {
		o.labels = m.labels
	}
	return o.labels
}

// Keep remembers the labels that have been made, if nothing but the words decides them.
func (m *Memo) Keep(o *Options) {
	if len(o.keys) == 0 && !o.worded && seesOnlyItsArgument(o.labeler) && !slices.ContainsFunc(o.values, isNoWord) {
		m.labeler, m.words, m.labels = o.labeler, append(m.words[:0], o.values...), o.labels
	}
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
