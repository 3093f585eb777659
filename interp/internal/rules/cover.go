package rules

import (
	"maps"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/dialect"
)

// Coverage counts how often each line of rules runs, over any number of loads
// and goroutines, but not in the games that a search imagines. The zero value is ready to use.
type Coverage struct {
	mu    sync.Mutex
	files map[string]map[int]*atomic.Int64
}

const coverMark = "$cover" // no script can spell it

// instrument makes a file count its lines, and returns the names that it then needs.
func (c *Coverage) instrument(file *syntax.File, predeclared starlark.StringDict) starlark.StringDict {
	c.mu.Lock()
	defer c.mu.Unlock()
	// Each load gets its own map, so that none is written while rules read it.
	counts := map[int]*atomic.Int64{}
	for _, line := range dialect.Cover(file, coverMark) {
		if counts[line] = c.files[file.Path][line]; counts[line] == nil {
			counts[line] = new(atomic.Int64)
		}
	}
	if c.files == nil {
		c.files = map[string]map[int]*atomic.Int64{}
	}
	c.files[file.Path] = counts
	predeclared = maps.Clone(predeclared)
	predeclared[coverMark] = starlark.NewBuiltin(coverMark, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		line, err := starlark.AsInt32(args[0])
		if !builtin.EnvOf(thread).Imagining {
			counts[line].Add(1)
		}
		return starlark.None, err
	})
	return predeclared
}

// Counts returns how often each line has run, by file and line.
func (c *Coverage) Counts() map[string]map[int]int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	files := map[string]map[int]int64{}
	for file, counts := range c.files {
		files[file] = map[int]int64{}
		for line, count := range counts {
			files[file][line] = count.Load()
		}
	}
	return files
}
