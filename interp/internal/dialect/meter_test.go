package dialect

import (
	"strings"
	"testing"

	"playlark/interp/internal/builtin"
)

func TestMeteringAddsNoSteps(t *testing.T) {
	run := func(word string) *builtin.Env {
		f, err := Parse("t.star", "big, few, n, "+word+" = list(range(100)), [1], 0, 0\nwhile n < 9:\n    n += 1 + "+word+
			"\n    [n in big, n in {}, n in few, sum(few), big.count(n), sorted(big), big[1:]]\n    "+strings.Repeat("n = n + 0; ", 30)+"pass\n")
		if err != nil {
			t.Fatal(err)
		}
		program, err := Compile(f, builtin.Predeclared())
		if err != nil {
			t.Fatal(err)
		}
		env := builtin.NewEnv(nil)
		if _, err := program.Init(env.Thread, builtin.Predeclared()); err != nil {
			t.Fatal(err)
		}
		return env
	}
	metered, plain := run("zero"), run("ask_nothing")
	if metered.Thread.Steps != plain.Thread.Steps || metered.Work < 9*4*100 || plain.Work != 0 {
		t.Errorf("metered: %d steps and %d of work; plain: %d and %d", metered.Thread.Steps, metered.Work, plain.Thread.Steps, plain.Work)
	}
}
