// Package train teaches a bot within a budget, says how good it has become, and
// keeps each game's latest bot.
package train

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"playlark/interp"
	"playlark/interp/bot"
)

// Usual is how long a training takes unless it is told.
const Usual = time.Minute

// A Plan says what to train. The game's Options.Interrupted stops it.
type Plan struct {
	Game *interp.Game
	bot.Training
	// The budget is so many Games, or if that is 0 so much Time, measuring included.
	Games int64
	Time  time.Duration
	// Checked, if not nil, is told of each check on the way, with the bot as it then is.
	Checked func(Check, *bot.Learned)
	// Played, if not nil, counts the games so far.
	Played *atomic.Int64
}

// A Result is a bot, and what is known of it.
type Result struct {
	Bot *bot.Learned `json:"-"`

	Game    string  `json:"game"`
	Players int     `json:"players"`
	Games   int64   `json:"games"`
	Answers int64   `json:"answers"`
	Seconds float64 `json:"seconds"`
	// ForScore is whether the bot plays for its score, and not to win.
	ForScore    bool `json:"for_score"`
	Interrupted bool `json:"interrupted"`
	// Failures counts the games in which the rules failed, and Failure tells of the first.
	Failures int64  `json:"failures"`
	Failure  string `json:"failure,omitempty"`
	// Checks were made on the way. Rivals is the last and longest, unless the training was interrupted.
	Checks []Check `json:"checks"`
	Rivals []Bout  `json:"rivals"`
	// Gain is what the last quarter of the training added to the chance of winning, or to the score.
	Gain      *Gain `json:"gain"`
	Improving bool  `json:"improving"`
	// WentBack is whether that quarter did clear harm, so that Bot and Rivals are of the bot before it.
	WentBack bool `json:"went_back"`
}

// A Check is how a bot did against each rival after some training.
type Check struct {
	Games    int64   `json:"games"`
	Seconds  float64 `json:"seconds"`
	Rivals   []Bout  `json:"rivals"`
	forScore bool
}

// checkpoints are the parts of a training after which it is checked. Progress is measured from the last.
var checkpoints = []float64{0.05, 0.15, 0.3, 0.5, 0.75}

// These parts of the budget go to measuring.
const (
	checkShare = 0.006
	finalShare = 0.06
)

// Run trains a bot. If it is interrupted, it returns the bot so far.
func Run(plan Plan) (*Result, error) {
	trainer, err := bot.NewTrainer(plan.Game, plan.Training)
	if err != nil {
		return nil, err
	}
	seats, _ := plan.Game.Seats(plan.Players) // the trainer has accepted them
	r := &run{Plan: plan, trainer: trainer, began: time.Now(), arena: newArena(plan, trainer, len(seats))}
	r.result = Result{Game: plan.Game.Name(), Players: len(seats), Checks: []Check{}, Rivals: []Bout{}}
	if err = r.train(); errors.Is(err, interp.ErrInterrupted) {
		r.result.Interrupted = true
	} else if err != nil {
		return nil, err
	}
	r.result.Bot, r.result.Seconds = cmp.Or(r.result.Bot, trainer.Bot()), time.Since(r.began).Seconds()
	r.result.ForScore = r.result.Bot.ForScore()
	if r.result.Failures, err = trainer.Failures(); err != nil {
		r.result.Failure = err.Error()
	}
	return &r.result, nil
}

type run struct {
	Plan
	trainer *bot.Trainer
	arena   *arena
	began   time.Time
	result  Result
}

func (r *run) progress() float64 {
	if r.Games > 0 {
		return float64(r.result.Games) / float64(r.Games)
	}
	return min(float64(time.Since(r.began))/(float64(r.Time)*(1-finalShare)), 1)
}

func (r *run) effort(share float64) effort {
	const fewest, most = 10, 20_000
	if r.Games > 0 {
		return effort{games: min(max(int(share*float64(r.Games)), fewest), most)}
	}
	return effort{games: most, time: time.Duration(share * float64(r.Time))}
}

func (r *run) train() error {
	var earlier *bot.Learned
	for _, checkpoint := range checkpoints {
		if err := r.trainUntil(checkpoint); err != nil {
			return err
		}
		if done := r.result.Checks; len(done) > 0 && done[len(done)-1].Games == r.result.Games { // one round passed two checkpoints
			continue
		}
		earlier = r.trainer.Bot()
		bouts, err := r.arena.bouts(earlier, r.effort(checkShare))
		if err != nil {
			return err
		}
		check := Check{r.result.Games, time.Since(r.began).Seconds(), bouts, earlier.ForScore()}
		if r.result.Checks = append(r.result.Checks, check); r.Checked != nil {
			r.Checked(check, earlier)
		}
	}
	if err := r.trainUntil(1); err != nil {
		return err
	}
	if err := r.round(1, 0); err != nil {
		return err
	}
	if failed, err := r.trainer.Failures(); failed == r.result.Games && err != nil {
		return fmt.Errorf("the rules fail in every game: %w", err)
	}
	if err := r.keepBetter(r.trainer.Bot(), earlier); err != nil {
		return err
	}
	return r.measure(r.result.Bot)
}

func (r *run) trainUntil(progress float64) error {
	for r.progress() < progress {
		if err := r.round(r.progress(), cmp.Or(max(r.Games-r.result.Games, 0), math.MaxInt64)); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) round(progress float64, most int64) error {
	games, answers, err := r.trainer.Round(progress, most)
	if r.result.Games, r.result.Answers = r.result.Games+games, r.result.Answers+answers; r.Played != nil {
		r.Played.Store(r.result.Games)
	}
	return err
}

// keepBetter goes back to the earlier bot if the latest is clearly worse. Losing to it says little
// at a large table, where the odd one out often loses, or of a bot that was to beat another.
func (r *run) keepBetter(latest, earlier *bot.Learned) error {
	gain, err := r.arena.gain(latest, earlier, r.effort(finalShare/3))
	if r.result.Bot = latest; gain == nil {
		return err
	}
	better, worse := gain.Low > 0, gain.High < 0
	if latest.ForLowScore() {
		better, worse = worse, better
	}
	r.result.Gain, r.result.Improving = gain, better
	if worse && r.Against == nil && (r.arena.seats <= 2 || r.arena.together()) {
		r.result.Bot, r.result.WentBack = earlier, true
	}
	return nil
}

func (r *run) measure(learned *bot.Learned) error {
	share, reversed := finalShare*2/3, r.arena.seats > 2 && !r.arena.together()
	if reversed {
		share /= 2
	}
	bouts, err := r.arena.bouts(learned, r.effort(share))
	if err == nil && reversed {
		err = r.arena.reverse(learned, r.effort(share), bouts)
	}
	if err == nil {
		r.result.Rivals = bouts
	}
	return err
}
