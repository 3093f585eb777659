package session

import (
	"io"
	"slices"
	"strings"
	"testing"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/interp"
)

func started(t testing.TB, game string, out io.Writer) *Session {
	s := New(Config{
		Source: catalog.Game{Path: game, Bundled: true}, Seed: 1, Out: out, Warn: out,
		Options: interp.Options{Limits: interp.Limits{Steps: 100_000, Answers: 200, Items: 10_000}},
	})
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestCompletion(t *testing.T) {
	s := started(t, "pig", io.Discard)
	for line, want := range map[string]string{
		"R":                  "roll",
		"p1> h":              "p1> hold",
		":exp":               ":expect",
		":set t":             ":set target=",
		":bot p2 ho":         ":bot p2 hold20",
		":as p2":             ":as p2",
		":print 1 + TAR":     ":print 1 + TARGET",
		":do g.turns.sk":     ":do g.turns.skip",
		":print len(shuffle": ":print len(shuffled",
		":break ga":          ":break game.star:",
		":why g.sc":          ":why g.score",
		":help ask_nu":       ":help ask_number",
	} {
		if head, endings := s.Complete(line); len(endings) != 1 || head+endings[0] != want {
			t.Errorf("%q completes to %q and %q, want %q", line, head, endings, want)
		}
	}
}

func TestFacesRoundTrip(t *testing.T) {
	faces := []string{"4", "bow 2", `say "hi"`, "a,b", "#1", "", "é"}
	if got, err := splitFaces(joinFaces(faces)); err != nil || !slices.Equal(got, faces) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestASeatIsToldItsSecretsWhenItsTurnComes(t *testing.T) {
	var out strings.Builder
	s := New(Config{Source: catalog.Game{Path: "kuhn", Bundled: true}, Scenario: true, Out: &out, Warn: &out})
	for _, c := range []struct{ lines, seen, unseen string }{
		{":draw K\n:draw J\n:start", "K", "J"},
		{"check", "J", "K"},
		{":log", "J", "K"},
		{":as p1", "K", "J"},
	} {
		out.Reset()
		for line := range strings.Lines(c.lines) {
			if err := s.Exec(line); err != nil {
				t.Fatal(err)
			}
		}
		if s.Present(""); !strings.Contains(out.String(), c.seen) || strings.Contains(out.String(), c.unseen) {
			t.Errorf("after %q it shows:\n%s", c.lines, &out)
		}
	}
}

func FuzzLines(f *testing.F) {
	for _, group := range Groups() {
		for _, c := range group.Commands {
			f.Add("check\n:" + c.Name + "\n:" + c.Name + " 1\n:" + c.Name + " p2 random")
		}
	}
	f.Add(":bot p2 random\nbet\n:undo\n:redo\n:goto start\n:do ask('p2', '?', [1])\n:phase showdown\n:undo 2\n:replay\n:history all")
	f.Add("p2>\n>\n== x\n:dice \"a\n:draw cards: K\n:arrange g.deck = 1\n:expect not (1 < 2 and [])\n:checkpoint {\"g\":[[\"g\"]]}")
	f.Fuzz(func(t *testing.T, lines string) {
		s := started(t, "kuhn", io.Discard)
		for line := range strings.Lines(lines) {
			// These would touch any file that the fuzzer named, or think for long.
			if lower := strings.ToLower(line); slices.ContainsFunc([]string{"save", "load", "record", "show", "mcts", "hint"}, func(word string) bool { return strings.Contains(lower, word) }) {
				continue
			}
			s.Complete(strings.TrimSuffix(line, "\n"))
			if err := s.Exec(line); err != nil && strings.Contains(err.Error(), "please report") {
				t.Fatal(err)
			}
			s.Present("")
		}
	})
}
