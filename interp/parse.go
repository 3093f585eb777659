package interp

import (
	"go.starlark.net/syntax"

	"playlark/interp/internal/dialect"
)

// Parse reads a script, for tools that look at rules without running them. With
// an error it still returns the statements that it could read. What Starlark
// lacks, such as an f-string, appears as calls of names that no script can spell.
func Parse(file, source string) (*syntax.File, error) { return dialect.Parse(file, source) }
