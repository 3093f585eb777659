package dialect_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/dialect"
	"playlark/interp/internal/fault"
	"playlark/interp/internal/scripttest"
)

func TestScripts(t *testing.T) { scripttest.RunFiles(t, "testdata/*.star") }

func compile(source string) (*starlark.Program, error) {
	f, err := dialect.Parse("game.star", source)
	if err != nil {
		return nil, err
	}
	return dialect.Compile(f, builtin.Predeclared())
}

// run loads a script as a game would, and then calls any main.
func run(source string, limits builtin.Limits) error {
	program, err := compile(source)
	if err != nil {
		return err
	}
	env := builtin.NewEnv(nil)
	env.Limits = limits
	globals, err := program.Init(env.Thread, builtin.Predeclared())
	if globals.Freeze(); err == nil && globals.Has("main") {
		_, err = env.Apply(globals["main"])
	}
	if err != nil {
		return dialect.Locate(err, map[string]string{"game.star": source})
	}
	return nil
}

func TestEachMistakeGetsOneMessageAtItsPlace(t *testing.T) {
	for _, c := range []struct{ source, place, words string }{
		{"import random", "1:1", "roll, pick and shuffled"},
		{"from math import floor\nx = floor(1)", "1:1", "math is built in"},
		{"try:\n  pass\nexcept E:\n  pass\nfinally:\n  pass", "1:1", "test before you act"},
		{"class Unit:\n  def f(self):\n    pass\nu = Unit()", "1:1", "record("},
		{"d = {}\ndel d[1]", "2:1", "table.pop(key)"},
		{"def f():\n  global n\n  n = 1", "2:3", "in g"},
		{"def f():\n  raise Error()", "2:3", "fail("},
		{"def f():\n  yield 1", "2:3", "build a list"},
		{"def f(x: int):\n  pass", "1:8", "annotations"},
		{"x = [] is []", "1:8", "write =="},
		{"assert(1, 'no')", "1:1", "can never fail"},
		{"if 1 = 2:\n  pass\nelse:\n  pass", "1:6", "write =="},
		{"if True\n  pass", "1:8", "add a colon"},
		{"if True:\n  pass\nelse if False:\n  pass", "3:1", "write elif"},
		{"for x in []:\n  pass\nelse:\n  pass", "3:1", "a loop has no else"},
		{"if True:\npass", "2:1", "indented block"},
		{"x = 1\n  y = 2", "2:3", "is indented"},
		{"if True:\n    x = 1\n  y = 2", "3:3", "matches no line"},
		{"if True:\n        x = 1\n\ty = 2", "3:2", "tabs and spaces"},
		{"if True:\n\u00a0\u00a0x = 1", "2:1", "no-break space"},
		{"x =\u200b 1", "1:4", "zero width space"},
		{"say(“hello, you”)", "1:5", "smart quote"},
		{"say(\"hello”)\nx = 1", "1:5", "smart quote"},
		{"x = 3 – 1", "1:7", "write -"},
		{"x = max(1, 2\ndef f():\n  pass", "1:8", "never closed"},
		{"x = [(1, 2]\ny = 1", "1:11", "needs its )"},
		{"x = ['a' 'b']", "1:10", "a comma"},
		{"x = 1 && 2", "1:7", "write and"},
		{"x = 1\nx++", "2:2", "+= 1"},
		{"a = b = 0", "1:7", "a, b = 0, 0"},
		{"a, *b = [1]", "1:4", "items[1:]"},
		{"x = 2d6", "1:5", `roll("2d6")`},
		{"x = 007", "1:5", "write 7"},
		{`x = "C:\dice"`, "1:5", `write \\`},
		{"x = record(class = 1)", "1:12", "class_"},
		{"print 'a'", "1:7", "needs brackets"},
		{"def f():\n  retrun 1", "2:3", "did you mean return?"},
		{"x = f'{1'", "1:5", "f-string is not complete"},
		{"x = f'é {1 +}'", "1:13", "a value"},
		{"hp = 1\nx = f'é {hpp:3}'", "2:10", "did you mean hp?"},
		{"x = recrod()", "1:5", "did you mean record?"},
		{"x = true", "1:5", "did you mean True?"},
		{"def f(total):\n  return 1 < totl < 3", "2:14", "did you mean total?"},
		{"x = random.random()", "1:5", "all chance comes from"},
		{"x = f\ndef f(): pass", "1:5", "move this line below"},
		{"def f():\n  round(1, digts = 1)", "2:12", "did you mean ndigits?"},

		{"for c in 'abc':\n  pass", "1:1", "codepoints()"},
		{"x = list('abc')", "1:9", "codepoints()"},
		{"x = [1, 2, 3][4 / 2]", "1:14", "divide with //"},
		{"x = range(4 / 2)", "1:10", "divide with //"},
		{"l = [1]\nfor x in l:\n  l.remove(x)", "3:11", "loop over a copy"},
		{"d = {1: 1}\nfor x in d:\n  d[2] = 1", "3:4", "loop over a copy"},
		{"L = [2, 1]\ndef main():\n  L.sort()", "3:9", "frozen list: what the top level defines is constant"},
		{"D = {}\ndef main():\n  D[1] = 1", "3:4", "keep what changes in g"},
		{"R = record(a = 1)\ndef main():\n  R.a = 2", "3:4", "keep what changes in g"},
		{"n = 0\ndef main():\n  n += 1", "3:3", "keep it in g"},
		{"x = 'hp ' + 3", "1:11", "f-string"},
		{"x = {'wood': 1}['wod']", "1:16", `did you mean "wood"?`},
		{"x = {'wood': 1}.wood", "1:16", `x["wood"]`},
		{"x = record(armour = 1).armor", "1:23", "did you mean armour?"},
		{"[].srot()", "1:3", "did you mean sort?"},
		{"[].push(1)", "1:3", ".append(item)"},
		{"def hit(unit, damage = 1): pass\nhit(1, damge = 2)", "2:4", "did you mean damage?"},
		{"x = {[1]: 2}", "1:9", "tuple(x)"},
		{"x = 1\nassert x > 1, 'small'", "2:1", "assert failed: small"},
	} {
		err := run(c.source, builtin.DefaultLimits)
		if list, ok := errors.AsType[fault.List](err); ok && len(list) != 1 {
			t.Errorf("%q has several mistakes:\n%v", c.source, err)
		} else if e, ok := errors.AsType[*fault.Error](err); !ok || e.Place() != "game.star:"+c.place || !strings.Contains(e.Msg, c.words) {
			t.Errorf("%q gives %v\nwant %q at %s", c.source, err, c.words, c.place)
		}
	}
}

