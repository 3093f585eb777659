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

// Labels is [Options.Labels], which it spares if the options are those of last time.
func (m *Memo) Labels(o *Options) ([]string, error) {
	if o.labels != nil || len(o.keys) > 0 || o.worded || !seesOnlyItsArgument(o.labeler) || slices.ContainsFunc(o.values, isNoWord) {
		return o.Labels()
	}
	if o.labeler == m.labeler && slices.Equal(o.values, m.words) {
		o.labels = m.labels
	} else if labels, err := o.Labels(); err == nil {
		m.labeler, m.words, m.labels = o.labeler, append(m.words[:0], o.values...), labels
	}
	return o.Labels()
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
