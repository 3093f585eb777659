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
	"runtime"
	"strings"
	"syscall"
)

// Replace writes a file, in place of any that is there and with its permissions. It makes missing folders.
func Replace(path string, write func(io.Writer) error) error { return replace(path, write, os.Rename) }

// Deliver is [Replace] for what took long to make. If the old file cannot be replaced, as
// on Windows while Excel has it open, the new one is kept beside it, and the error names it.
func Deliver(path string, write func(io.Writer) error) error {
	kept := ""
	err := replace(path, write, func(from, to string) error {
		err := os.Rename(from, to)
		for n, ext := 2, filepath.Ext(to); err != nil && kept == "" && n < 100; n++ {
			if spare := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(to, ext), n, ext); claim(from, spare) == nil {
				kept = spare
			}
		}
		return err
	})
	if kept != "" {
		return fmt.Errorf("%w; another program may have it open, so the new file is %s", err, kept)
	}
	return err
}

func replace(path string, write func(io.Writer) error, move func(from, to string) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return Explain(path, throughTemporary(path, nil, write, move))
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if open, err := stream.Stat(); err == nil && info.Mode().IsRegular() && os.SameFile(info, open) {
			return Explain(path, write(stream))
		}
	}
	// A device, a pipe or a file that the shell has opened must not be replaced.
	if !info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/") {
		return Explain(path, writeInto(path, write))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return Explain(path, throughTemporary(path, info, write, move))
}

// Create writes a new file. Its error is [fs.ErrExist] if the name is taken.
func Create(path string, write func(io.Writer) error) error {
	return Explain(path, throughTemporary(path, nil, write, claim))
}

// claim gives a file a name that is not taken. A link fails where a rename would overwrite.
func claim(from, to string) error {
	if err := os.Link(from, to); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	if _, err := os.Lstat(to); err == nil { // some file systems have no links
		return fs.ErrExist
	}
	return os.Rename(from, to)
}

// Text returns a function that writes some text.
func Text(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func writeInto(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(f), f.Close())
}

// throughTemporary takes the permissions of old, unless that is nil.
func throughTemporary(path string, old fs.FileInfo, write func(io.Writer) error, move func(from, to string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), ".playlark-"+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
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
		if err = cause; isFull(cause) {
			return fmt.Errorf("cannot write %s: the disk is full (%w); make room and try again", path, err)
		}
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func isFull(cause syscall.Errno) bool {
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull = 39, 112
		return cause == handleDiskFull || cause == diskFull
	}
	return cause == syscall.ENOSPC || cause == syscall.EDQUOT
}
