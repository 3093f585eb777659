package value

import "go.starlark.net/starlark"

// A Visitor is shown a thing, and what has the same place and type in another
// position, or else nil. If it handles the thing itself, it calls enter for
// whichever of the values within are to be visited.
type Visitor func(thing, counterpart starlark.Value, enter func(inner, counterpart starlark.Value)) (handled bool)

// Pair visits each thing within g once. The copier that it returns brings
// values over from the other position, with each counterpart replaced by the
// thing that it stands for.
func Pair(g, other *Record, constants *Constants, visit Visitor) *Copier {
	p := pairer{NewCopier(constants), map[starlark.Value]bool{}, visit}
	p.pair(g, other)
	return p.Copier
}

type pairer struct {
	*Copier
	seen  map[starlark.Value]bool
	visit Visitor
}

func (p *pairer) pair(v, other starlark.Value) {
	if _, tuple := v.(starlark.Tuple); !tuple && !hasIdentity(v) {
		return
	}
	if other != nil && other.Type() != v.Type() {
		other = nil
	}
	if hasIdentity(v) {
		if _, constant := p.constants.Path(v); constant || p.seen[v] {
			return
		}
		if _, constant := p.constants.Path(other); other != nil && !constant {
			p.copies[other] = v
		}
		if p.seen[v] = true; p.visit(v, other, p.pair) {
			return
		}
	}
	others := contents(other)
	inside := contents(v)
	for i, inner := range inside {
		var counterpart starlark.Value
		if i < len(others) {
			counterpart = others[i]
		}
		switch other := other.(type) {
		case *Record:
			counterpart = other.Field(v.(*Record).names[i])
		case *starlark.Dict:
			if i%2 == 1 && !hasIdentity(inside[i-1]) {
				counterpart, _, _ = other.Get(inside[i-1]) // nil if it is missing
			}
		}
		p.pair(inner, counterpart)
	}
}
