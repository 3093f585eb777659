package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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
