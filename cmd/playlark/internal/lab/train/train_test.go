package train

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"playlark/interp"
	"playlark/interp/bot"
	"playlark/scripts"
)

func TestAnInterruptedTrainingKeepsItsBotAndItsLastCheck(t *testing.T) {
	var stopped atomic.Bool
	game, err := interp.LoadFS(scripts.Files, "pig", interp.Options{Interrupted: stopped.Load})
	if err != nil {
		t.Fatal(err)
	}
	result, err := Run(Plan{Game: game, Games: 2000, Checked: func(Check, *bot.Learned) { stopped.Store(true) }})
	if err != nil || !result.Interrupted || len(result.Checks) != 1 || result.Bot.Games() < 100 || result.Bot.Games() >= 2000 {
		t.Fatalf("got %+v, %v", result, err)
	}
}

// In each game the low call is right, so a trained bot is clearly better than one that calls at random.
func TestATrainingKeepsTheBetterOfItsLastTwoBots(t *testing.T) {
	const rules = `
def start(g):
    calls = {p: ask(p, "Call?", [1, 2, 3, 4], seen_by = []) for p in g.players}
    winners = [p for p in calls if calls[p] == 1]
    end(winners = winners, scores = {p: POINTS for p in calls})

game(name = "Calls", players = (1, 3), start = start)`
	for _, c := range []struct {
		name, points string
		training     bot.Training
		goesBack     bool
	}{
		{"a duel", "5 - calls[p]", bot.Training{Players: 2}, true},
		{"a high score", "5 - calls[p]", bot.Training{Players: 1}, true},
		{"a low score", "calls[p]", bot.Training{Players: 1}, true},
		{"a large table", "5 - calls[p]", bot.Training{Players: 3}, false},
		{"one rival to beat", "5 - calls[p]", bot.Training{Players: 2, Against: bot.Random{}}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			files := fstest.MapFS{"calls/game.star": {Data: []byte(strings.Replace(rules, "POINTS", c.points, 1))}}
			game, err := interp.LoadFS(files, "calls", interp.Options{})
			if err != nil {
				t.Fatal(err)
			}
			plan := Plan{Game: game, Training: c.training, Games: 5000}
			trainer, _ := bot.NewTrainer(game, c.training)
			r := &run{Plan: plan, trainer: trainer, arena: newArena(plan, trainer, c.training.Players)}
			if err := r.trainUntil(0.01); err != nil {
				t.Fatal(err)
			}
			raw := trainer.Bot()
			if err := r.trainUntil(1); err != nil {
				t.Fatal(err)
			}
			trained := trainer.Bot()

			if err := r.keepBetter(trained, raw); err != nil || r.result.Bot != trained || !r.result.Improving || r.result.WentBack {
				t.Errorf("after getting better: %+v, %v", r.result, err)
			}
			err = r.keepBetter(raw, trained)
			if said := strings.Contains(r.result.verdict(), "before that is kept"); err != nil || r.result.Improving || said != c.goesBack || (r.result.Bot == trained) != c.goesBack {
				t.Errorf("after getting worse: %+v, %v: %s", r.result, err, r.result.verdict())
			}
		})
	}
}

func BenchmarkTraining(b *testing.B) {
	for _, name := range []string{"pig", "connect4", "dragon", "brickarena", "hypatia", "zombie-pirates", "pax-victoria"} {
		b.Run(name, func(b *testing.B) {
			game, err := interp.LoadFS(scripts.Files, name, interp.Options{})
			if err != nil {
				b.Fatal(err)
			}
			trainer, _ := bot.NewTrainer(game, bot.Training{})
			total := int64(0)
			for b.Loop() {
				_, answers, err := trainer.Round(0, 1000)
				if total += answers; err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "answers/s")
		})
	}
}