func TestAllMistakesComeAtOnce(t *testing.T) {
	_, err := compile("import os\ndef f(g):\n  del g.x\n  sya(1)\n  if g.x = 1:\n    x = ‘a’\n  return os")
	list, _ := errors.AsType[fault.List](err)
	var lines []int
	for _, e := range list {
		lines = append(lines, e.Line)
	}
	if !slices.Equal(lines, []int{1, 3, 4, 5, 6}) || list[2].Source != "  sya(1)" {
		t.Errorf("got mistakes on lines %v:\n%v", lines, err)
	}
}

func TestCallersAreTheDesignersOwn(t *testing.T) {
	err := run("def main():\n  n = 0\n  def inner(x):\n    return x // n\n  sorted([1], key = inner)", builtin.DefaultLimits)
	want := "game.star:4:14: division by zero\n    return x // n\n             ^\n  called from main at game.star:5"
	if err == nil || err.Error() != want {
		t.Errorf("got %v\nwant %s", err, want)
	}
	err = run("def f(n):\n  return f(n - 1) if n else 1 // 0\nf(5000)", builtin.DefaultLimits)
	if e, _ := errors.AsType[*fault.Error](err); e == nil || len(e.Callers) != 200 || len(e.Error()) > 1000 {
		t.Errorf("deep recursion gives %v", err)
	}
}

