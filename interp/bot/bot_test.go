package bot

import (
	"fmt"
	"testing"

	"playlark/interp"
	"playlark/scripts"
)

func TestParseIterations(t *testing.T) {
	game, err := interp.LoadFS(scripts.Files, "pig", interp.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if kind, err := Parse("mcts:500", game, nil); err != nil || kind != (Search{Iterations: 500}) || fmt.Sprint(kind) != "mcts:500" {
		t.Errorf("got %#v, %v", kind, err)
	}
	for _, typed := range []string{"mcts:", "mcts:0", "mcts:-1", "mcts:many", "mcts:99999999999", "nobody:5"} {
		if _, err := Parse(typed, game, nil); err == nil {
			t.Errorf("%s was taken", typed)
		}
	}
}
