package planelib

import (
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
	"playlark/runtime/plane"
)

// cutNear returns what follows the word "near".
func cutNear(text string) (goal string, found bool) {
	word, goal, _ := strings.Cut(strings.TrimSpace(text), " ")
	return strings.TrimSpace(goal), strings.EqualFold(word, "near") && goal != ""
}

// near returns the legal point nearest to a typed point, target or thing.
func (s *pointSpace) near(text string) (starlark.Value, error) {
	goal, err := s.locate(text)
	if err != nil {
		return nil, err
	}
	s.search.err = nil
	if !s.search.allows(goal) {
		goal = plane.Nearest(s.box, goal, s.known, s.search.allows)
	}
	return &point{goal}, s.search.err
}

func (s *pointSpace) locate(text string) (plane.Point, error) {
	if p, ok := readPointText(text); ok {
		return p, nil
	}
	places := &s.targeted
	if table := s.search.region.table; table != nil {
		if i, err := question.Match(s.allLabels(), text, true); err == nil {
			return s.targets[i].at, nil
		}
		places = &targeted{targets: table.targets(placed)}
	}
	if len(places.targets) == 0 {
		return plane.Point{}, question.Refuse(`"near" needs a point, as in near %s`, s.known)
	}
	i, err := question.Match(places.allLabels(), text, true)
	// A bare number would be read as a place in a menu that nobody was shown.
	if err != nil && strings.IndexAny(text, "(+-.0123456789") == 0 {
		return plane.Point{}, question.Refuse(`"near" needs a point or a name, as in near %s`, s.known)
	}
	if err != nil {
		if i, err = question.Match(places.allLabels(), text, false); err != nil {
			return plane.Point{}, err
		}
	}
	return places.targets[i].at, nil
}
