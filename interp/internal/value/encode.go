package value

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// Encode writes g as JSON. Equal positions give equal bytes.
//
// The result is an array of things, g first. A thing is an array of its type
// and its contents: ["list", 1, 2], ["dict", key, value, ...], ["record",
// field, value, ...]. Within it, None, truth values, integers and strings are
// themselves, ["@", n] is thing n, ["const", path] is a constant of the rules,
// and other values are written in place as their type and contents.
func Encode(g *Record, constants *Constants) (json.RawMessage, error) {
	return Recode(g, constants, nil)
}

// Recode is [Encode] for other rules. follow gives the new path of each constant
// and retired record, or "" to have it written out; a record is then ["retired", ...].
func Recode(g *Record, constants *Constants, follow func(starlark.Value) (string, error)) (json.RawMessage, error) {
	e := encoders.Get().(*encoder)
	defer e.release()
	e.constants, e.follow, e.numbers[g], e.things = constants, follow, 0, append(e.things, g)
	e.out = append(e.out, '[')
	for i := 0; i < len(e.things) && e.err == nil; i++ {
		if i > 0 {
			e.out = append(e.out, ',')
		}
		if e.thing(e.things[i]); i == mostThings {
			e.err = errTooLarge
		}
	}
	if e.err != nil {
		return nil, e.err
	}
	e.out = append(e.out, ']')
	return bytes.Clone(e.out), nil
}

// encoders are reused, so that a checkpoint does not grow a map and a buffer from nothing.
var encoders = sync.Pool{New: func() any { return &encoder{numbers: map[starlark.Value]int{}} }}

func (e *encoder) release() {
	const mostKept = 1 << 20
	if len(e.out) < mostKept {
		clear(e.numbers)
		clear(e.things)
		*e = encoder{out: e.out[:0], numbers: e.numbers, things: e.things[:0]}
		encoders.Put(e)
	}
}

const (
	deepestTuple = 200
	// LargestEncoded bounds the bytes of a state.
	LargestEncoded = 64 << 20
	// Copying recurses, so a chain of things must fit on the stack.
	mostThings = 500_000
)

var errTooLarge = errors.New("g is too large or too deeply nested to be kept")

type encoder struct {
	out       []byte
	constants *Constants
	follow    func(starlark.Value) (string, error)
	numbers   map[starlark.Value]int
	things    []starlark.Value
	depth     int
	err       error
}

func (e *encoder) thing(v starlark.Value) {
	r, ok := v.(*Record)
	if !ok {
		e.tagged(v.Type(), contents(v)...)
		return
	}
	if r.open {
		e.out = append(e.out, `["g"`...)
	} else if r.retired || e.follow != nil && e.constants.Of(r) != nil {
		e.out = append(e.out, `["retired"`...)
	} else {
		e.out = append(e.out, `["record"`...)
	}
	for i, name := range r.names {
		e.out = append(e.out, ',')
		e.text(name)
		e.out = append(e.out, ',')
		e.value(r.at(i))
	}
	e.out = append(e.out, ']')
}

func (e *encoder) tagged(tag string, items ...starlark.Value) {
	if e.depth++; e.depth > deepestTuple || len(e.out) > LargestEncoded {
		e.err = errTooLarge
	}
	e.out = append(e.out, '[')
	e.text(tag)
	for _, item := range items {
		if e.err != nil {
			break
		}
		e.out = append(e.out, ',')
		e.value(item)
	}
	e.out = append(e.out, ']')
	e.depth--
}

func (e *encoder) value(v starlark.Value) {
	switch v := v.(type) {
	case starlark.NoneType:
		e.out = append(e.out, "null"...)
	case starlark.Bool:
		e.out = strconv.AppendBool(e.out, bool(v))
	case starlark.Int:
		if n, ok := v.Int64(); ok {
			e.out = strconv.AppendInt(e.out, n, 10)
		} else {
			e.out = append(e.out, v.String()...)
		}
	case starlark.String:
		e.text(string(v))
	case starlark.Float:
		e.tagged("float", starlark.String(strconv.FormatFloat(float64(v), 'g', -1, 64)))
	case starlark.Bytes:
		e.tagged("bytes", starlark.String(hex.EncodeToString([]byte(v))))
	case starlark.Tuple:
		e.tagged("tuple", v...)
	case hidden:
		e.tagged("hidden")
	default:
		e.reference(v)
	}
}

func (e *encoder) path(v starlark.Value) (string, bool) {
	path, constant := e.constants.Path(v)
	if e.follow == nil || e.err != nil {
		return path, constant
	}
	if record, ok := v.(*Record); constant || ok && record.retired {
		path, e.err = e.follow(v)
	}
	return path, path != ""
}

func (e *encoder) reference(v starlark.Value) {
	if path, ok := e.path(v); ok {
		e.tagged("const", starlark.String(path))
	} else if hasIdentity(v) {
		n, seen := e.numbers[v]
		if !seen {
			n = len(e.things)
			e.numbers[v], e.things = n, append(e.things, v)
		}
		e.out = append(strconv.AppendInt(append(e.out, `["@",`...), int64(n), 10), ']')
	} else if part, ok := v.(Part); ok {
		e.tagged(v.Type(), part.Save()...)
	} else if e.err == nil {
		e.err = e.refuse(v)
	}
}

func (e *encoder) refuse(v starlark.Value) error {
	path, _ := find(Child{"g", e.things[0]}, func(other starlark.Value) bool {
		_, constant := e.constants.Path(other)
		return !constant && other.Type() == v.Type()
	})
	switch v.(type) {
	case starlark.Callable:
		return fmt.Errorf("%s holds %s, which cannot be kept between phases: g can hold only functions defined with def at the top level of a file", path, v)
	case starlark.Iterable:
		return fmt.Errorf("%s holds a %s, which cannot be kept between phases: wrap it in list(...)", path, v.Type())
	}
	return fmt.Errorf("%s holds a %s, which cannot be kept between phases: keep it in a local variable", path, v.Type())
}

func (e *encoder) text(s string) {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			e.escapedText(s)
			return
		}
	}
	e.out = append(append(append(e.out, '"'), s...), '"')
}

func (e *encoder) escapedText(s string) {
	if !utf8.ValidString(s) { // a slice may cut a letter in half
		e.tagged("string", starlark.String(hex.EncodeToString([]byte(s))))
		return
	}
	quoted, _ := json.Marshal(s) // cannot fail for a string
	e.out = append(e.out, quoted...)
}
