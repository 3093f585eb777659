package train

import (
	"sync/atomic"
	"testing"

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
