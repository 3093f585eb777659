// Package scripts holds the bundled games, one in each folder.
package scripts

import "embed"

// Files holds the games' folders.
//
//go:embed */*
var Files embed.FS
