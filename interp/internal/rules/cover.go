package rules

import (
	"maps"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
)

// Coverage counts how often each line of rules runs, over any number of loads
// and goroutines, but not in the games that a search imagines. The zero value is ready to use.
type Coverage struct {
	mu    sync.Mutex
	files map[string]map[int]*atomic.Int64
}

const coverMark = "$cover" // no script can spell it

// instrument returns the names that a file needs to count its marked lines.
func (c *Coverage) instrument(file string, marked []int, predeclared starlark.StringDict) starlark.StringDict {
	c.mu.Lock()
	defer c.mu.Unlock()
	// Each load gets its own map, so that none is written while rules read it.
	counts := map[int]*atomic.Int64{}
	for _, line := range marked {
		if counts[line] = c.files[file][line]; counts[line] == nil {
			counts[line] = new(atomic.Int64)
		}
	}
	if c.files == nil {
		c.files = map[string]map[int]*atomic.Int64{}
	}
	c.files[file] = counts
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
