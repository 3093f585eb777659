package interp_test

import (
	"fmt"
	"io/fs"
	"path"
	"testing"

	"playlark/interp"
	"playlark/runtime/chance"
	"playlark/scripts"
)

// eachGame runs a test on every bundled game, so a new game costs no test code.
func eachGame(t *testing.T, test func(*testing.T, *interp.Game)) {
	mains, _ := fs.Glob(scripts.Files, "*/game.star")
	if len(mains) == 0 {
		t.Fatal("no game is bundled")
	}
	for _, main := range mains {
		t.Run(path.Dir(main), func(t *testing.T) {
			t.Parallel()
			game, err := interp.LoadFS(scripts.Files, path.Dir(main), interp.Options{})
			must(t, err)
			test(t, game)
		})
	}
}

// playOn gives up to n answers by a bot.
func playOn(t testing.TB, m *interp.Match, bot string, n int) {
	t.Helper()
	for ; n > 0 && m.Result() == nil; n-- {
		label, err := m.Suggest("", bot)
		must(t, err)
		must(t, m.Answer("", label))
	}
}

func lengthOf(t testing.TB, game *interp.Game, players int, seed uint64) int {
	t.Helper()
	runner, err := game.NewRunner(players)
	must(t, err)
	_, err = runner.Play(seed)
	must(t, err)
	return runner.Answers()
}

func TestUndoSaveAndReloadKeepThePositionAndTheFuture(t *testing.T) {
	const future, longest = 12, 600
	eachGame(t, func(t *testing.T, game *interp.Game) {
		least, most := game.Players()
		for seed := range uint64(3) {
			luck := chance.NewRand(seed)
			players := least + luck.IntN(most-least+1)
			m, err := game.NewMatch(interp.Setup{Seed: seed, Players: players})
			must(t, err)
			length := min(lengthOf(t, game, players, seed), longest)
			for range 2 {
				playOn(t, m, "random", 1+luck.IntN(length/2+1))
				here, save := position(m), reopened(t, m)
				taken, _ := m.Steps()
				playOn(t, m, "random", future)
				then := position(m) + logOf(t, m, interp.Designer)
				for way, travel := range waysBack(t, game, save, taken, &luck) {
					other := travel()
					if position(other) != here {
						t.Fatalf("seed %d, step %d: %s gives\n%s\nnot\n%s", seed, taken, way, position(other), here)
					}
					if playOn(t, other, "random", future); position(other)+logOf(t, other, interp.Designer) != then {
						t.Fatalf("seed %d, step %d: %s changes the future", seed, taken, way)
					}
				}
			}
		}
	})
}

func waysBack(t *testing.T, game *interp.Game, save *interp.Save, taken int, luck *chance.Rand) map[string]func() *interp.Match {
	open := func() *interp.Match {
		m, err := save.OpenWith(game)
		must(t, err)
		return m
	}
	back := 1 + luck.IntN(min(taken, 40))
	return map[string]func() *interp.Match{
		"save and load": func() *interp.Match {
			m, err := save.Open(interp.Options{})
			must(t, err)
			return m
		},
		"undo and redo": func() *interp.Match {
			m := open()
			must(t, m.Undo(back))
			must(t, m.Redo(back))
			return m
		},
		"reload": func() *interp.Match {
			m := open()
			same, err := game.Reload()
			must(t, err)
			if report := reload(t, m, same); len(report.Changes) > 0 || report.Stopped != "" {
				t.Errorf("unchanged rules gave %+v", report)
			}
			return m
		},
	}
}

func TestAMatchAndARunnerPlayAlike(t *testing.T) {
	const longest = 400
	eachGame(t, func(t *testing.T, game *interp.Game) {
		for _, bot := range append(game.Bots(), "random") {
			var answers []string
			runner, err := game.NewRunner(0)
			must(t, err)
			runner.Decide = func(d *interp.Decision) error {
				if len(answers) == longest {
					return interp.ErrUnfinished
				}
				if bot == "random" {
					must(t, d.Random())
				} else {
					must(t, d.Consult(bot))
				}
				label, err := d.Given()
				answers = append(answers, label)
				return err
			}
			result, err := runner.Play(1)
			m := start(t, game)
			for i, want := range answers {
				if got, err := m.Suggest("", bot); got != want {
					t.Fatalf("%s's answer %d is %q, %v in a match and %q in a runner", bot, i, got, err, want)
				}
				answer(t, m, want)
			}
			if err != interp.ErrUnfinished && fmt.Sprint(&result) != fmt.Sprint(m.Result()) {
				t.Errorf("%s: the match gives %v, and the runner %v, %v", bot, m.Result(), result, err)
			}
		}
	})
}

func TestRandomGamesKeepTheirInvariantsAndEnd(t *testing.T) {
	const answersForEach = 4000
	eachGame(t, func(t *testing.T, game *interp.Game) {
		least, most := game.Players()
		for _, players := range []int{least, most} {
			runner, err := game.NewRunner(players)
			must(t, err)
			runner.Check = true
			for seed, answers := uint64(0), 0; answers < answersForEach; seed++ {
				if _, err := runner.Play(seed); err != nil {
					t.Fatalf("%d players, seed %d: %v", players, seed, err)
				}
				answers += runner.Answers() + 1
			}
		}
	})
}

func TestEverySeatsViewCanBeDrawnThroughoutAGame(t *testing.T) {
	eachGame(t, func(t *testing.T, game *interp.Game) {
		m, stride := start(t, game), min(lengthOf(t, game, 0, 1)/20+1, 50)
		for range 22 {
			for _, viewer := range append(m.Seats(), interp.Designer) {
				_, err := m.View(viewer)
				must(t, err)
			}
			playOn(t, m, "random", stride)
		}
	})
}
