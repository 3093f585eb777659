package dialect

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/value"
)

// A rewritten tree uses these helpers. No script can spell their names, so none can shadow them.
const (
	helpAssert       = "<assert>"
	helpSet          = "<set>"
	helpStr          = "<str>"
	helpRepr         = "<repr>"
	helpJoin         = "<join>"
	helpFormat       = "<format>"
	helpList         = "<generator>"
	helpSearch       = "<search>"
	helpNext         = "<next>"
	helpOrNext       = "<or next>"
	helpAddend       = "<addend>"
	helpIsNumber     = "<is number>"
	helpMethods      = "<methods>"
	helpClosure      = "<closure>"
	helpSpend        = "<spend>"
	helpScan         = "<scan>"
	helpScanSequence = "<scan sequence>"
)

func operatorHelper(op syntax.Token) string { return "<" + op.String() + ">" }
func updateHelper(op syntax.Token) string   { return "<" + op.String() + "=>" }

// Hidden reports whether a variable, a frame or a name in [starlark.Universe]
// was made by the dialect, and so should not be shown to a designer.
func Hidden(name string) bool { return strings.HasPrefix(name, "<") && name != "<toplevel>" }

type helperFunc func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error)

// The helpers go in the universe so that a program runs with any predeclared names.
func init() {
	funcs := map[string]helperFunc{
		helpAssert: failAssertion, helpJoin: joinPieces, helpFormat: formatPiece,
		helpList: generated, helpSearch: startSearch, helpNext: firstItem, helpAddend: checkAddend,
		helpSpend: spend, helpScan: spendOnItems, helpScanSequence: spendOnSequence,
	}
	for op, apply := range guardedOperators {
		funcs[operatorHelper(op)] = func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return apply(thread, args[0], args[1])
		}
		funcs[updateHelper(op)] = func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return &rightOperand{thread: thread, apply: apply, y: args[0]}, nil
		}
	}
	for name, fn := range funcs {
		starlark.Universe[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return fn(thread, args)
		})
	}
	starlark.Universe[helpSet] = starlark.Universe["set"]
	starlark.Universe[helpStr] = guardedPrinter("str")
	starlark.Universe[helpRepr] = guardedPrinter("repr")
	starlark.Universe[helpIsNumber] = &lookup{find: func(v starlark.Value) starlark.Value { return starlark.Bool(isSmallNumber(v)) }}
	starlark.Universe[helpOrNext] = &lookup{find: orNext}
	starlark.Universe[helpMethods] = &lookup{find: withMethods}
	starlark.Universe[helpClosure] = &lookup{find: value.Guard}
}

// unseen is the base of the values that pass between helpers, and never reach a script.
type unseen struct{}

func (unseen) String() string        { return "helper" }
func (unseen) Type() string          { return "helper" }
func (unseen) Freeze()               {}
func (unseen) Truth() starlark.Bool  { return true }
func (unseen) Hash() (uint32, error) { return 0, nil }

// A lookup is a function that is applied as f[x], which needs no frame and allocates nothing.
type lookup struct {
	unseen
	find func(starlark.Value) starlark.Value
}

func (l *lookup) Get(v starlark.Value) (starlark.Value, bool, error) { return l.find(v), true, nil }

func failAssertion(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if len(args) == 0 {
		return nil, errors.New("this assert failed")
	}
	if message, ok := args[0].(starlark.String); ok {
		return nil, fmt.Errorf("this assert failed: %s", string(message))
	}
	return nil, fmt.Errorf("this assert failed: %s", value.Brief(args[0]))
}
