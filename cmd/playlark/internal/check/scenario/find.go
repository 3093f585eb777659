package scenario

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/table/session"
	"playlark/runtime/text"
	"playlark/scripts"
)

// Find lists the scenarios at some paths: files, folders, or names of bundled games.
func Find(paths []string) ([]File, error) {
	var files []File
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err == nil && !info.IsDir() && filepath.Ext(path) != ".star":
			files = append(files, File{Path: path})
		case err == nil:
			folder := catalog.Game{Path: path}.Folder()
			for _, name := range under(os.DirFS(folder), ".") {
				files = append(files, File{Path: filepath.Join(folder, name)})
			}
		case slices.Contains(catalog.Bundled(), path):
			for _, name := range under(scripts.Files, path) {
				files = append(files, File{Path: name, Bundled: true})
			}
		default:
			return nil, fmt.Errorf("there is no file, folder or bundled game %s%s", path, text.Hint(path, catalog.Bundled()))
		}
	}
	return files, nil
}

func under(files fs.FS, root string) (names []string) {
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // an unreadable folder holds no scenarios that we could run
		}
		hidden := name != root && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), session.Extension) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// Folders lists the folders whose edits could change how the scenarios at some paths go.
func Folders(paths []string, files []File) (folders []string) {
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			folders = append(folders, catalog.Game{Path: path}.Folder())
		}
	}
	for _, file := range files {
		source, _ := file.read() // one that cannot be read has no game to watch
		for _, m := range file.Split(source) {
			if game, err := m.Game(); err == nil && !game.Bundled {
				folders = append(folders, game.Folder())
			}
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}
