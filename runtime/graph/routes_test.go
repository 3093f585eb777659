package graph_test

import (
	"fmt"
	"strings"
	"testing"

	"playlark/runtime/graph"
)

var writtenRoutes = []struct{ text, want string }{
	{"A - B - C", "A|B 1 false;B|C 1 false;"},
	{"\ufeff\r\n  New York -> Aix-en-Provence: 2.5  # by sea\r\n", "New York|Aix-en-Provence 2.5 true;"},
	{"Cádiz–Palma→Tunis", "Cádiz|Palma 1 false;Palma|Tunis 1 true;"},
	{"A <-> B --> C -- D->E", "A|B 1 false;B|C 1 true;C|D 1 false;D|E 1 true;"},
	{"A - B\n  A-B", `line 2, column 3 of the routes: "A-B" is not a route`},
	{"É - B: far", "line 1, column 8 of the routes: a cost is a number"},
	{"A - B: NaN", "line 1, column 8 of the routes: a cost is a number"},
	{"A - B -", "line 1, column 8 of the routes: a place is missing"},
}

func TestParseRoutes(t *testing.T) {
	for _, test := range writtenRoutes {
		routes, err := graph.ParseRoutes(test.text)
		got := ""
		for _, r := range routes {
			got += fmt.Sprintf("%s|%s %v %v;", r.From.Text, r.To.Text, r.Cost.Points(), r.OneWay)
		}
		if err != nil && !strings.HasPrefix(err.Error(), test.want) || err == nil && got != test.want {
			t.Errorf("%q gave %q, %v; want %q", test.text, got, err, test.want)
		}
	}
}

func FuzzParseRoutes(f *testing.F) {
	for _, test := range writtenRoutes {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		routes, err := graph.ParseRoutes(text)
		if err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Fatalf("the error does not say where: %v", err)
		}
		for _, r := range routes {
			if r.From.Text == "" || r.To.Text == "" || r.Cost < 0 || !strings.Contains(text, r.To.Text) {
				t.Fatalf("bad route %+v", r)
			}
		}
	})
}
