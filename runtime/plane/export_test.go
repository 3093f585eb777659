package plane

// The tests check these steps of a sweep and a sight line against brute force.

func (m *Move) Meets(t *Shape) (Contact, bool) { return m.meets(t) }
func (s *Shape) Blocks(from, to Point) bool    { return s.blocks(from, to) }
