package odds

import (
	"encoding/json"
	"errors"
	"math/big"
	"strings"
	"testing"

	"playlark/interp"
	"playlark/scripts"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func rules(options interp.Options) *interp.Match {
	return must(must(interp.Load("testdata/rules.star", options)).NewMatch(interp.Setup{Seed: 1}))
}

func summary(r *Result) string {
	var rows []string
	for _, o := range r.Outcomes {
		rows = append(rows, o.Text+": "+o.P.RatString())
	}
	return strings.Join(rows, "; ")
}

func TestExactOddsOfRules(t *testing.T) {
	m := rules(interp.Options{})
	for expr, want := range map[string]string{
		`2d2`:                              "2: 1/4; 3: 1/2; 4: 1/4",
		`roll("2d6") >= 7`:                 "False: 5/12; True: 7/12",
		`roll("21d6") > 73`:                "False: 1/2; True: 1/2",
		`max(rolls("2d3"))`:                "1: 1/9; 2: 1/3; 3: 5/9",
		`roll(SKULLS)`:                     "blank: 2/3; skull: 1/3",
		`pick(["a", "b", "c"], [1, 0, 3])`: "a: 1/4; c: 3/4",
		`shuffled([1, 2, 3])[2]`:           "1: 1/3; 2: 1/3; 3: 1/3",
		`g.deck.draw(2).count("ace")`:      "0: 188/221; 1: 32/221; 2: 1/221",
		`"ace" in g.deck.draw(13)`:         "False: 6327/20825; True: 14498/20825",
		`[strike(g.orc), g.orc.hp][1]`:     "1: 1/3; 2: 2/3",
		`pick([g.orc, None])`:              "orc: 1/2; None: 1/2",
		`pick([1, 1.0, 2.5, 2.5])`:         "1: 1/2; 2.5: 1/2",
		`stake * roll("d2")`:               "5: 1/2; 10: 1/2",
		`gamble()`:                         "game over: p1 wins: 1/12; safe: 11/12",
		`ask_number("p1", "?", 1, 4) > 1`:  "False: 1/4; True: 3/4",
		`ask_some("p1", "?", ["a", "b"])`:  `[]: 1/3; ["a"]: 1/6; ["a", "b"]: 1/3; ["b"]: 1/6`,
		`ask_all(g.players, "?", [0])`:     `{"p1": 0, "p2": 0}: 1`,
	} {
		if r := must(Of(expr, m, Sampling{})); !r.Exact || summary(r) != want {
			t.Errorf("%s: got %s (exact: %v), want %s", expr, summary(r), r.Exact, want)
		}
	}
	if err := m.Expect(`g.orc.hp == 2 and len(g.deck) == 52 and not over`); err != nil {
		t.Errorf("the match changed: %v", err)
	}
}

func TestOddsInExpressions(t *testing.T) {
	m := rules(interp.Options{})
	for _, expr := range []string{
		`odds(lambda: roll("d3") > 1) == {True: "2/3", False: "1/3"}`,
		`odds(g.deck.draw) == {"ace": "1/13", "other": "12/13"} and len(g.deck) == 52`,
		`[odds(lambda: [strike(unit), unit.hp][1]) for unit in [g.orc, g.orc]] == [{1: "1/3", 2: "2/3"}] * 2`,
		`odds(lambda: sorted(rolls("2d2")))[1, 2] == "1/2"`,
		`odds(gamble)["game over: p1 wins"] == "1/12"`,
		`odds(lambda: 3) == {3: "1"}`,
	} {
		if err := m.Expect(expr); err != nil {
			t.Error(err)
		}
	}
	for expr, want := range map[string]string{
		`odds(sixes)`:                          "without end",
		`odds(lambda: roll("d6!"))`:            "exploding",
		`odds(aim)`:                            "cannot be exact",
		`odds(roll("d6"))`:                     "lambda:",
		`odds(lambda: odds(gamble))`:           "within odds",
		`odds(lambda: 1 // (roll("d20") - 7))`: "division by zero",
		`odds(gamble) and gamble()`:            "may not ask",
	} {
		if _, err := m.Eval(expr); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", expr, err, want)
		}
	}
}

