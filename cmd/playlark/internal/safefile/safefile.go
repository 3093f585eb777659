// Package safefile writes a file wholly or not at all.
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Replace writes a file, in place of any that is there. It makes missing folders.
func Replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// A device or a pipe, such as /dev/stdout, must not be replaced by a file.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return Explain(path, writeInto(path, write))
	}
	return Explain(path, throughTemporary(path, write, os.Rename))
}

// Create writes a new file. Its error is [fs.ErrExist] if the name is taken.
func Create(path string, write func(io.Writer) error) error {
	return Explain(path, throughTemporary(path, write, func(from, to string) error {
		// A link fails if the name is taken, where a rename would overwrite.
		if err := os.Link(from, to); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
		if _, err := os.Lstat(to); err == nil { // some file systems have no links
			return fs.ErrExist
		}
		return os.Rename(from, to)
	}))
}

// Text returns a function that writes some text.
func Text(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func writeInto(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(f), f.Close())
}

func throughTemporary(path string, write func(io.Writer) error, move func(from, to string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), ".playlark-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if err := cmp.Or(write(f), f.Sync(), f.Close()); err != nil {
		return err
	}
	return move(temporary, path)
}

// Explain words a failure to write a file for a person. It passes nil through.
func Explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		if err = cause; cause == syscall.ENOSPC {
			return fmt.Errorf("cannot write %s: the disk is full (%w); make room and try again", path, err)
		}
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
