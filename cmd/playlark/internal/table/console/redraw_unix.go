//go:build unix

package console

import (
	"os"
	"syscall"
)

// aside erases the prompt and prints. Liner has no call to redraw the prompt
// and its half-typed text, but does so when it is told that the window changed.
func (t *terminal) aside(print func()) {
	os.Stdout.WriteString("\r\x1b[K")
	print()
	_ = syscall.Kill(os.Getpid(), syscall.SIGWINCH) // our own process exists
}
