package value

import "go.starlark.net/starlark"

// A Leaf is one fact about a position, such as g.units[3].hp being 2.
type Leaf struct{ Path, Text string }

// Leaves lists every fact under a value. A thing that is reached by several
// paths is opened at the shortest, and constants are not opened at all.
func Leaves(root Child, constants *Constants) []Leaf {
	var leaves []Leaf
	seen := map[starlark.Value]bool{}
	for queue := []Child{root}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		children := Children(at.Value)
		if isFixed(at.Value, constants) || len(children) == 0 || isFlatSequence(at.Value, constants) {
			leaves = append(leaves, Leaf{at.Step, ShowByName(at.Value)})
			continue
		}
		if hasIdentity(at.Value) {
			if seen[at.Value] {
				leaves = append(leaves, Leaf{at.Step, Brief(at.Value)})
				continue
			}
			seen[at.Value] = true
		}
		for _, child := range children {
			queue = append(queue, Child{at.Step + child.Step, child.Value})
		}
	}
	return leaves
}

// isFixed reports whether v is a constant, or was one.
func isFixed(v starlark.Value, constants *Constants) bool {
	record, ok := v.(*Record)
	return ok && record.retired || constants.Of(v) != nil
}

// ShowByName is [Brief] at any length.
func ShowByName(v starlark.Value) string {
	w := shower{all: true, records: 1}
	w.value(v)
	return w.String()
}

// isFlatSequence reports whether v is a short list that reads best whole.
func isFlatSequence(v starlark.Value, constants *Constants) bool {
	switch v.(type) {
	case starlark.Tuple, *starlark.List:
		items := contents(v)
		for _, item := range items {
			if _, nested := item.(starlark.Tuple); nested || hasIdentity(item) && !isFixed(item, constants) {
				return false
			}
		}
		return len(items) <= 12
	}
	return false
}

// Diff describes how one list of facts became another, a line for each change.
func Diff(before, after []Leaf) []string {
	old := make(map[string]string, len(before))
	for _, leaf := range before {
		old[leaf.Path] = leaf.Text
	}
	var changes []string
	for _, leaf := range after {
		was, existed := old[leaf.Path]
		delete(old, leaf.Path)
		if !existed {
			changes = append(changes, leaf.Path+": now "+leaf.Text)
		} else if was != leaf.Text {
			changes = append(changes, leaf.Path+": "+was+" → "+leaf.Text)
		}
	}
	for _, leaf := range before {
		if was, gone := old[leaf.Path]; gone {
			changes = append(changes, leaf.Path+": was "+was)
		}
	}
	return changes
}
