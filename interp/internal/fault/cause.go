package fault

import (
	"errors"
	"fmt"
)

// These are causes of errors, for errors.Is. Package interp describes them.
var (
	ErrDeadEnd = errors.New("dead end")
	ErrLimit   = errors.New("limit reached")
	ErrSteps   = Of(ErrLimit, "too many steps")
)

// Of returns an error with a cause that its text does not repeat.
func Of(cause error, format string, args ...any) error {
	return &caused{fmt.Sprintf(format, args...), cause}
}

type caused struct {
	text  string
	cause error
}

func (e *caused) Error() string { return e.text }
func (e *caused) Unwrap() error { return e.cause }
