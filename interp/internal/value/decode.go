package value

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"

	"go.starlark.net/starlark"
)

// MissingConstant is the error for a position that holds something which the
// rules no longer define.
type MissingConstant struct{ Path string }

func (e *MissingConstant) Error() string {
	return fmt.Sprintf("the position holds %s, which the rules no longer define", WithoutFile(e.Path))
}

// Decode rebuilds what [Encode] wrote, with the constants of the given rules.
func Decode(data json.RawMessage, constants *Constants) (*Record, error) {
	var saved [][]any
	parser := json.NewDecoder(bytes.NewReader(data))
	parser.UseNumber()
	if err := parser.Decode(&saved); err != nil || len(saved) == 0 {
		return nil, ErrDamaged
	}
	d := decoder{constants: constants, things: make([]starlark.Value, len(saved))}
	for i, thing := range saved {
		if d.things[i] = blankThing(tagOf(thing)); d.things[i] == nil {
			return nil, ErrDamaged
		}
	}
	for i, thing := range saved {
		items, err := d.values(thing[1:])
		if err == nil {
			err = fill(d.things[i], items)
		}
		if err != nil {
			return nil, err
		}
	}
	g, ok := d.things[0].(*Record)
	if !ok || !g.open {
		return nil, ErrDamaged
	}
	return g, nil
}

type decoder struct {
	constants *Constants
	things    []starlark.Value
}

func tagOf(tagged []any) string {
	if len(tagged) == 0 {
		return ""
	}
	tag, _ := tagged[0].(string)
	return tag
}

func blankThing(tag string) starlark.Value {
	switch tag {
	case "g", "record", "retired":
		return &Record{open: tag == "g", retired: tag == "retired"}
	case "list":
		return starlark.NewList(nil)
	case "dict":
		return new(starlark.Dict)
	case "set":
		return new(starlark.Set)
	}
	if blank, ok := blanks[tag]; ok {
		if thing, ok := blank().(Mutable); ok {
			return thing
		}
	}
	return nil
}

func fill(thing starlark.Value, items starlark.Tuple) error {
	if part, ok := thing.(Part); ok {
		return part.Restore(items)
	}
	r := Read(items)
	for r.More() {
		var err error
		switch thing := thing.(type) {
		case *Record:
			thing.names, thing.values = append(thing.names, r.Text()), append(thing.values, r.Value())
		case *starlark.List:
			err = thing.Append(r.Value())
		case *starlark.Dict:
			err = thing.SetKey(r.Value(), r.Value())
		case *starlark.Set:
			err = thing.Insert(r.Value())
		}
		if err != nil {
			return ErrDamaged
		}
	}
	return r.Err()
}

func (d *decoder) values(saved []any) (starlark.Tuple, error) {
	items := make(starlark.Tuple, len(saved))
	for i, item := range saved {
		var err error
		if items[i], err = d.value(item); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (d *decoder) value(saved any) (starlark.Value, error) {
	switch saved := saved.(type) {
	case nil:
		return starlark.None, nil
	case bool:
		return starlark.Bool(saved), nil
	case string:
		return starlark.String(saved), nil
	case json.Number:
		if n, err := saved.Int64(); err == nil {
			return starlark.MakeInt64(n), nil
		}
		if n, ok := new(big.Int).SetString(saved.String(), 10); ok {
			return starlark.MakeBigInt(n), nil
		}
	case []any:
		if len(saved) > 0 {
			items, err := d.values(saved[1:])
			if err != nil {
				return nil, err
			}
			return d.tagged(tagOf(saved), items)
		}
	}
	return nil, ErrDamaged
}

func (d *decoder) tagged(tag string, items starlark.Tuple) (starlark.Value, error) {
	r := Read(items)
	switch tag {
	case "tuple":
		return items, nil
	case "hidden":
		return Hidden, nil
	case "@":
		if n := r.Int(); r.Err() == nil && n >= 0 && n < len(d.things) {
			return d.things[n], nil
		}
	case "const":
		path := r.Text()
		if v, ok := d.constants.Lookup(path); ok {
			return v, nil
		}
		return nil, &MissingConstant{path}
	case "float":
		if f, err := strconv.ParseFloat(r.Text(), 64); err == nil {
			return starlark.Float(f), nil
		}
	case "bytes", "string":
		if raw, err := hex.DecodeString(r.Text()); err == nil && tag == "bytes" {
			return starlark.Bytes(raw), nil
		} else if err == nil {
			return starlark.String(raw), nil
		}
	default:
		if blank, ok := blanks[tag]; ok {
			if part := blank(); !hasIdentity(part) {
				return part, part.Restore(items)
			}
		}
	}
	return nil, ErrDamaged
}
