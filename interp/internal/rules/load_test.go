package rules

import (
	"io/fs"
	"path"
	"testing"

	"playlark/interp/internal/guard"
	"playlark/scripts"
)

// A game that is taken to write pays for a copy of g whenever its options are named.
func TestNoBundledGamesQuestionsAreTakenToWrite(t *testing.T) {
	mains, _ := fs.Glob(scripts.Files, "*/"+MainFile)
	for _, main := range mains {
		files, _ := fs.Sub(scripts.Files, path.Dir(main))
		limits := guard.Limits{Steps: 1e8, Depth: 100, MemoryMB: 1000, FileKB: 1000, Dice: 100, Options: 1000, Items: 1e6}
		if r, err := Load(Source{Files: files, Main: MainFile}, Options{Limits: limits}); err != nil || r.QuestionsWrite {
			t.Errorf("%s is taken to write, or fails: %v", main, err)
		}
	}
}
