package interp

import (
	"errors"
	"fmt"

	"playlark/interp/internal/fault"
	"playlark/interp/internal/follow"
	"playlark/interp/internal/guard"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/value"
)

// An Error is a mistake at a place in a game's files. Its fields are:
//
//	File      string
//	Line, Col int      // from 1; 0 if unknown
//	Msg       string   // what is wrong, and what to do
//	Source    string   // the line itself, if known
//	Callers   []Caller // the calls that led here, innermost first
//	Cause     error    // for errors.Is
//
// Its method Place gives "file:line:col". [Load] may return several at once:
// errors.As finds the first, and the method Unwrap() []error lists them all.
type Error = fault.Error

// A Caller is one of the calls that led to an [Error]. Its fields are Function, File, Line and Col.
type Caller = fault.Frame

// These are causes of errors, for errors.Is.
var (
	// ErrIllegal is an answer that the question does not allow.
	ErrIllegal = errors.New("illegal answer")
	// ErrSetting is a parameter or a number of players that the game does not take.
	ErrSetting = errors.New("wrong setting")
	// ErrDeadEnd is a question that has no legal answer, or a region that has no point to pick.
	ErrDeadEnd = fault.ErrDeadEnd
	// ErrLimit is any of the [Limits] being reached.
	ErrLimit = fault.ErrLimit
	// ErrSteps is a script that reached Limits.Steps. It is also an [ErrLimit].
	ErrSteps = fault.ErrSteps
	// ErrUnfinished is a game in a [Runner] that reached Limits.Answers. It is also an [ErrLimit].
	ErrUnfinished = fault.Of(ErrLimit, "unfinished game")
	// ErrInvariant is an invariant of the game that does not hold.
	ErrInvariant = machine.ErrInvariant
	// ErrInterrupted is a script stopped by Options.Interrupted.
	ErrInterrupted = guard.ErrInterrupted
)

func errorOf(cause error, format string, args ...any) error { return fault.Of(cause, format, args...) }

func asSetting(err error) error {
	if _, ok := errors.AsType[*rules.ParamError](err); ok {
		return errorOf(ErrSetting, "%v", err)
	}
	return err
}

// outdated adds what to do when edited rules do not fit a position made by older ones.
func outdated(err error) error {
	if _, ok := errors.AsType[*value.MissingField](err); ok {
		return fmt.Errorf("%w\nIf the field is new, this position was made without it. :replay plays the match again from its start under the new rules. "+
			"Or supply it with :do g.FIELD = VALUE (with :arrange, if this phase has already needed it), and :reload", err)
	}
	if _, ok := errors.AsType[*follow.Unsettled](err); ok {
		return fmt.Errorf("%w\nOr type :replay to play the match again from its start under the new rules", err)
	}
	if _, ok := errors.AsType[*value.MissingConstant](err); ok {
		return fmt.Errorf("%w\n:replay plays the match again from its start under the new rules. "+
			"Or put the old name back, and use :do or :phase to move the position off it first", err)
	}
	return err
}
