//go:build !linux && !darwin && !windows

package store

// identify knows no folder here, so a game is known by its path and its files.
func identify(string) folderID { return folderID{} }
