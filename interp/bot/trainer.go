package bot

import (
	"cmp"
	"errors"
	"fmt"

	"playlark/interp"
	"playlark/interp/internal/learn"
)

// Training says how a bot is to learn. The zero value is self-play from nothing, on one goroutine.
type Training struct {
	Players int // 0 for the game's usual number
	Seed    uint64
	// Jobs is how many goroutines work. It does not change what is learned.
	Jobs int
	// From, if not nil, is a [Learned] bot to go on from, or any other to imitate at first.
	From Bot
	// Against, if not nil, plays all the other seats.
	Against Bot
}

// A Trainer teaches a bot, a round of games at a time. While one round is played, it learns from the one before.
type Trainer struct {
	Training
	conditions
	model   learn.Model // all but its network
	learner *learn.Learner
	idle    chan *pupil

	// latest may still be being played. spare has been learned from, and lends its room to the next.
	latest, spare *round
	limit         int // of a game's answers
	roundSize     int
	// headStart is the part of a training that is left out, because the bot does not start from nothing.
	headStart float32
	failed    int64
	failure   error
}

// imitation is the part of a training in which a teacher answers.
const imitation = 0.2

// NewTrainer returns a trainer that has played no game.
func NewTrainer(game *interp.Game, training Training) (*Trainer, error) {
	seats, err := game.Seats(training.Players)
	if err != nil {
		return nil, err
	}
	t := &Trainer{Training: training, limit: game.Options().Limits.Answers, roundSize: fewestGames}
	if t.From != nil {
		t.headStart = 0.4
	}
	var network *learn.Network
	if old, ok := t.From.(*Learned); ok {
		t.model.Games, t.model.Answers, t.model.Mixes, t.model.Circles = old.model.Games, old.model.Answers, old.model.Mixes, old.model.Circles
		t.model.ForScore, t.model.Scale, network, t.From = old.model.ForScore, old.model.Scale, &old.model.Network, nil
	}
	t.model.Game, t.model.Rules, t.model.Players, t.mostAnswers = game.Name(), digest(game), len(seats), min(shortestCut, t.limit)
	t.learner = learn.NewLearner(network, learn.NewJudge(seats), t.Seed)
	t.latest, t.spare = &round{network: new(learn.Network)}, &round{network: new(learn.Network)}
	t.idle = make(chan *pupil, max(t.Jobs, 1))
	for range cap(t.idle) {
		p := &pupil{Training: t.Training, earlierGames: t.model.Games, player: learn.Player{Sharpness: 1}, room: make([]float64, len(seats))}
		if p.runner, err = game.NewRunner(len(seats)); err != nil {
			return nil, err
		}
		p.Players, p.runner.Decide, p.runner.Record = len(seats), p.decide, searches(t.From) || searches(t.Against)
		t.idle <- p
	}
	return t, nil
}

// Bot returns the bot as it is now. Later rounds do not change it.
func (t *Trainer) Bot() *Learned {
	model := t.model
	model.Network.CopyFrom(&t.learner.Average)
	return &Learned{Name: latest, model: &model}
}

// Contested reports whether its games have shown that the seats are rivals. If not, they play alone or as one team.
func (t *Trainer) Contested() bool { return t.learner.Judge.Contested() }

// Failures counts the games in which the rules failed, which teach nothing, and returns the first such error.
func (t *Trainer) Failures() (games int64, first error) { return t.failed, t.failure }

// Round starts up to most games, and learns from those of the round before. It says how many games it started, and
// how many answers it learned from. The last games are still being played when it returns, so that no core waits
// for them. So end with a round of none. progress rises from 0 to 1 over the training, and settles the bot down.
func (t *Trainer) Round(progress float64, most int64) (games, answers int64, err error) {
	games = max(min(int64(t.roundSize), most), 0)
	before, r := t.latest, t.newRound(progress, int(games))
	t.latest, t.spare = r, before
	for range cap(t.idle) - 1 {
		go r.work(t.idle)
	}
	before.unfinished.Wait()
	played, answers, err := t.takeStock(before)
	if err == nil {
		t.learn(played, progress)
	}
	go r.work(t.idle) // the last job was the learning
	if r.waiting.Wait(); err != nil {
		r.unfinished.Wait()
	}
	return games, answers, err
}

