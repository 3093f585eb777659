package bot

import (
	"errors"
	"slices"

	"playlark/interp"
	"playlark/interp/internal/builtin"
	"playlark/interp/internal/inside"
	"playlark/interp/internal/learn"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/runtime/chance"
)

// A pupil plays a trainer's games on one goroutine.
type pupil struct {
	*Trainer
	runner *interp.Runner
	player learn.Player
	room   []float64

	machine *machine.Machine
	seat    int // the only one that learns, if it plays against another bot
	asked   int
	rival   Bot
	taught  bool
	sealed  bool
}

type outcome struct {
	answers  int
	sealed   bool
	selfPlay bool
	err      error
}

var errCutOff = errors.New("the game is too long to learn from")

func (p *pupil) play(e *learn.Episode, game int64, progress float64) outcome {
	const trainingKey = 0x747261696e // sets these games apart from a study's with the same seed
	luck := chance.NewRand(chance.Derive(chance.Derive(p.Seed, trainingKey+uint64(p.model.Games-p.started)), uint64(game)))
	seed := luck.Uint64()
	e.Reset(p.model.Players)
	// Against itself, a bot may never get to finish a rival off, and so never learn how.
	const weakUntil = 0.9
	if p.rival = p.Against; p.rival == nil && p.model.Players > 1 && progress < weakUntil && luck.IntN(200) < p.stalemates {
		p.rival = Random{}
	}
	p.player.Episode = e
	p.machine, p.seat, p.taught, p.sealed = nil, int(game%int64(p.model.Players)), p.From != nil && progress < imitation, false
	result, err := p.runner.Play(seed)
	if err == nil {
		e.Result = (*builtin.Result)(&result)
	} else if err == errCutOff || errors.Is(err, interp.ErrUnfinished) {
		err = nil
	}
	if e.G = nil; p.machine != nil {
		e.G, e.Running = p.machine.G, slices.Clone(p.scoring.Running(p.machine.G, p.machine.Seats, p.room))
	}
	return outcome{p.runner.Answers(), p.sealed, p.rival == nil, err}
}

func (p *pupil) decide(d *interp.Decision) error {
	const largestEpisode = 100 << 20
	asked, e := inside.Open(d), p.player.Episode
	p.machine, p.sealed = asked.Machine, p.sealed || d.Sealed()
	if p.runner.Answers() >= p.mostAnswers || e.Size() > largestEpisode {
		return errCutOff
	}
	if d.Seat() != p.asked {
		p.asked, e.Turn = d.Seat(), e.Turn+1
	}
	if p.rival != nil && d.Seat() != p.seat {
		return p.rival.Decide(d)
	}
	var lesson question.Answer
	if p.taught {
		if err := p.From.Decide(d); err != nil {
			return err
		}
		lesson = asked.Question.Answer
	}
	e.Running = p.scoring.Running(asked.G, asked.Machine.Seats, p.room)
	return answer(&p.player, asked, lesson)
}
