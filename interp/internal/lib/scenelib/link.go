package scenelib

import (
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
)

// A linker finds the options that a drawn thing stands for.
type linker struct {
	asked  *Asked
	byHash map[uint32][]int // options with no hash are all under 0
	labels map[string]bool
}

func newLinker(asked *Asked) linker {
	if asked == nil {
		return linker{}
	}
	l := linker{asked, map[uint32][]int{}, map[string]bool{}}
	for i, label := range asked.Labels {
		l.labels[label] = true
		// One hidden thing equals any other, so a link would be a guess.
		if i < len(asked.Options) && asked.Options[i] != nil && asked.Options[i] != value.Hidden {
			hash, _ := asked.Options[i].Hash()
			l.byHash[hash] = append(l.byHash[hash], i)
		}
	}
	return l
}

func (l *linker) options(s subject) (labels []string) {
	if l.asked == nil {
		return nil
	}
	add := func(label string) {
		if !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	addEqual := func(v starlark.Value) {
		hash, _ := v.Hash()
		for _, i := range l.byHash[hash] {
			if luck.Equal(l.asked.Options[i], v) {
				add(l.asked.Labels[i])
			}
		}
	}
	if s.thing != nil {
		addEqual(s.thing)
	}
	for _, v := range s.linked {
		addEqual(v)
		if label, ok := v.(starlark.String); ok && l.labels[string(label)] {
			add(string(label))
		}
	}
	return labels
}
