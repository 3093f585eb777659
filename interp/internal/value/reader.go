package value

import (
	"errors"

	"go.starlark.net/starlark"

	"playlark/runtime/seat"
)

// ErrDamaged says that saved data is not what this program writes.
var ErrDamaged = errors.New("the saved position is damaged")

// A Reader takes a saved tuple apart in order. After a missing or mistyped
// item it returns harmless values, and Err reports the damage.
type Reader struct {
	rest starlark.Tuple
	bad  bool
}

// Read starts reading what a [Part] saved.
func Read(saved starlark.Tuple) *Reader { return &Reader{rest: saved} }

// More reports whether items remain and all has been well.
func (r *Reader) More() bool { return len(r.rest) > 0 && !r.bad }

// Err returns [ErrDamaged] if any read failed.
func (r *Reader) Err() error {
	if r.bad {
		return ErrDamaged
	}
	return nil
}

// Value reads any value.
func (r *Reader) Value() starlark.Value {
	if len(r.rest) == 0 {
		r.bad = true
		return starlark.None
	}
	v := r.rest[0]
	r.rest = r.rest[1:]
	return v
}

func readAs[T starlark.Value](r *Reader) T {
	v, ok := r.Value().(T)
	r.bad = r.bad || !ok
	return v
}

// Text reads a string.
func (r *Reader) Text() string { return string(readAs[starlark.String](r)) }

// Bool reads a truth value.
func (r *Reader) Bool() bool { return bool(readAs[starlark.Bool](r)) }

// Tuple reads a tuple.
func (r *Reader) Tuple() starlark.Tuple { return readAs[starlark.Tuple](r) }

// Int64 reads an integer.
func (r *Reader) Int64() int64 {
	var n int64
	r.bad = starlark.AsInt(r.Value(), &n) != nil || r.bad
	return n
}

// Int reads an integer.
func (r *Reader) Int() int { return int(r.Int64()) }

// Seats reads what [SaveSeats] made.
func (r *Reader) Seats() seat.Set { return seat.Set(r.Int64()) }

// SaveSeats returns a set of seats in the form that is saved.
func SaveSeats(s seat.Set) starlark.Value { return starlark.MakeInt64(int64(s)) }