func (t *Trainer) newRound(progress float64, games int) *round {
	r := &round{
		conditions: t.conditions, network: t.spare.network, progress: progress, first: t.latest.first + int64(len(t.latest.outcomes)),
		episodes: t.spare.episodes, outcomes: make([]outcome, games),
	}
	for len(r.episodes) < games {
		r.episodes = append(r.episodes, new(learn.Episode))
	}
	r.network.CopyFrom(&t.learner.Network)
	r.waiting.Add(games)
	r.unfinished.Add(games)
	return r
}

func (t *Trainer) learn(played []*learn.Episode, progress float64) {
	if len(played) == 0 {
		return
	}
	t.learner.Mixes = t.model.Mixes
	t.learner.Meet(played)
	t.learner.Learn(played, t.headStart+float32((1-t.headStart)*float32(progress)))
	judge := t.learner.Judge
	t.scoring, t.model.ForScore, t.model.Scale = judge.Scoring, judge.ForScore, judge.Scale
	t.model.Luckless = !t.lucky && judge.Contested()
	t.keepElder(progress)
}

// keepElder sets the bot aside as a rival, at even steps through the training.
func (t *Trainer) keepElder(progress float64) {
	const most, oftenest = 8, 35
	t.againstElders = int(oftenest * t.learner.Breadth())
	if t.model.Players == 1 || t.Against != nil || t.learner.Balances() {
		t.elders = nil
	} else if kept := len(t.elders); kept < most && progress*(most+1) >= float64(kept+1) {
		t.elders = append(t.elders, t.Bot())
	}
}

const (
	fewestGames = 4
	shortestCut = 4000
)

// takeStock returns the games of a round that did not fail, and sizes the next one.
func (t *Trainer) takeStock(r *round) (played []*learn.Episode, answers int64, err error) {
	finished, longest, size := 0, 0, 0
	for i, o := range r.outcomes {
		if answers += int64(o.answers); o.crash != nil || errors.Is(o.err, interp.ErrInterrupted) {
			err = cmp.Or(err, o.crash, o.err)
			continue
		} else if o.err != nil {
			t.failed, t.failure = t.failed+1, cmp.Or(t.failure, o.err)
			continue
		}
		e := r.episodes[i]
		if o.selfPlay && (e.Result == nil || e.Result.Winners == 0) {
			t.stalemates += (100 - t.stalemates + 7) / 8
		} else if o.selfPlay {
			t.stalemates -= (t.stalemates + 7) / 8
		}
		if e.Result != nil {
			finished, longest = finished+1, max(longest, o.answers)
		}
		t.model.Mixes, size = t.model.Mixes || (e.Unseen || o.sealed) && t.model.Players > 1, size+e.Size()
		t.model.Circles, t.lucky = t.model.Circles || e.Circles, t.lucky || o.lucky
		played = append(played, e)
	}
	t.model.Games, t.model.Answers = t.model.Games+int64(len(played)), t.model.Answers+answers
	const hopeless = 20
	if t.failed >= hopeless && t.failed == r.first+int64(len(r.outcomes)) {
		return nil, answers, cmp.Or(err, fmt.Errorf("the rules fail in every game: %w", t.failure))
	}
	if len(played) > 0 {
		const wanted, mostGames, mostBytes = 4096, 128, 100 << 20 // wanted counts answers
		t.roundSize = max(1, min(max(fewestGames, wanted*len(r.outcomes)/int(answers+1)), 2*t.roundSize, mostGames, mostBytes*len(played)/(size+1)))
		if finished == 0 {
			longest = t.mostAnswers
		}
		t.mostAnswers = min(max(shortestCut, 2*longest, t.mostAnswers*15/16), t.limit)
	}
	return played, answers, err
}
