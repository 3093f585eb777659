package dice

import "slices"

// independent solves a pool with nothing kept or dropped, in which each die,
// with its rerolls and explosions, is a matter apart from the others.
func (s *solver) independent(p *pool) (_ odds, err error) {
	// Working back from the last modifier, worth[i] is what a die that shows
	// the ith face at this point will come to.
	worth := make([]odds, p.faces.size())
	for i := range worth {
		worth[i] = certain(p.score(p.faces.low + i))
	}
	for _, m := range slices.Backward(p.modifiers) {
		if m.rerolls() {
			err = s.rerolled(worth, p.faces, m)
		} else {
			err = s.exploded(worth)
		}
		if err != nil {
			return nil, err
		}
	}
	one, err := s.mix(worth)
	if err != nil {
		return nil, err
	}
	return s.repeat(one, p.count)
}

func (s *solver) rerolled(worth []odds, faces span, m modifier) error {
	var landings []odds
	for i := range worth {
		if m.landsOn(faces.low + i) {
			landings = append(landings, worth[i])
		}
	}
	again, err := s.mix(landings)
	for i := range worth {
		if m.when.passes(faces.low + i) {
			worth[i] = again
		}
	}
	return err
}

// landsOn reports whether a reroll can end on a face.
func (m modifier) landsOn(face int) bool { return m.action == rerollOnce || !m.when.passes(face) }

func (s *solver) exploded(worth []odds) error {
	top := len(worth) - 1
	alone := worth[top]
	for range ExplosionDepth {
		extra, err := s.mix(worth)
		if err != nil {
			return err
		}
		if worth[top], err = s.combine(opAdd, alone, extra); err != nil {
			return err
		}
	}
	return nil
}
