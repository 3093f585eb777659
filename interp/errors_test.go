package interp_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"playlark/interp"
)

func TestErrorsHaveCauses(t *testing.T) {
	deadEnd, limit := []error{interp.ErrDeadEnd}, []error{interp.ErrLimit}
	for line, want := range map[string][]error{
		`ask("p1", "Which?", [])`:                                        deadEnd,
		`ask_all(g.players, "Which?", [])`:                               deadEnd,
		`ask_number("p1", "How many?", 1, 0)`:                            deadEnd,
		`ask_some("p1", "Which?", ["a"], 2)`:                             deadEnd,
		`ask_point("p1", "Where?", circle(1), legal = lambda p: False)`:  deadEnd,
		`ask_direction("p1", "Where?", (0, 0), legal = lambda d: False)`: deadEnd,
		`pick_point(circle(1), legal = lambda p: False)`:                 deadEnd,
		`max([1], key = lambda x: ask("p1", "Which?", []))`:              deadEnd,
		`ask_some("p1", "Which?", ["a"], -1)`:                            nil,
		`fail("the orc has no legal target")`:                            nil,
		`fail("raise --max-steps")`:                                      nil,
		`while True: pass`:                                               {interp.ErrLimit, interp.ErrSteps},
		`setup(g)`:                                                       limit,
		`roll("11d6")`:                                                   limit,
		`ask("p1", "Which?", range(11))`:                                 limit,
		`[0] * 1001`:                                                     limit,
		`list(range(1001))`:                                              limit,
		`load("big.star", "x")`:                                          limit,
		`table("big.csv")`:                                               limit,
	} {
		script := "def setup(g):\n    " + line + declared
		if strings.Contains(line, `"big.`) {
			script = line
		}
		limits := interp.Limits{Steps: 500_000, Depth: 20, Dice: 10, Options: 10, Items: 1000, FileKB: 1}
		big := strings.Repeat("x\n", 1000)
		game, err := tryLoad(interp.Options{Limits: limits}, script, "big.star", big, "big.csv", big)
		if err == nil {
			_, err = game.NewMatch(interp.Setup{})
		}
		if err == nil {
			t.Errorf("%s did not fail", line)
		}
		for _, cause := range []error{interp.ErrDeadEnd, interp.ErrLimit, interp.ErrSteps} {
			if got := errors.Is(err, cause); got != slices.Contains(want, cause) {
				t.Errorf("%s: errors.Is(%q) is %v for %v", line, cause, got, err)
			}
		}
	}
	if !errors.Is(interp.ErrUnfinished, interp.ErrLimit) {
		t.Error("an unfinished game has not reached a limit")
	}
}

func TestAnErrorNamesItsCallers(t *testing.T) {
	_, err := tryLoad(interp.Options{}, "def inner(): fail()\ndef outer(): inner()\nouter()")
	e, ok := errors.AsType[*interp.Error](err)
	if !ok || len(e.Callers) != 2 || e.Callers[0] != (interp.Caller{Function: "outer", File: e.File, Line: 2, Col: 19}) {
		t.Errorf("got %#v", err)
	}
}
