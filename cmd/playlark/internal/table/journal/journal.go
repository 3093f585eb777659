// Package journal keeps each match on disk as it is played, so that it can be
// resumed after the program is killed.
package journal

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/safefile"
	"playlark/interp"
)

const (
	extension = ".playlark"
	mostKept  = 20 // for each game
)

// FileName names what is kept for a game under [catalog.Home], apart from games in folders of the same name.
func FileName(game string) string {
	sum := sha256.Sum256([]byte(game))
	return fmt.Sprintf("%s-%x", filepath.Base(game), sum[:4])
}

// A Journal follows the matches of one game, with a file for each.
type Journal struct {
	game   string
	match  *interp.Match
	path   string
	writer *interp.Journal // nil until the file has been written whole
}

// For returns the journal of a game, known by any name that is the same on each run.
func For(game string) *Journal { return &Journal{game: game} }

func (j *Journal) folder() (string, error) {
	home, err := catalog.Home()
	if err != nil {
		return "", fmt.Errorf("there is no folder to keep it in (%w): set PLAYLARK_HOME", err)
	}
	return filepath.Join(home, "journals", FileName(j.game)), nil
}

// files lists the game's journals, oldest first.
func (j *Journal) files() (paths []string) {
	folder, _ := j.folder()
	entries, _ := os.ReadDir(folder) // no folder means no journals
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), extension) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// Latest returns the path of the game's newest journal, or "".
func (j *Journal) Latest() string {
	if files := j.files(); len(files) > 0 {
		return slices.Max(files)
	}
	return ""
}

// Path returns the file of the last match that was kept, or "".
func (j *Journal) Path() string { return j.path }

// Keep brings a match's file up to date. A match in which nothing has been done gets none.
func (j *Journal) Keep(m *interp.Match) error {
	if m != j.match {
		if taken, ahead := m.Steps(); taken+ahead == 0 {
			return nil
		}
		folder, err := j.folder()
		if err != nil {
			return err
		}
		name := fmt.Sprintf("%s-%d%s", time.Now().UTC().Format("20060102-150405.000000"), os.Getpid(), extension)
		j.match, j.writer, j.path = m, nil, filepath.Join(folder, name)
	}
	if j.writer != nil && j.append() == nil {
		return nil
	}
	j.writer = new(interp.Journal)
	if err := safefile.Replace(j.path, func(w io.Writer) error { return j.writer.Write(w, m) }); err != nil {
		j.writer = nil
		return err
	}
	files := j.files()
	for _, old := range files[:max(len(files)-mostKept, 0)] {
		_ = os.Remove(old) // one left behind does no harm
	}
	return nil
}

func (j *Journal) append() error {
	f, err := os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	return j.writer.Write(f, j.match)
}
