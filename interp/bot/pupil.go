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
	"playlark/runtime/seat"
)

// A pupil plays a trainer's games, one at a time.
type pupil struct {
	Training
	// earlierGames are those of the trainings that it goes on from, whose deals it does not repeat.
	earlierGames int64
	runner       *interp.Runner
	player       learn.Player
	room         []float64

	round   *round
	machine *machine.Machine
	// learners are the seats that the rival does not play.
	learners seat.Set
	asked    int
	rival    Bot
	taught   bool
	sealed   bool
	lucky    bool
}

var errCutOff = errors.New("the game is too long to learn from")

func (p *pupil) play(e *learn.Episode, game int64) outcome {
	const trainingKey = 0x747261696e // sets these games apart from a study's with the same seed
	luck := chance.NewRand(chance.Derive(chance.Derive(p.Seed, trainingKey+uint64(p.earlierGames)), uint64(game)))
	seed := luck.Uint64()
	e.Reset(p.Players)
	p.chooseRival(game, &luck)
	p.player.Episode = e
	p.machine, p.taught, p.sealed = nil, p.From != nil && p.round.progress < imitation, false
	p.lucky, p.runner.Luck = false, nil
	if !p.round.lucky { // watching luck is slow, so it stops at the first
		p.runner.Luck = p.noteLuck
	}
	result, err := p.runner.Play(seed)
	if err == nil {
		e.Result = (*builtin.Result)(&result)
	} else if err == errCutOff || errors.Is(err, interp.ErrUnfinished) {
		err = nil
	}
	if e.G = nil; p.machine != nil {
		e.G, e.Running = p.machine.G, slices.Clone(p.round.scoring.Running(p.machine.G, p.machine.Seats, p.room))
	}
	return outcome{p.runner.Answers(), p.sealed, p.lucky, p.rival == nil, err, nil}
}

func (p *pupil) noteLuck(_ chance.Event, outcome int) int {
	p.lucky = true
	return outcome
}

// chooseRival makes most games self-play. But against itself alone, a bot forgets how to meet
// what it no longer does, and may never get to finish a rival off.
func (p *pupil) chooseRival(game int64, luck *chance.Rand) {
	seats, r := p.Players, p.round
	own := int(game % int64(seats))
	if p.rival, p.learners = p.Against, seat.Only(own); p.rival != nil || seats == 1 {
		return
	}
	switch draw := luck.IntN(100); {
	case draw < r.stalemates/4:
		p.rival = Random{}
	case draw < r.stalemates/4+r.againstElders && len(r.elders) > 0:
		p.rival = r.elders[luck.IntN(len(r.elders))]
	}
	for after := 2; after < seats; after++ {
		if luck.IntN(2) == 0 {
			p.learners |= seat.Only((own + after) % seats)
		}
	}
}

func (p *pupil) decide(d *interp.Decision) error {
	const largestEpisode = 100 << 20
	asked, e := inside.Open(d), p.player.Episode
	p.machine, p.sealed = asked.Machine, p.sealed || d.Sealed()
	if p.runner.Answers() >= p.round.mostAnswers || e.Size() > largestEpisode {
		return errCutOff
	}
	if d.Seat() != p.asked {
		p.asked, e.Turn = d.Seat(), e.Turn+1
	}
	if p.rival != nil && !p.learners.Has(d.Seat()) {
		return p.rival.Decide(d)
	}
	var lesson question.Answer
	if p.taught {
		if err := p.From.Decide(d); err != nil {
			return err
		}
		lesson = asked.Question.Answer
	}
	e.Running = p.round.scoring.Running(asked.G, asked.Machine.Seats, p.room)
	return answer(&p.player, asked, lesson)
}
