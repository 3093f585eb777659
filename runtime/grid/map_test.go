package grid_test

import (
	"strings"
	"testing"

	"playlark/runtime/grid"
)

var writtenMaps = []struct{ text, want string }{
	{".#\n~.", ". # / ~ . / "},
	{"\ufeff\r\n\t.#  \r\n\r\n    ~.\r\n  ", ". # / ~ . / "},
	{"sea  hill\r  sea\u00a0port", "sea hill / sea port / "},
	{"⛰️.e\u0301", "⛰️ . e\u0301 / "},
	{"\n  ...\n  .....", "line 3, column 6 of the map: this row is 5 long, but the first is 3"},
	{". . .\n...", "line 2, column 1 of the map: this row is 1 long"},
	{" \n", "the map is empty"},
}

func rewrite(rows [][]grid.Symbol, endOfRow string) (text string) {
	for _, row := range rows {
		for _, symbol := range row {
			text += symbol.Text + " "
		}
		text += endOfRow
	}
	return text
}

func TestParseMap(t *testing.T) {
	for _, test := range writtenMaps {
		rows, err := grid.ParseMap(test.text)
		if got := rewrite(rows, "/ "); err != nil && !strings.HasPrefix(err.Error(), test.want) || err == nil && got != test.want {
			t.Errorf("%q gave %q, %v; want %q", test.text, got, err, test.want)
		}
	}
}

func FuzzParseMap(f *testing.F) {
	for _, test := range writtenMaps {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rows, err := grid.ParseMap(text)
		if err != nil {
			return
		}
		for _, row := range rows {
			if len(row) != len(rows[0]) {
				t.Fatalf("ragged rows: %v", rows)
			}
		}
		squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if got := rewrite(rows, ""); squeeze(got) != squeeze(strings.TrimPrefix(text, "\ufeff")) {
			t.Fatalf("symbols were lost or added: %q", got)
		}
	})
}
