package interp_test

import (
	"fmt"
	"testing"

	"playlark/interp"
	"playlark/scripts"
)

// BenchmarkTimeTravel shows that undo and reload do not slow down as a match grows.
func BenchmarkTimeTravel(b *testing.B) {
	for _, c := range []struct {
		game    string
		params  map[string]string
		answers int
	}{
		{"pig", map[string]string{"target": "1000000"}, 1_000},
		{"pig", map[string]string{"target": "1000000"}, 10_000},
		{"pax-victoria", nil, 1_000},
	} {
		game, err := interp.LoadFS(scripts.Files, c.game, interp.Options{Params: c.params})
		must(b, err)
		m := start(b, game)
		if playOn(b, m, "random", c.answers); m.Answers() != c.answers {
			b.Fatalf("%s ended after %d answers", c.game, m.Answers())
		}
		b.Run(fmt.Sprintf("%s/%d/undo", c.game, c.answers), func(b *testing.B) {
			// Going back over many steps takes in those that cross a checkpoint.
			const span = 100
			for i := 1; b.Loop(); i++ {
				if must(b, m.Undo(1)); i%span == 0 {
					must(b, m.Seek(c.answers))
				}
			}
			must(b, m.Seek(c.answers))
		})
		b.Run(fmt.Sprintf("%s/%d/reload", c.game, c.answers), func(b *testing.B) {
			for b.Loop() {
				same, err := game.Reload()
				must(b, err)
				reload(b, m, same)
			}
		})
	}
}
