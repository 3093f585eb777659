package interp

import (
	"strings"

	"playlark/interp/internal/lib/planelib"
	"playlark/interp/internal/lib/scenelib"
	"playlark/interp/scene"
)

// Template returns what an answer to a seat's question for a point or a
// direction would place or aim, whether or not the answer is legal. It returns
// nil if there is nothing to draw.
func (m *Match) Template(seat, typed string) (template *scene.Outline, err error) {
	q, err := m.pending(seat)
	if err != nil {
		return nil, err
	}
	space, spatial := q.Space.(planelib.Spatial)
	if !spatial {
		return nil, nil
	}
	err = m.at.Asker.Run(func() error {
		defer m.at.Asker.Inspect()()
		if drawn, ok := space.Template(strings.TrimSpace(typed)); ok {
			template = new(scenelib.Outline(drawn))
		}
		return nil
	})
	return template, m.explain(err)
}
