package question

import (
	"fmt"
	"strconv"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// Number is the choice of a whole number from Least to Most.
type Number struct{ Least, Most int }

func (n *Number) Kind() string              { return "number" }
func (n *Number) Range() (least, most int)  { return n.Least, n.Most }
func (n *Number) Len() int                  { return 0 }
func (n *Number) Option(int) starlark.Value { return nil }
func (n *Number) Labels() ([]string, error) { return nil, nil }

func (n *Number) Describe() string {
	return fmt.Sprintf("a whole number from %d to %d", n.Least, n.Most)
}

func (n *Number) Sample(r *chance.Rand) (Answer, error) {
	return Answer{starlark.MakeInt(n.Least + r.IntN(n.Most-n.Least+1)), Unlisted}, nil
}

func (n *Number) Parse(text string, _ bool) (Answer, error) {
	number, err := strconv.Atoi(text)
	if err != nil {
		return Answer{}, Refuse("%q is not %s", text, n.Describe())
	}
	return n.Accept(starlark.MakeInt(number))
}

func (n *Number) Accept(v starlark.Value) (Answer, error) {
	var number int
	if err := starlark.AsInt(v, &number); err != nil || number < n.Least || number > n.Most {
		return Answer{}, Refuse("%s is not %s", value.Brief(v), n.Describe())
	}
	return Answer{v, Unlisted}, nil
}

func (n *Number) Format(a Answer) (string, error) { return a.Value.String(), nil }
