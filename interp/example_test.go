package interp_test

import (
	"fmt"
	"log"

	"playlark/interp"
	"playlark/scripts"
)

func Example() {
	game, err := interp.LoadFS(scripts.Files, "pig", interp.Options{Params: map[string]string{"target": "10"}})
	if err != nil {
		log.Fatal(err)
	}
	match, err := game.NewMatch(interp.Setup{Forced: interp.Forced{Dice: []string{"6", "5"}}})
	if err != nil {
		log.Fatal(err)
	}
	for match.Result() == nil {
		q := match.Questions()[0]
		fmt.Println(q.Seat, q.Prompt, q.Options)
		if err := match.Answer(q.Seat, "roll"); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(match.Result().Describe(match.Seats()))
	// Output:
	// p1 Roll or hold? [roll hold]
	// p1 Roll or hold? [roll hold]
	// p1 wins (p1 11, p2 0)
}

func ExampleRunner() {
	game, err := interp.LoadFS(scripts.Files, "tictactoe", interp.Options{})
	if err != nil {
		log.Fatal(err)
	}
	runner, err := game.NewRunner(2)
	if err != nil {
		log.Fatal(err)
	}
	// Taking the first free cell each time gives the first player a diagonal.
	runner.Decide = func(d *interp.Decision) error {
		d.Pick(0)
		return nil
	}
	result, err := runner.Play(1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Winners.Has(0), runner.Answers())
	// Output: true 7
}
