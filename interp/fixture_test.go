package interp_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"playlark/interp"
)

// tryLoad loads a game.star, and more files given as pairs of name and text.
func tryLoad(options interp.Options, main string, more ...string) (*interp.Game, error) {
	files := fstest.MapFS{"t/game.star": {Data: []byte(main)}}
	for pair := range slices.Chunk(more, 2) {
		files["t/"+pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return interp.LoadFS(files, "t", options)
}

// declared ends a script whose first phase is setup.
const declared = "\ngame(name = \"T\", players = 2, start = setup)\n"

func load(t testing.TB, main string, more ...string) *interp.Game {
	t.Helper()
	if !strings.Contains(main, "game(") {
		main += declared
	}
	game, err := tryLoad(interp.Options{}, main, more...)
	must(t, err)
	return game
}

func start(t testing.TB, game *interp.Game, answers ...string) *interp.Match {
	t.Helper()
	m, err := game.NewMatch(interp.Setup{Seed: 1})
	must(t, err)
	answer(t, m, answers...)
	return m
}

func answer(t testing.TB, m *interp.Match, answers ...string) {
	t.Helper()
	for _, text := range answers {
		must(t, m.Answer("", text))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect(t testing.TB, m *interp.Match, exprs ...string) {
	t.Helper()
	for _, expr := range exprs {
		if err := m.Expect(expr); err != nil {
			t.Error(err)
		}
	}
}

// says checks that a text, or an error, holds each of some phrases.
func says(t testing.TB, got any, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if text := fmt.Sprint(got); !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func is(t testing.TB, err, cause error) {
	t.Helper()
	if !errors.Is(err, cause) {
		t.Errorf("got %v, want an error caused by %q", err, cause)
	}
}

func force(m *interp.Match, faces ...string) { m.Force(interp.Forced{Dice: faces}) }

func logOf(t testing.TB, m *interp.Match, viewer string) string {
	t.Helper()
	steps, err := m.History(viewer, 0)
	must(t, err)
	var b strings.Builder
	for _, step := range steps {
		for _, line := range step.Log {
			b.WriteString(line.Text + "\n")
		}
	}
	return b.String()
}

// position is all that can be seen of where a match stands.
func position(m *interp.Match) string {
	return fmt.Sprint(m.Facts(), m.Questions(), m.Result(), m.Phase(), m.Answers())
}

func reopened(t testing.TB, m *interp.Match) *interp.Save {
	t.Helper()
	var file bytes.Buffer
	must(t, m.Save(&file))
	save, err := interp.ReadSave(file.Bytes())
	must(t, err)
	return save
}

func asJSON(t testing.TB, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	must(t, err)
	return string(data)
}
