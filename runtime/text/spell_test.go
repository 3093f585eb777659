package text

import "testing"

func TestNearest(t *testing.T) {
	names := []string{"hp", "score", "scores", "undo", "redo"}
	for word, want := range map[string]string{
		"scroe": "score", "Score": "score", "udno": "undo", "ph": "hp", "banana": "", "x": "", "": "",
	} {
		if got := Nearest(word, names); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
