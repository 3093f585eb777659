package history

import "playlark/interp/internal/machine"

// Taking returns the node of the step that a replay on a machine is writing, as far as it
// has got. It is nil between steps, and while a script looks at the game without playing it.
func Taking(m *machine.Machine) *Node {
	if p, playing := m.Host.(*pass); playing {
		return p.open
	}
	return nil
}