func TestGuards(t *testing.T) {
	const flag, deep = "--max-items", "split it into several"
	limits := builtin.Limits{Items: 10_000}
	cases := map[string]string{
		"[0] * 1000000000": flag, "1000000000 * 'ab'": flag, "n = 1 << 80\n(0,) * n": flag, "l = [[0]]\nl[0] *= 1000000000": flag,
		"list(range(1000000000))": flag, "max(range(100000000000))": flag, "r = range\nlist(r(1 << 62))": flag,
		"list(range(-(1 << 62), 1 << 62))": flag, "'%999999999999999999999d' % 1": flag, "f'{1:.999999999f}'": flag, "'a'.center(1 << 40)": flag,
		"l = []\nfor i in range(60): l = [l, l]\nstr(l)": flag,
		"l = []\nfor i in range(999): l = [l]\nf'{l}'":   "too deep",
		"n = 3\nfor i in range(60): n *= n":              "too large",
		"for i in range(1):\n  i = [0]\n  i * 99999":     flag,
		"9 ** 9 ** 9":                                     "too large",
		"x = 1" + strings.Repeat("+1", 200_000):           deep,
		"x = len" + strings.Repeat(".a", 5000):            deep,
		"x = " + strings.Repeat("-", 5000) + "1":          deep,
		"x = " + strings.Repeat("not ", 5000) + "1":       deep,
		"x = 2" + strings.Repeat("**2", 5000):             deep,
		"x = 1" + strings.Repeat("<1", 5000):              deep,
		"if 1: pass" + strings.Repeat("\nelif 1: 0", 999): deep,
		"x = " + strings.Repeat("[", 1_000_000):           "nested more than",
		"x = " + strings.Repeat("f'{", 1_000_000):         "nested more than",
	}
	for _, doubling := range []string{
		"s += s", "s = s + s", "s = s + '-' + s", "s *= 2", "s = s * 2", "s = f'{s}{s}'", "s = '%s%s' % (s, s)", "s = '{0}{0}'.format(s)",
		"s = ''.join([s, s])", "s = s.replace('a', 'aa')", "l += l", "l.extend(l)", "l = sum([l, l], [])", "l[0] += l[0]", "s, l[0] = l[0], s + l[0]",
	} {
		cases["s, l = 'a', ['a']\nfor i in range(24): "+doubling] = flag
		cases["def f():\n  l = 0\n  s = 0\n  s = 'a'\n  l = [s]\n  for i in range(24): "+doubling+"\nf()"] = flag
	}
	for source, want := range cases {
		if err := run(source, limits); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %.300v, want %q", source, err, want)
		}
	}
	for _, source := range []string{
		"x = [0] * 10000, list(range(10000)), [] * 1000000000",
		"def make():\n  def f(n):\n    return n and f(n - 1)\n  return f\nF = make()\ndef main(): F(3)",
		"def make():\n  a = lambda: b\n  b = (lambda: a,)\n  return a\nF = make()",
		"r = record(l = [])\nr.l.append(r)\nr.l.append(r.l)\nx = str(r), f'{r.l}'",
	} {
		if err := run(source, limits); err != nil {
			t.Errorf("%q gives %v", source, err)
		}
	}
}

func TestAScriptsOwnAssertIsCalled(t *testing.T) {
	for _, source := range []string{"def main(): assert(1, 'mine')\ndef assert(ok, why): fail(why)", "assert = fail\nassert('mine')"} {
		if e, _ := errors.AsType[*fault.Error](run(source, builtin.DefaultLimits)); e == nil || !strings.HasSuffix(e.Msg, "mine") {
			t.Errorf("%q gives %v", source, e)
		}
	}
}

func TestCover(t *testing.T) {
	f, err := dialect.Parse("game.star", "def f(x):\n  'doc'\n  assert x\n  if x > 1:\n    x = 0\n  elif x:\n    return 1\n  return 2\nf(1)")
	if err != nil {
		t.Fatal(err)
	}
	var ran []string
	names := maps.Clone(builtin.Predeclared())
	names["mark"] = starlark.NewBuiltin("mark", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		ran = append(ran, args[0].String())
		return starlark.None, nil
	})
	lines := dialect.Cover(f, "mark")
	program, err := dialect.Compile(f, names)
	if err != nil {
		t.Fatal(err)
	}
	_, err = program.Init(builtin.NewEnv(nil).Thread, names)
	if err != nil || !slices.Equal(lines, []int{3, 4, 5, 6, 7, 8}) || strings.Join(ran, " ") != "3 4 6 7" {
		t.Errorf("of the lines %v, %v ran: %v", lines, ran, err)
	}
}

func TestConsoleInput(t *testing.T) {
	e, err := dialect.ParseExpr(":expect", ` f"{g.hp:2}" is None`)
	if comparison, ok := e.(*syntax.BinaryExpr); !ok || comparison.Op != syntax.EQL {
		t.Errorf("got %#v, %v", e, err)
	}
	for source, want := range map[string]string{"g.hp = 1": "write ==", "": "a value", "1 2": "an operator", "“a”": "smart quote"} {
		if _, err := dialect.ParseExpr(":print", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", source, err, want)
		}
	}
	if f, err := dialect.ParseStmt(":do", " g.hp **= 2; heal(g)"); err != nil || len(f.Stmts) != 2 {
		t.Errorf("got %v, %v", f, err)
	}
}
