package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/table/store"
	"playlark/interp"
)

// A workshop is a session on a game on disk, whose matches are kept.
type workshop struct {
	*Session
	t   *testing.T
	out strings.Builder
}

func newWorkshop(t *testing.T, params map[string]string) *workshop {
	t.Setenv("PLAYLARK_HOME", t.TempDir())
	w, source := &workshop{t: t}, catalog.Game{Path: t.TempDir()}
	w.write(filepath.Join(source.Path, catalog.MainFile), `
BONUS = param("flanking_bonus", 1)
MOTTO = param("motto", "none")
def setup(g):
    if len(g.players) == 4:
        fail("four is unlucky")
    g.total = 0
    return turn
def turn(g):
    g.total += ask_number("p1", "Add?", 0, 9)
    return turn
game(name = "T", players = (2, 4), start = setup)
`)
	w.Session = New(Config{Source: source, Options: interp.Options{Params: params}, Keeping: Keeping{Shelf: store.For(source)}, Out: &w.out, Warn: &w.out})
	w.do(":start")
	t.Cleanup(func() { w.Kept().Close() })
	return w
}

func (w *workshop) write(path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		w.t.Fatal(err)
	}
}

func (w *workshop) do(lines ...string) {
	w.t.Helper()
	for _, line := range lines {
		if err := w.Exec(line); err != nil {
			w.t.Fatalf("%s: %v", line, err)
		}
	}
}

func (w *workshop) refuses(line, why string) {
	w.t.Helper()
	if err := w.Exec(line); err == nil || !strings.Contains(err.Error(), why) {
		w.t.Fatalf("%s gave %v, want %q", line, err, why)
	}
}

func (w *workshop) edit(old, now string) {
	path := filepath.Join(w.Source.Path, catalog.MainFile)
	data, _ := os.ReadFile(path)
	w.write(path, strings.Replace(string(data), old, now, 1))
	w.out.Reset()
	if _, err := w.FilesChanged(); err != nil {
		w.Report(err)
	}
}

func (w *workshop) said(phrase string) {
	w.t.Helper()
	if !strings.Contains(w.out.String(), phrase) {
		w.t.Errorf("%q is not in:\n%s", phrase, &w.out)
	}
}

func TestANewMatchUsesTheFilesOnDisk(t *testing.T) {
	for _, line := range []string{":players 5", ":seed 1", "=="} {
		w := newWorkshop(t, nil)
		w.do(":players 2", "3")
		w.edit("(2, 4)", "5")
		w.said("need a new match")
		w.do(line, ":expect len(g.players) == 5 and g.total == 0")
	}
}

func TestAChangeOfPlayersLeavesTheNextMatchPossible(t *testing.T) {
	w := newWorkshop(t, nil)
	w.do(":players 3", ":bot p2 random", ":bot p3 random", ":players 2", "5")
	w.refuses(":players 4", "unlucky")
	w.do(":expect g.total == 5", "==", ":expect len(g.players) == 2")
	if w.Bot("p2") == nil {
		t.Error("p2 has lost its bot")
	}
}

func TestAReloadNamesParametersAndWhatHidesThem(t *testing.T) {
	w := newWorkshop(t, nil)
	w.edit(`bonus", 1`, `bonus", 3`)
	w.said("flanking_bonus 1 to 3.")
	w.do("2", ":set flanking_bonus=7")
	w.edit(`bonus", 3`, `bonus", 4`)
	w.said("flanking_bonus 3 to 4, but it is set to 7. Type :unset flanking_bonus ")
	w.do(":unset flanking_bonus", ":expect BONUS == 4")
	w.edit(`bonus", 4`, `bonus", 5`)
	w.do(":expect BONUS == 5 and g.total == 2")
	w.refuses(":unset flanking_bonus", "has not been set")
}

func TestAnyMottoIsRecorded(t *testing.T) {
	for _, motto := range []string{"E = mc2 forever", "go flanking_bonus=3", "a=b", `say "hi" x=1`, "two words"} {
		w := newWorkshop(t, map[string]string{"motto": motto})
		w.do(":record it")
		scenario, _ := os.ReadFile(filepath.Join(w.Source.Path, "scenarios", "it.scenario"))
		again := New(Config{Source: w.Source, Scenario: true, Out: &w.out, Warn: &w.out})
		for line := range strings.Lines(string(scenario)) {
			if err := again.Exec(line); err != nil {
				t.Fatal(err)
			}
		}
		if params := again.Match().Game().Params(); params[0].Value != "1" || params[1].Value != motto {
			t.Errorf("%q came back as %+v", motto, params)
		}
	}
	newWorkshop(t, nil).do(`:set motto="a b" flanking_bonus=2`, `:expect MOTTO == "a b" and BONUS == 2`)
}

func TestATildeIsTheHomeFolder(t *testing.T) {
	w, home := newWorkshop(t, nil), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	w.do("4", ":save ~/x", "==", ":load "+filepath.Join(home, "x"), ":expect g.total == 4")
}

func TestAnEarlierMatchOpensWithItsOwnBotsAndParameters(t *testing.T) {
	w := newWorkshop(t, nil)
	w.do(":set flanking_bonus=2", ":bot p2 random", "4", "==")
	w.said(":match 1 goes back")
	w.do(":set flanking_bonus=9", ":bot all human", "6", ":match 1", ":expect g.total == 4 and BONUS == 2")
	if w.Bot("p2") == nil {
		t.Error("p2 has lost its bot")
	}
	w.refuses(":match 3", "there is no match 3")
	w.do("1", ":match 2", ":expect g.total == 6 and BONUS == 9", ":match 1", ":expect g.total == 5")
}

func TestSavingOverTheMatchsOwnFileDoesNotDamageIt(t *testing.T) {
	w := newWorkshop(t, nil)
	w.do("1", "2", ":undo", "3", ":replay", "4")
	w.do(":save! "+w.Kept().File(), "5", "==", ":match 1", ":expect g.total == 13")
}

func TestBotsStillWaitInAMatchThatWasLeftLookingBack(t *testing.T) {
	w := newWorkshop(t, nil)
	w.edit("    return turn\ngame", "    ask('p2', 'Seen?', ['yes', 'sure'])\n    return turn\ngame")
	w.do(":bot p2 random", "1", "2")
	if err := w.Seek(1); err != nil {
		t.Fatal(err)
	}
	w.do("==", ":match 1")
	if taken, ahead := w.Match().Steps(); taken != 1 || ahead != 3 {
		t.Errorf("it opened at step %d with %d ahead, want 1 and 3", taken, ahead)
	}
}
