// Package builtin is how the names that scripts use are declared.
//
// A built-in is declared once, as a [Func] in a [Family], with its signature,
// doc and example. Argument checks, the doc command, completion, spelling
// hints and the reference pages all come from that declaration.
package builtin

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
)

// A Family is a group of built-ins with one page in the manual.
type Family struct {
	Name  string // the page's file name, such as "dice"
	Title string
	Doc   string // Markdown that opens the page
	Funcs []*Func
	Types []*Type
	// Values are predeclared as they are, such as the math module. The Doc describes them.
	Values starlark.StringDict
}

var families []*Family

// Register adds a family to every script. Call it from init.
func Register(f *Family) {
	for _, fn := range f.Funcs {
		fn.parseSignature()
	}
	for _, t := range f.Types {
		t.index()
	}
	families = append(families, f)
	slices.SortFunc(families, func(a, b *Family) int { return strings.Compare(a.Name, b.Name) })
}

// Families returns every family, by name.
func Families() []*Family { return families }

// Predeclared returns every name that a script starts with. Do not change it.
var Predeclared = sync.OnceValue(func() starlark.StringDict {
	names := starlark.StringDict{}
	for _, f := range families {
		for _, fn := range f.Funcs {
			names[fn.name] = fn
		}
		maps.Copy(names, f.Values)
	}
	return names
})

// A Func is a built-in function or method.
type Func struct {
	// Sig is the signature, such as `roll(dice: str, *, seen_by: seats = None)`.
	// A parameter's type is any of these, joined by "|": int, number, bool, str,
	// list (anything that can be looped over), dict, function, record, seat,
	// seats (a seat or a list of them), None, or the Type of a primitive. With
	// no type, any value will do. A default is a literal, and None is accepted
	// wherever it is the default. *args and **kwargs are allowed.
	Sig string
	// Doc is a few sentences of Markdown. The first stands alone as a summary.
	Doc string
	// Example is Starlark that the tests run, in a match with a g of two
	// players. A line `x  # => y` also checks that x equals y.
	Example string
	// Run gets arguments that have been checked against Sig. Its errors are
	// shown after the built-in's name.
	Run func(c *Call) (starlark.Value, error)

	signature
}

var _ starlark.Callable = (*Func)(nil)

func (f *Func) Name() string          { return f.name }
func (f *Func) String() string        { return "<built-in function " + f.name + ">" }
func (f *Func) Type() string          { return "builtin_function_or_method" }
func (f *Func) Freeze()               {}
func (f *Func) Truth() starlark.Bool  { return true }
func (f *Func) Hash() (uint32, error) { return starlark.String(f.name).Hash() }

func (f *Func) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return f.call(thread, nil, args, kwargs)
}

// A Type is the methods and fields of one kind of primitive. Its Attr and
// AttrNames serve those of the values. To avoid an initialization cycle, fill
// it in from init.
type Type struct {
	Name    string
	Doc     string
	Fields  []*Field
	Methods []*Func

	members map[string]member
}

// A Field is an attribute that is read without a call.
type Field struct {
	Name string
	Doc  string
	Get  func(receiver starlark.Value) starlark.Value
}

// FieldOf declares a field of the primitive whose Go type is T.
func FieldOf[T starlark.Value](name, doc string, get func(T) starlark.Value) *Field {
	return &Field{name, doc, func(receiver starlark.Value) starlark.Value { return get(receiver.(T)) }}
}

type member struct {
	field  *Field
	method *Func
}

func (t *Type) index() {
	t.members = map[string]member{}
	for _, field := range t.Fields {
		t.members[field.Name] = member{field: field}
	}
	for _, method := range t.Methods {
		method.parseSignature()
		t.members[method.name] = member{method: method}
	}
}

// Attr returns a field or a bound method, or nil if there is none.
func (t *Type) Attr(receiver starlark.Value, name string) (starlark.Value, error) {
	switch m := t.members[name]; {
	case m.method != nil:
		return &boundMethod{m.method, receiver}, nil
	case m.field != nil:
		return m.field.Get(receiver), nil
	}
	return nil, nil
}

// AttrNames lists the fields and methods.
func (t *Type) AttrNames() []string { return slices.Sorted(maps.Keys(t.members)) }

type boundMethod struct {
	*Func
	receiver starlark.Value
}

func (m *boundMethod) String() string {
	return "<method " + m.name + " of a " + m.receiver.Type() + ">"
}

func (m *boundMethod) Freeze() { m.receiver.Freeze() }

func (m *boundMethod) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return m.call(thread, m.receiver, args, kwargs)
}