func TestEndlessChainGivesBounds(t *testing.T) {
	r := must(Of("sixes()", rules(interp.Options{}), Sampling{}))
	if r.Exact || r.Samples > 0 || !strings.HasPrefix(summary(r), "0: 5/6; 1: 5/36; 2: 5/216") || !strings.Contains(strings.Join(r.Lines(80), "\n"), "Not exact") {
		t.Errorf("got %s", strings.Join(r.Lines(80), "\n"))
	}
}

func TestWhatCannotBeWalkedIsSampled(t *testing.T) {
	r := must(Of(`[aim(), roll("d4") == 1][1]`, rules(interp.Options{}), Sampling{Samples: 2000}))
	if hit := r.Outcomes[1]; r.Exact || r.Samples != 2000 || hit.Low > 0.25 || hit.High < 0.25 || hit.High-hit.Low > 0.04 {
		t.Errorf("got %s", strings.Join(r.Lines(80), "\n"))
	}
	r = must(OfNotation("d1000000*d1000000", Sampling{Samples: 2000}))
	if off := float(r.Mean) - 500000.5*500000.5; r.Exact || max(off, -off) > 2*r.MeanMargin {
		t.Errorf("the mean is %v ± %v", float(r.Mean), r.MeanMargin)
	}
}

func TestInterrupt(t *testing.T) {
	polls := 0
	m := rules(interp.Options{Interrupted: func() bool { polls++; return polls > 100 }})
	if _, err := Of(`rolls("30d6")`, m, Sampling{}); !errors.Is(err, interp.ErrInterrupted) {
		t.Errorf("got %v", err)
	}
}

func TestJSON(t *testing.T) {
	game := func(name string) *Result {
		return must(OfGame(must(interp.LoadFS(scripts.Files, name, interp.Options{})), 0, Sampling{}))
	}
	for r, wanted := range map[*Result][]string{
		must(OfNotation("4d6kh3", Sampling{})): {`"mean":"15869/1296"`, `{"value":18,"p":"7/432"}`, `"exact":true`},
		game("tictactoe"):                      {`{"value":["p1"],"p":"737/1260"}`, `{"value":[],"p":"8/63"}`, `"playthroughs":255168`, "at random"},
		// Six deals, and five ways to bet. p2 folds in a quarter of games and p1 in an eighth.
		game("kuhn"): {`{"value":["p1"],"p":"9/16"}`, `"playthroughs":30`},
		must(WithoutGame(`roll("d2") / 4`, interp.Options{}, Sampling{})): {`{"value":0.25,"p":"1/2"}`, `"mean":"3/8"`},
	} {
		for _, want := range wanted {
			if got := string(must(json.Marshal(r))); !strings.Contains(got, want) {
				t.Errorf("%s lacks %s", got, want)
			}
		}
	}
}

func TestTable(t *testing.T) {
	lines := must(OfNotation("2d2", Sampling{})).Lines(50)
	want := []string{
		"  value  exactly  chance  at least",
		"      2      1/4  25.00%   100.00%  ██████▌",
		"      3      1/2  50.00%    75.00%  █████████████",
		"      4      1/4  25.00%    25.00%  ██████▌",
		"",
		"Mean 3, standard deviation 0.71.",
	}
	if got := strings.Join(lines[2:], "\n"); got != strings.Join(want, "\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestManyValuesAreShownInRanges(t *testing.T) {
	r := must(OfNotation("d1000", Sampling{}))
	rows, sum := r.ranges(), new(big.Rat)
	for _, row := range rows {
		sum.Add(sum, row.P)
	}
	if text := strings.Join(r.Lines(80), "\n"); sum.RatString() != "1" || len(rows) != 25 || !strings.Contains(text, " to 1000 ") || strings.Contains(text, "left out") {
		t.Errorf("got\n%s", text)
	}
}

func TestNotationOrStarlark(t *testing.T) {
	game := rules(interp.Options{}).Game()
	for expr, want := range map[string]bool{"2d6": true, "D%": true, "2d6>=7": true, "4d6r1": true, "d20 + 5": true, "stake": false, `roll("d6")`: false, "2 * dfn": false, "g.orc.hp": false} {
		if IsNotation(expr, game) != want {
			t.Errorf("%s: want %v", expr, want)
		}
	}
}

func BenchmarkNotation(b *testing.B) {
	for _, notation := range []string{"100d6", "100d20kh10", "10d6!"} {
		b.Run(notation, func(b *testing.B) {
			for b.Loop() {
				must(OfNotation(notation, Sampling{})).Lines(100)
			}
		})
	}
}
