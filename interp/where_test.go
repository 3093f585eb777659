package interp_test

import (
	"slices"
	"strings"
	"testing"
)

func TestWhereShowsTheVariablesInScope(t *testing.T) {
	const ask = `ask("p1", "?", ["a", "b"])`
	for body, want := range map[string][]string{
		"for unit in [1,\n    2]:\n  ASK":                                                      {"unit = 1"},
		"for a, (b, c) in [(1, (2, 3))]: ASK":                                                  {"a = 1", "b = 2", "c = 3"},
		"n = len([0 for\n  gone in [1]])\nASK":                                                 {"n = 1"},
		"for x in [y for y in [1]]:  # for z in w:\n  ASK":                                     {"x = 1"},
		"x = 1\nsorted([lambda: x for x in [2]])\nASK":                                         {"x = 1"},
		"x, y = 1, 2\nmax([0], key = lambda _: x + y + z if False else 0)\nx += 2\nASK\nz = 0": {"x = 3", "y = 2"},
		"for x in [1, 2]:\n  bool(lambda: x)\n  if x > 1: ASK":                                 {"x = 2"},
		"def f(x, y = 2, *z):\n  'doc'\n  bool(lambda: (x, y, z))\n  ASK\nf(1)":                {"x = 1", "y = 2", "z = ()"},
		"(lambda x, y: bool(lambda: x + y) and ASK)(1, 2)":                                     {"x = 1", "y = 2"},
	} {
		script := strings.NewReplacer("ASK", ask, "\n", "\n    ").Replace("def setup(g):\n" + body)
		if got := start(t, load(t, script+declared)).Where()[0].Locals; !slices.Equal(got, want) {
			t.Errorf("%s\ngot %q, want %q", script, got, want)
		}
	}
}
