//go:build linux

package tests

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// underCaps runs the program with limits on its memory and processor time, past which it dies.
func (d desk) underCaps(input string, args ...string) (string, int) {
	return d.finish(d.command("sh", append([]string{"-c", `ulimit -d 3000000; ulimit -t 60; exec "$@"`, "sh", binary}, args...)...), input)
}

func TestWhatWouldKillTheProcessIsRefusedAndTheMatchSurvives(t *testing.T) {
	skipIfShort(t)
	for body, want := range map[string]string{
		`[0] * 1000000000`:                                                      "--max-items",
		`"ab" * 1000000000`:                                                     "--max-items",
		`list(range(1000000000))`:                                               "--max-items",
		`list(range(1 << 62))`:                                                  "--max-items",
		`max(range(100000000000))`:                                              "--max-items",
		"s = 'x'\nwhile True:\n    s += s":                                      "--max-items",
		"s = [1]\nwhile True:\n    s = s + s":                                   "--max-items",
		"s = [1]\nwhile True:\n    s.extend(s)":                                 "--max-",
		"s = 'xx'\nwhile True:\n    s = s.replace('x', s)":                      "--max-",
		"s = 'x'\nwhile True:\n    s = '%s%s' % (s, s)":                         "--max-",
		"s = 'x'\nwhile True:\n    s = ''.join([s, s])":                         "--max-",
		"n = 3\nwhile True:\n    n = n * n":                                     "game.star:",
		"s = []\nwhile True:\n    s.append('x' * 9000000)":                      "--max-memory",
		"while True:\n    say('again', roll('d6'))":                             "--max-steps",
		"while True:\n    pass":                                                 "--max-steps",
		"t = None\nfor _ in range(600000):\n    t = record(t = t)\ng.chain = t": "too large",
		`danger(g)`:                                                  "--max-depth",
		`roll("1000000000d6")`:                                       "--max-dice",
		`ask("p1", "?", range(5000000))`:                             "--max-options",
		"r = record(me = None)\nr.me = [r]\nfail(str(r))":            "record(",
		"t = ()\nfor _ in range(3000000):\n    t = (t,)\ng.deep = t": "nested",
		"t = ()\nfor _ in range(100):\n    t = (t, t)\ng.wide = t":   "too large",
	} {
		t.Run(body, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.write("game.star", "def danger(g):\n    "+strings.ReplaceAll(body, "\n", "\n    ")+`
def turn(g):
    if ask("p1", "?", ["safe", "danger"]) == "danger":
        danger(g)
    say("still here")
    return turn
game(name = "T", players = 1, start = turn)`)
			out, status := d.underCaps("danger\nsafe\n", "play", ".")
			if says(t, out, "game.star:", want, "still here"); status != 1 || strings.Contains(out, "goroutine") {
				t.Errorf("the exit status is %d", status)
			}
		})
	}
}

func TestWhatWouldKillTheProcessWhileLoading(t *testing.T) {
	skipIfShort(t)
	for name, c := range map[string]struct{ top, want string }{
		"a nested function that refers to itself": {"def make():\n    def f(n):\n        return f(n - 1) if n else 0\n    return f\nF = make()", "ok: T"},
		"an expression of a million terms":        {"X = 1" + strings.Repeat("+1", 1_000_000), "game.star:1:"},
		"a million brackets":                      {"X = " + strings.Repeat("(", 1_000_000), "game.star:1:"},
		"a constant nested millions deep":         {"X = []\nfor _ in range(4000000):\n    X = [X]", "game.star:"},
		"a constant that doubles":                 {"X = ()\nfor _ in range(100):\n    X = (X, X)", "game.star:"},
		"an endless loop":                         {"while True:\n    X = 1", "--max-steps"},
		"a huge file":                             {strings.Repeat("# so long\n", 1_000_000), "--max-file"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.write("game.star", c.top+"\ndef turn(g):\n    end()\ngame(name = 'T', players = 1, start = turn)")
			out, status := d.underCaps("", "check", ".")
			if says(t, out, c.want); status > 1 || status < 0 || len(out) > 5000 {
				t.Errorf("the exit status is %d, after %d bytes", status, len(out))
			}
		})
	}
}

func TestAKilledConsoleResumesWithEveryAnswerThatItAcknowledged(t *testing.T) {
	for range 5 {
		d := withCounter(t)
		l := d.onPipes("play", "my game")
		l.press(strings.Repeat("take\n", 5000))
		l.await("total 1\n")
		time.Sleep(rand.N(30 * time.Millisecond))
		l.kill()
		for range l.grew {
		}
		acknowledged := strings.Count(l.output, "  total ")
		out := d.run(":print 'total is %d' % g.total\n", "play", "my game", "--resume")
		resumed, _ := strconv.Atoi(regexp.MustCompile(`total is (\d+)`).FindStringSubmatch(out)[1])
		if resumed < acknowledged || resumed > acknowledged+1 {
			t.Errorf("it acknowledged %d answers, and resumed with %d", acknowledged, resumed)
		}
	}
}

func TestAFullDiskGetsAClearErrorAndSpoilsNoSave(t *testing.T) {
	d := newDesk(t)
	out, _ := d.try(":save! /dev/full\n:print 6 * 7\n", "play", "pig")
	says(t, out, "the disk is full", "42")

	d.run(":save old.json\n", "play", "pig")
	old := d.read("old.json")
	// With a limit on the size of a file, writes fail part of the way through.
	limited := d.command("sh", "-c", fmt.Sprintf(`trap '' XFSZ; ulimit -f 8; exec %q play pig`, binary))
	out, status := d.finish(limited, ":auto\n:save! old.json\n:print 6 * 7\n")
	says(t, out, "not being journalled", "cannot write old.json", "42")
	if left, _ := os.ReadDir(d.folder); status != 1 || d.read("old.json") != old || len(left) != 2 {
		t.Errorf("the exit status is %d, and the folder holds %v", status, left)
	}
}
