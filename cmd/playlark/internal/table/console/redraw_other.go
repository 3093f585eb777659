//go:build !unix

package console

import (
	"io"
	"os"

	"github.com/peterh/liner"
)

// newLiner returns no way to type, as liner reads the console itself here.
func newLiner() (*liner.State, io.Writer) { return liner.NewLiner(), io.Discard }

// aside prints over the prompt. Liner cannot be made to redraw it here, but
// does so, with the half-typed text, at the next editing key.
func (t *terminal) aside(print func()) {
	os.Stdout.WriteString("\r")
	print()
}
