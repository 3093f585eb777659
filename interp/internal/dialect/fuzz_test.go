package dialect_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/dialect"
	"playlark/interp/internal/fault"
)

// FuzzParse checks that any text compiles or gets placed mistakes, and that
// our parser reads valid Starlark into the same tree as Starlark's, positions and all.
func FuzzParse(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.star")
	for _, file := range files {
		source, _ := os.ReadFile(file)
		for part := range strings.SplitSeq(string(source), "\n\n") {
			f.Add(part)
		}
	}
	f.Add(ticTacToe)
	f.Add("load('a', 'b', c = 'd')\ndef f(a, b = 1, *c, **d):\n\treturn -a[1:2:3] | b ^ ~c & d << 1 if not a in b or a not in c and d else {a: b for a, b in c if a}")
	f.Add("try:\n\tx = “a” + f'{y!r:>{w}\n  else: [(")
	for _, source := range []string{
		"x = [1if 2in y else 0x1for 3.and 4not in z, [5for a in b]]",
		"x = [a for a in b if lambda: lambda c: c if d]",
		"if a:\r\n  b.c = \"\"\"\r\"\"\"\n\\\n\nd = 1 + \\\n  2;",
		"assert = a\nassert.eq(1)\nassert, b = c\nassert not in d\nassert",
	} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := compile(source); err != nil {
			if list, _ := errors.AsType[fault.List](err); len(list) == 0 || list[0].Line < 1 || list[0].Col < 1 {
				t.Fatalf("no place in %v", err)
			}
		}
		theirs, err := dialect.Options.Parse("f", source, 0)
		if err != nil || readDifferently.MatchString(source) {
			return
		}
		ours, err := dialect.Parse("f", source)
		anyName := func(string) bool { return true }
		switch {
		case err == nil && !reflect.DeepEqual(ours, theirs):
			t.Fatalf("the trees of %q differ", source)
		case err != nil && resolve.File(theirs, anyName, anyName) == nil && !refusedOnPurpose(source, err):
			t.Fatalf("%q is valid Starlark: %v", source, err)
		}
	})
}

// Starlark drops all that follows a zero byte, and has no assert statement, so it reads assert (x) as a call.
var readDifferently = regexp.MustCompile(`\x00|\bassert[\s\\]*[-+(\[]`)

// refusedOnPurpose is true of the limits in the manual: on size, and on indents that mix tabs and spaces.
func refusedOnPurpose(source string, err error) bool {
	indents := strings.Join(regexp.MustCompile(`(^|[\r\n])[ \t]+`).FindAllString(source, -1), "")
	return strings.Contains(indents, " ") && strings.Contains(indents, "\t") || len(source) > 500 && strings.Contains(err.Error(), "is too long")
}

const ticTacToe = `
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def play(seed):
    board = [None] * 9
    score = {"x": 0, "o": 0}
    for turn in range(9):
        mark = ["x", "o"][turn % 2]
        free = [r * 3 + c for r in range(3) for c in range(3) if board[r * 3 + c] == None] if seed < 0 else [i for i in range(9) if board[i] == None]
        board[free[(seed + turn) % len(free)]] = mark
        score[mark] += turn
        for a, b, c in LINES:
            if board[a] == mark and board[b] == mark and board[c] == mark:
                return mark
`

// BenchmarkGuards compares a game with and without the rewriting. In "arithmetic" it also multiplies and adds for each cell.
func BenchmarkGuards(b *testing.B) {
	guarded, err := compile(ticTacToe)
	if err != nil {
		b.Fatal(err)
	}
	_, plain, _ := starlark.SourceProgramOptions(dialect.Options, "game.star", ticTacToe, starlark.StringDict{}.Has)
	for name, seed := range map[string]int{"lists": 5, "arithmetic": -5} {
		b.Run(name, func(b *testing.B) {
			env := builtin.NewEnv(nil)
			var plays [2]starlark.Value
			for i, program := range []*starlark.Program{plain, guarded} {
				globals, _ := program.Init(env.Thread, builtin.Predeclared())
				globals.Freeze()
				plays[i] = globals["play"]
			}
			// The two take turns, and medians are compared, so that a busy machine does not skew the ratio.
			var times [2][]time.Duration
			for b.Loop() {
				for i, play := range plays {
					start := time.Now()
					if _, err := env.Apply(play, starlark.MakeInt(seed)); err != nil {
						b.Fatal(err)
					}
					times[i] = append(times[i], time.Since(start))
				}
			}
			slices.Sort(times[0])
			slices.Sort(times[1])
			b.ReportMetric(float64(times[1][b.N/2])/float64(times[0][b.N/2]), "guarded/plain")
		})
	}
}
