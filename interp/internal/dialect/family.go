package dialect

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
)

func init() {
	family := &builtin.Family{
		Name:   "language",
		Title:  "The language",
		Doc:    "Rules are written in Starlark, a small dialect of Python.",
		Funcs:  numberFuncs,
		Types:  []*builtin.Type{mathType},
		Values: starlark.StringDict{"range": guardedRange(), "enumerate": enumerateFrom(), "min": withDefault("min"), "max": withDefault("max")},
	}
	for _, name := range []string{"str", "repr", "print", "fail"} {
		family.Values[name] = guardedPrinter(name)
	}
	for _, name := range []string{"hasattr", "getattr", "dir"} {
		family.Values[name] = seeingMethods(name)
	}
	builtin.Register(family)
	family.Values["math"] = mathModule() // its functions have no names until they are registered
}
