package observe_test

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"testing"

	"playlark/interp"
	"playlark/interp/internal/inside"
	"playlark/interp/internal/observe"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
	"playlark/scripts"
)

// The observer reads the true g for speed. This holds it to the mask that a script's bot gets.
func TestTheTrueStateShowsNoMoreThanItsMaskedCopy(t *testing.T) {
	mains, _ := fs.Glob(scripts.Files, "*/game.star")
	for _, main := range mains {
		t.Run(path.Dir(main), func(t *testing.T) {
			t.Parallel()
			game, err := interp.LoadFS(scripts.Files, path.Dir(main), interp.Options{})
			if err != nil {
				t.Fatal(err)
			}
			runner, _ := game.NewRunner(0)
			var seasoned observe.Observer
			enough := errors.New("enough")
			runner.Decide = func(d *interp.Decision) error {
				if runner.Answers() > 800 {
					return enough
				} else if runner.Answers()%7 > 0 {
					return nil
				}
				asked := inside.Open(d)
				m, masked := asked.Machine, *asked.Question
				mask := value.NewMask(m.Rules.Constants, seat.Only(d.Seat()))
				masked.About = mask.Copy(masked.About)
				want := new(observe.Observer).Look(m.Rules, m.Seats, mask.Copy(asked.G).(*value.Record), &masked)
				if got := seasoned.Look(m.Rules, m.Seats, asked.G, asked.Question); len(got) == 0 || !slices.Equal(got, want) {
					t.Fatalf("after %d answers it finds %d features in g, and %d in the masked copy", runner.Answers(), len(got), len(want))
				}
				return nil
			}
			if _, err := runner.Play(3); err != nil && err != enough {
				t.Fatal(err)
			}
		})
	}
}
