package train

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/interp"
	"playlark/interp/bot"
)

// A Bout is how the learned bot did in one seat after another, with a rival in all the rest.
// In a game with no rivals, it is how the bot that it names did in every seat.
type Bout struct {
	Bot   string     `json:"bot"`
	Wins  stats.Rate `json:"wins"`
	Draws int64      `json:"draws"`
	// Unfinished counts the games that failed or did not end. They are not wins.
	Unfinished int64        `json:"unfinished"`
	Score      *stats.Stats `json:"score"`
	// Alone is how often the rival won in one seat, with the learned bot in all the rest. It needs three seats.
	Alone *stats.Rate `json:"alone,omitempty"`
}

// A Gain is a mean difference, with its 95% interval.
type Gain = stats.Stats

// An arena plays the games that measure a bot.
type arena struct {
	Plan
	seats   int
	rivals  []bot.Bot
	trainer *bot.Trainer
}

// together reports whether a measured bot takes every seat, as they all win or lose as one.
func (a *arena) together() bool {
	return !a.trainer.Contested() && (a.Against == nil || a.seats == 1)
}

// An effort is so many games, or as many of them as there is time for. A time of 0 is no limit.
type effort struct {
	games int
	time  time.Duration
}

func newArena(plan Plan, trainer *bot.Trainer, seats int) *arena {
	a := &arena{plan, seats, []bot.Bot{bot.Random{}}, trainer}
	for _, name := range plan.Game.Bots() {
		a.rivals = append(a.rivals, bot.Script(name))
	}
	if plan.Against != nil && !slices.Contains(a.rivals, plan.Against) {
		a.rivals = append(a.rivals, plan.Against)
	}
	return a
}

// An outcome is how the measured seat did in one game.
type outcome struct {
	ended, won, drawn, scored bool
	score                     float64
}

func (a *arena) bouts(learned *bot.Learned, e effort) (bouts []Bout, err error) {
	rivals := a.rivals
	if a.together() {
		rivals = append([]bot.Bot{learned}, rivals...)
	}
	e.time /= time.Duration(len(rivals))
	for _, rival := range rivals {
		measured := bot.Bot(learned)
		if a.together() {
			measured = rival
		}
		outcomes, err := a.play(rival, e, measured)
		if err != nil {
			return nil, err
		}
		bouts = append(bouts, boutOf(fmt.Sprint(rival), outcomes))
	}
	return bouts, nil
}

// reverse seats each rival alone among the learned bot. At a large table, the one
// who plays differently often loses, whichever style is better.
func (a *arena) reverse(learned *bot.Learned, e effort, bouts []Bout) error {
	e.time /= time.Duration(len(a.rivals))
	for i, rival := range a.rivals {
		outcomes, err := a.play(learned, e, rival)
		if err != nil {
			return err
		} else if len(outcomes) > 0 {
			bouts[i].Alone = new(boutOf("", outcomes).Wins)
		}
	}
	return nil
}

func boutOf(name string, outcomes [][]outcome) Bout {
	b, wins, scores := Bout{Bot: name}, int64(0), stats.Sum{}
	for _, game := range outcomes {
		switch o := game[0]; {
		case !o.ended:
			b.Unfinished++
		case o.won:
			wins++
		case o.drawn:
			b.Draws++
		}
		if game[0].scored {
			scores.Put(game[0].score)
		}
	}
	if b.Wins = stats.RateOf(wins, int64(len(outcomes))); scores.N > 0 {
		b.Score = new(scores.Stats())
	}
	return b
}

// gain puts a bot and its earlier self in the same seat of the same deals, among that earlier self.
func (a *arena) gain(learned, earlier *bot.Learned, e effort) (*Gain, error) {
	outcomes, err := a.play(earlier, e, learned, earlier)
	var gains stats.Sum
	for _, pair := range outcomes {
		if !learned.ForScore() {
			gains.Put(oneIf(pair[0].won) - oneIf(pair[1].won))
		} else if pair[0].scored && pair[1].scored {
			gains.Put(pair[0].score - pair[1].score)
		}
	}
	const tooFew = 4
	if err != nil || gains.N <= tooFew {
		return nil, err
	}
	gain := gains.Stats()
	if !learned.ForScore() && gain.Low == 0 && gain.High == 0 { // no game differed, but the next one might
		gain.High = stats.RateOf(0, gains.N).High
		gain.Low = -gain.High
	}
	return &gain, nil
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

var errLate = errors.New("the time for measuring is over")

// play plays each deal once for each of the measured bots. A game that has begun may run over the time, though not for ever.
func (a *arena) play(rival bot.Bot, e effort, measured ...bot.Bot) ([][]outcome, error) {
	began, outcomes := time.Now(), make([][]outcome, e.games)
	late := func(spans time.Duration) bool { return e.time > 0 && time.Since(began) > spans*e.time }
	var next atomic.Int64
	work := func() error {
		table := append(slices.Repeat(bot.Table{rival}, a.seats-1), measured[0])
		runner, err := table.NewRunner(a.Game)
		if err != nil {
			return err
		}
		runner.Decide = func(d *interp.Decision) error {
			if runner.Answers()%64 == 63 && late(3) {
				return errLate
			}
			return table.Decide(d)
		}
		for game := next.Add(1) - 1; game < int64(e.games) && !late(1); game = next.Add(1) - 1 {
			var all []outcome
			for _, b := range measured {
				seat := int(game) % a.seats
				for i := range table {
					if table[i] = rival; i == seat || a.together() {
						table[i] = b
					}
				}
				result, err := runner.Play(sim.GameSeed(a.Seed, game))
				if err == errLate {
					return nil
				} else if errors.Is(err, interp.ErrInterrupted) {
					return err
				}
				o := outcome{err == nil, result.Winners.Has(seat), result.Draw, result.Scores != nil, 0}
				if o.scored {
					o.score = result.Scores[seat]
				}
				all = append(all, o)
			}
			outcomes[game] = all
		}
		return nil
	}
	errs := make([]error, max(a.Jobs, 1))
	var running sync.WaitGroup
	for i := range errs {
		running.Go(func() { errs[i] = sim.Safely(work) })
	}
	running.Wait()
	return slices.DeleteFunc(outcomes, func(game []outcome) bool { return game == nil }), cmp.Or(errs...)
}
