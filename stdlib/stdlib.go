// Package stdlib holds the Starlark modules that games share, which a script
// loads by names such as "@std/auction.star".
package stdlib

import "embed"

// Files holds the modules.
//
//go:embed *.star
var Files embed.FS
