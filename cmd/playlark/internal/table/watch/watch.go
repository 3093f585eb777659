// Package watch tells when the files in some folders may have changed, however
// an editor saves them.
package watch

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quiet gathers the events of one save.
	quiet = 25 * time.Millisecond
	// patience is the wait for a file that is empty or gone, as it is in the middle of a save.
	patience = 400 * time.Millisecond
	// A lone script may sit in a home folder, which cannot all be watched.
	mostFolders = 500
)

// A Watcher watches folders, all that is under them, and where their links lead.
type Watcher struct {
	// Changed gets a value once the files have settled. It is a hint: read them, and compare.
	Changed <-chan struct{}

	events  *fsnotify.Watcher
	roots   []string
	watched map[string]bool // the folders whose files matter
}

// Start begins to watch.
func Start(folders ...string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for edits: %w", err)
	}
	changed := make(chan struct{}, 1)
	w := &Watcher{Changed: changed, events: events}
	for _, folder := range folders {
		if absolute, err := filepath.Abs(folder); err == nil {
			w.roots = append(w.roots, absolute)
		}
	}
	if err := w.scan(); err != nil {
		events.Close()
		return nil, fmt.Errorf("cannot watch for edits: %w", err)
	}
	go w.run(changed)
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }

// scan watches folders rather than files, as a file's watch dies when a save renames over it.
func (w *Watcher) scan() (failure error) {
	w.watched = map[string]bool{}
	for _, root := range w.roots {
		_ = w.events.Add(filepath.Dir(root)) // to see the folder itself replaced; it may be unreadable
		if resolved, err := filepath.EvalSymlinks(root); err == nil {
			root = resolved
		}
		if err := w.add(root); err != nil {
			failure = err
		}
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || path == root:
			case len(w.watched) >= mostFolders:
				return filepath.SkipAll
			case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
				return filepath.SkipDir
			case entry.IsDir():
				_ = w.add(path) // it may have gone already
			case entry.Type()&fs.ModeSymlink != 0:
				if target, err := filepath.EvalSymlinks(path); err == nil {
					_ = w.add(filepath.Dir(target))
				}
			}
			return nil
		})
	}
	return failure
}

func (w *Watcher) add(folder string) error {
	w.watched[folder] = true
	return w.events.Add(folder)
}

func (w *Watcher) run(changed chan<- struct{}) {
	settled := time.NewTimer(0)
	settled.Stop()
	touched := map[string]bool{}
	var began time.Time
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if !w.matters(event) {
				continue
			}
			if len(touched) == 0 {
				began = time.Now()
			}
			// A file that is written without end must not hold back the news of others.
			if touched[event.Name] = true; time.Since(began) < patience {
				settled.Reset(quiet)
			}
		case <-w.events.Errors: // events were lost, so anything may have changed
			settled.Reset(quiet)
		case <-settled.C:
			if time.Since(began) < patience && halfSaved(touched) {
				settled.Reset(quiet)
				continue
			}
			clear(touched)
			_ = w.scan() // a folder that has gone may come back
			select {
			case changed <- struct{}{}:
			default:
			}
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	for _, root := range w.roots {
		if event.Name == root {
			return true
		}
	}
	if event.Op == fsnotify.Chmod || !w.watched[filepath.Dir(event.Name)] {
		return false
	}
	// Reports written into a watched folder must not set off the next run.
	info, err := os.Stat(event.Name)
	return isOurs(event.Name) || w.watched[event.Name] || err == nil && info.IsDir()
}

// isOurs reports whether a file could be a script, a table or a scenario.
func isOurs(path string) bool {
	return !strings.HasPrefix(filepath.Base(path), ".") &&
		slices.Contains([]string{".star", ".csv", ".tsv", ".txt", ".map", ".scenario"}, strings.ToLower(filepath.Ext(path)))
}

// halfSaved reports whether a file is empty, or all are gone. One that is gone
// beside one that is written was a temporary file, renamed.
func halfSaved(touched map[string]bool) bool {
	gone := 0
	for path := range touched {
		if info, err := os.Stat(path); err != nil {
			gone++
		} else if info.Size() == 0 && !info.IsDir() {
			return true
		}
	}
	return gone == len(touched)
}
