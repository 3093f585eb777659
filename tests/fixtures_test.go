package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"playlark/interp"
)

// The fixtures hold their own rules, so the bundled games may change. What may
// not is that a save opens, and what those rules do with its seed.
func TestEachFixtureOpensAndItsSeedGivesThePinnedLog(t *testing.T) {
	folder, err := filepath.Abs("testdata/saves")
	must(t, err)
	eachGame(t, func(d desk, name, _ string) {
		save, pinned := filepath.Join(folder, name+".v1.json"), filepath.Join(folder, name+".v1.log")
		if _, err := os.Stat(save); *update && err != nil {
			d.run(":auto 60\n:mark pinned\n:undo\n:save "+save+"\n", "play", name, "--seed", "2026")
			must(d, os.WriteFile(pinned, []byte(logAfter(d, save, ":redo\n:auto 140\n")), 0o666))
		}
		want, err := os.ReadFile(pinned)
		must(d, err)
		for way, lines := range map[string]string{
			"played on":           ":goto pinned\n:auto 140\n",
			"replayed":            ":redo\n:replay\n:auto 140\n",
			"started afresh":      ":seed 2026\n:auto 200\n",
			"undone to its start": ":goto start\n:auto 200\n",
		} {
			if got := logAfter(d, save, lines); got != string(want) {
				d.Errorf("%s, the log is no longer that in %s:\n%s", way, pinned, got)
			}
		}
	})
}

// The fixture has two editions of its table. The first had Troll 3, Drake 5 and Imp 1. After
// Drake, Imp and Troll were played, Troll became Ogre, Imp got power 2, and Drake was deleted.
// Then Drake and Imp were played again.
func TestAVersion2SaveOpensWithEachEdition(t *testing.T) {
	data, err := os.ReadFile("testdata/saves/monsters.v2.json")
	must(t, err)
	save, err := interp.ReadSave(data)
	must(t, err)
	m, err := save.Open(interp.Options{})
	must(t, err)
	const seen = `(sum([t.gold for t in g.tiles]), sorted([(c.title, c.power) for c in g.hand])) == `
	must(t, m.Expect(seen+`(5 + 1 + 3 + 5 + 2, [("Drake", 5), ("Imp", 2), ("Ogre", 3)])`))
	must(t, m.Goto("before"))
	must(t, m.Expect(seen+`(5 + 1, [("Drake", 5), ("Imp", 1), ("Troll", 3)])`))
}

// logAfter opens a save under the rules that it holds, and returns the whole log after some lines.
func logAfter(d desk, save, lines string) string {
	const fence = "--- the log ---"
	// A short game is over before the last :auto, which is then refused.
	out, _ := d.try(":as all\n"+lines+":print '"+fence+"'\n:log\n", "play", "--load", save)
	_, log, found := strings.Cut(out, fence+"\"\n")
	if !found {
		d.Fatalf("%s does not open:\n%s", save, out)
	}
	return log
}

// The answer is the first release's. Playouts are cut off by steps, so it changes if @std/orders.star does more work.
func TestSearchAnswersAsReleasedWithTodaysStandardLibrary(t *testing.T) {
	data, err := os.ReadFile("testdata/saves/pax-victoria.v1.json")
	must(t, err)
	var save struct {
		Rules struct{ Files map[string]string }
	}
	must(t, json.Unmarshal(data, &save))
	files := fstest.MapFS{}
	for name, text := range save.Rules.Files {
		if !strings.HasPrefix(name, "@std/") {
			files["pax/"+name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	game, err := interp.LoadFS(files, "pax", interp.Options{})
	must(t, err)
	m, err := game.NewMatch(interp.Setup{Seed: 3})
	must(t, err)
	for range 25 {
		seat := m.Questions()[0].Seat
		answer, err := m.Suggest(seat, "random")
		must(t, err)
		must(t, m.Answer(seat, answer))
	}
	estimates, err := m.Search(m.Questions()[0].Seat, 20)
	must(t, err)
	if got, want := estimates[0].Answer, "Blood Stone, straits, sea zones"; got != want {
		t.Errorf("search answers %q, and not %q", got, want)
	}
}
