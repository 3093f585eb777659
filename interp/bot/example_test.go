package bot_test

import (
	"fmt"
	"log"

	"go.starlark.net/starlark"

	"playlark/interp"
	"playlark/interp/bot"
	"playlark/scripts"
)

// holdAt plays Pig: it rolls until its pot is worth so much.
type holdAt int

func (enough holdAt) Decide(d *interp.Decision) error {
	_, about := d.State()
	pot, err := starlark.AsInt32(about)
	if err != nil {
		return err
	}
	if pot >= int(enough) {
		return d.Give("hold")
	}
	return d.Give("roll")
}

// A program seats a bot of its own, in bulk and at a match.
func Example() {
	game, err := interp.LoadFS(scripts.Files, "pig", interp.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// The second bot holds before it has rolled, so it can never win.
	runner, err := bot.Table{holdAt(20), holdAt(0)}.NewRunner(game)
	if err != nil {
		log.Fatal(err)
	}
	runner.Record = true
	result, err := runner.Play(1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("first wins:", result.Winners.Has(0))

	match, err := runner.Match()
	if err != nil {
		log.Fatal(err)
	}
	if err := match.Seek(0); err != nil {
		log.Fatal(err)
	}
	fmt.Println(match.Decide("p1", holdAt(20).Decide))
	// Output:
	// first wins: true
	// roll <nil>
}
