//go:build !unix

package console

import "os"

// aside prints over the prompt. Liner cannot be made to redraw it here, but
// does so, with the half-typed text, at the next editing key.
func (t *terminal) aside(print func()) {
	os.Stdout.WriteString("\r")
	print()
}
