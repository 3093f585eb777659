// Package scripttest tests built-ins in the language itself, with no game.
//
// A test script has every built-in, a g of the players p1 and p2, and:
//
//	expect(got, want)       the two are equal
//	fails(fn, "words")      fn() fails with a message that holds the words
//	force("4", "ace", ...)  the next chance events have these labels
//	answer("hold", ...)     the next questions get these answers; others get random ones
//	log(seat = None)        the lines logged so far, as one seat or the designer sees them
//	saved(v)                v after being saved and restored
//	masked(v, seat)         the read-only v that a seat's view or bot gets
package scripttest

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/dialect"
	_ "playlark/interp/internal/lib" // the built-ins under test
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

// RunFiles runs each script that matches a pattern as a subtest.
func RunFiles(t *testing.T, pattern string) {
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			Run(t, file, string(source))
		})
	}
}

// Run runs a test script and returns its globals.
func Run(t testing.TB, file, source string) starlark.StringDict {
	t.Helper()
	h := &host{t: t}
	h.env = builtin.NewEnv(h)
	h.env.Logging = true
	h.env.Seats = []starlark.Value{starlark.String("p1"), starlark.String("p2")}
	names := h.names()
	parsed, err := dialect.Parse(file, source)
	if err != nil {
		t.Fatal(err)
	}
	program, err := dialect.Compile(parsed, names)
	if err != nil {
		t.Fatal(err)
	}
	globals, err := program.Init(h.env.Thread, names)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok && !errors.Is(err, errEnded) {
		t.Fatal(failure.Backtrace())
	}
	if len(h.forced)+len(h.answers) > 0 {
		t.Errorf("%s: left over: %q %q", file, h.forced, h.answers)
	}
	return globals
}

var errEnded = errors.New("the game ended")

type host struct {
	t               testing.TB
	env             *builtin.Env
	rand            chance.Rand
	forced, answers []string
	lines           []builtin.Line
}

func (h *host) Log(line builtin.Line)    { h.lines = append(h.lines, line) }
func (h *host) Track(string, float64)    {}
func (h *host) End(builtin.Result) error { return errEnded }

func (h *host) Choose(e chance.Event) (int, error) {
	if len(h.forced) == 0 {
		return h.rand.Choose(e)
	}
	label := h.forced[0]
	h.forced = h.forced[1:]
	for i := range e.N {
		if e.Labels.Label(i) == label {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%s cannot give %s", e.Kind, label)
}

func (h *host) Ask(questions []*question.Question) (err error) {
	for _, q := range questions {
		if len(h.answers) == 0 {
			q.Answer, err = q.Space.Sample(&h.rand)
		} else {
			q.Answer, err = q.Space.Parse(h.answers[0], false)
			h.answers = h.answers[1:]
		}
		if err != nil {
			return err
		}
		// Replay depends on every answer being read back from its label.
		label, err := q.Space.Format(q.Answer)
		if err != nil {
			return err
		}
		again, err := q.Space.Parse(label, true)
		if err != nil {
			return err
		}
		if same, _ := starlark.Equal(again.Value, q.Answer.Value); !same {
			h.t.Errorf("%v is logged as %q, which reads back as %v", q.Answer.Value, label, again.Value)
		}
		h.Log(builtin.Line{Kind: builtin.Answered, Text: label, SeenBy: q.SeenBy})
	}
	return nil
}

func (h *host) names() starlark.StringDict {
	names := maps.Clone(builtin.Predeclared())
	names["g"] = value.NewState(value.Strings(h.env.SeatNames(seat.Everyone)))
	for name, fn := range map[string]func(starlark.Tuple) (starlark.Value, error){
		"expect": h.expect, "fails": h.fails, "log": h.log, "saved": saved, "masked": h.masked,
		"force": queue(&h.forced), "answer": queue(&h.answers),
	} {
		names[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return fn(args)
		})
	}
	return names
}

func queue(labels *[]string) func(starlark.Tuple) (starlark.Value, error) {
	return func(args starlark.Tuple) (starlark.Value, error) {
		for _, arg := range args {
			*labels = append(*labels, value.Text(arg))
		}
		return starlark.None, nil
	}
}

func (h *host) errorf(format string, args ...any) {
	h.t.Errorf("%s: %s", h.env.Thread.CallFrame(1).Pos, fmt.Sprintf(format, args...))
}

func (h *host) expect(args starlark.Tuple) (starlark.Value, error) {
	same, err := starlark.Equal(args[0], args[1])
	if !same {
		h.errorf("got %s, want %s", value.Show(args[0]), value.Show(args[1]))
	}
	return starlark.None, err
}

func (h *host) fails(args starlark.Tuple) (starlark.Value, error) {
	want := value.Text(args[1])
	if _, err := h.env.Apply(args[0]); err == nil {
		h.errorf("no failure, want %q", want)
	} else if got := dialect.Explain(err.Error()); !strings.Contains(got, want) {
		h.errorf("failed with %q, want %q", got, want)
	}
	return starlark.None, nil
}

func (h *host) log(args starlark.Tuple) (starlark.Value, error) {
	viewer, err := h.env.SeatSet(args)
	var texts []string
	for _, line := range h.lines {
		if line.SeenBy&viewer == viewer {
			texts = append(texts, line.Text)
		}
	}
	return value.Strings(texts), err
}

func (h *host) masked(args starlark.Tuple) (starlark.Value, error) {
	viewer, err := h.env.SeatSet(args[1])
	return value.NewMask(nil, viewer).Copy(args[0]), err
}

func saved(args starlark.Tuple) (starlark.Value, error) {
	data, err := value.Encode(value.NewState(starlark.NewList(args)), nil)
	if err != nil {
		return nil, err
	}
	g, err := value.Decode(data, nil)
	if err != nil {
		return nil, err
	}
	return g.Field("players").(*starlark.List).Index(0), nil
}
