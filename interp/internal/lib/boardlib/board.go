package boardlib

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
)

// A board is pieces on a layout.
type board struct {
	*layout
	pieces []starlark.Value // by cell, nil where empty; itself nil until a piece is placed
	held   bitset           // the cells with pieces, which on a large board are few
	frozen bool
	model  *board // the constant that this is a copy of, if any, whose map it follows through a reload
}

var (
	_ value.Mutable      = (*board)(nil)
	_ starlark.HasSetKey = (*board)(nil)

	boardType builtin.Type
)

func (b *board) Type() string                             { return "board" }
func (b *board) Truth() starlark.Bool                     { return true }
func (b *board) Hash() (uint32, error)                    { return value.IdentityHash(b) }
func (b *board) Attr(name string) (starlark.Value, error) { return boardType.Attr(b, name) }
func (b *board) AttrNames() []string                      { return boardType.AttrNames() }

func (b *board) Freeze() {
	if !b.frozen {
		b.frozen = true
		for _, piece := range b.occupied() {
			piece.Freeze()
		}
	}
}

// occupied yields each cell that holds a piece, with the piece.
func (b *board) occupied() iter.Seq2[int, starlark.Value] {
	return func(yield func(int, starlark.Value) bool) {
		for i, held := range b.held {
			for ; held != 0; held &= held - 1 {
				if cell := i<<6 + bits.TrailingZeros64(held); !yield(cell, b.pieces[cell]) {
					return
				}
			}
		}
	}
}

func (b *board) holds(cell int) bool { return b.held.has(cell) }

// at returns the piece on a cell, or None.
func (b *board) at(cell int) starlark.Value {
	if b.holds(cell) {
		return b.pieces[cell]
	}
	return starlark.None
}

// put replaces what is on a cell. None empties it.
func (b *board) put(cell int, piece starlark.Value) error {
	if b.frozen {
		return value.FrozenError(b)
	}
	if b.pieces == nil {
		b.pieces = make([]starlark.Value, len(b.names))
	}
	b.held.add(cell, len(b.names))
	if _, none := piece.(starlark.NoneType); none || piece == nil {
		piece = nil
		b.held.remove(cell)
	}
	b.pieces[cell] = piece
	return nil
}

// Get serves board[cell].
func (b *board) Get(key starlark.Value) (starlark.Value, bool, error) {
	cell, err := b.cell(key)
	if err != nil {
		return nil, false, err
	}
	return b.at(cell), true, nil
}

// Has serves `cell in board`.
func (b *board) Has(key starlark.Value) (bool, error) {
	name, _ := key.(starlark.String)
	return b.find(string(name)) != off, nil
}

// SetKey serves board[cell] = piece.
func (b *board) SetKey(key, piece starlark.Value) error {
	cell, err := b.cell(key)
	if err != nil {
		return err
	}
	return b.put(cell, piece)
}

// Children starts with the kind, so that a diff never shows an empty board whole.
func (b *board) Children() []value.Child {
	children := []value.Child{{Step: ".kind", Value: starlark.String(b.kind())}}
	for cell, piece := range b.occupied() {
		children = append(children, value.Child{Step: fmt.Sprintf("[%s]", b.names[cell]), Value: piece})
	}
	return children
}

// Save gives the recipe, then None and the model if there is one, and then
// each occupied cell's name and piece.
func (b *board) Save() starlark.Tuple {
	saved := starlark.Tuple{b.recipe}
	if b.model != nil {
		saved = append(saved, starlark.None, b.model)
	}
	for cell, piece := range b.occupied() {
		saved = append(saved, b.names[cell], piece)
	}
	return saved
}

func (b *board) Restore(saved starlark.Tuple) (err error) {
	r := value.Read(saved)
	if b.layout, err = layoutFor(r.Tuple()); err != nil {
		return value.ErrDamaged
	}
	for r.More() {
		cell, piece := r.Value(), r.Value()
		switch {
		case cell == starlark.None && b.pieces == nil:
			// Only a constant is frozen here. Failing that, the recipe serves.
			if model, ok := piece.(*board); ok && model.frozen {
				b.model, b.layout = model, model.layout
			}
		case b.SetKey(cell, piece) == nil:
		case b.model != nil:
			return fmt.Errorf("a piece stands on %s, which the board no longer has: move it first, or start a new match", value.Brief(cell))
		default:
			return value.ErrDamaged
		}
	}
	return r.Err()
}

func (b *board) CopyFrom(original value.Mutable, c *value.Copier) {
	from := original.(*board)
	if b.model = from.model; from.frozen {
		b.model = from
	}
	if b.layout = from.layout; from.pieces != nil {
		b.pieces, b.held = make([]starlark.Value, len(from.pieces)), slices.Clone(from.held)
	}
	for cell, piece := range from.occupied() {
		b.pieces[cell] = c.Copy(piece)
	}
}
