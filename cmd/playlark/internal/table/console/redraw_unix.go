//go:build unix

package console

import (
	"io"
	"os"
	"syscall"

	"github.com/peterh/liner"
)

// newLiner returns a liner that reads the keyboard, and also what is written to the writer.
func newLiner() (*liner.State, io.Writer) {
	merged, keys, err := os.Pipe()
	if err != nil || !liner.TerminalSupported() {
		return liner.NewLiner(), io.Discard
	}
	keyboard := os.Stdin
	go func() {
		_, _ = io.Copy(keys, keyboard) // a failure is the end of input too
		keys.Close()
	}()
	os.Stdin = merged // liner takes no other reader
	defer func() { os.Stdin = keyboard }()
	return liner.NewLiner(), keys
}

// aside erases the prompt and prints. Liner has no call to redraw the prompt
// and its half-typed text, but does so when it is told that the window changed.
func (t *terminal) aside(print func()) {
	os.Stdout.WriteString("\r\x1b[K")
	print()
	_ = syscall.Kill(os.Getpid(), syscall.SIGWINCH) // our own process exists
}
