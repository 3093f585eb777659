package sim

import (
	"cmp"
	"errors"
	"slices"

	"playlark/interp"
	"playlark/interp/bot"
)

// A player plays one variant's games on one goroutine.
type player struct {
	study   *Study
	variant *Variant
	runner  *interp.Runner
	table   bot.Table
	tally   *tally

	last     played
	notebook notebook
	choices  choices
	race     race
	sequence sequence
	asked    int // the seat that answered last
	looked   int // the answers so far when the scores were last looked at
}

func newPlayer(study *Study, variant *Variant, t *tally) (*player, error) {
	table := slices.Clone(variant.kinds)
	runner, err := table.NewRunner(variant.game)
	if err != nil {
		return nil, err
	}
	p := &player{study: study, variant: variant, runner: runner, table: table, tally: t}
	p.choices = choices{tally: t, seats: len(variant.Seats)}
	p.last.bots = make([]string, len(variant.Seats))
	runner.Check = study.Check
	runner.Track = func(name string, figure float64) { p.notebook.note(name, figure, runner.Answers()) }
	return p, nil
}

// play plays a game into p.last, and reports whether it was left to run its course.
func (p *player) play(game int64) bool {
	last := &p.last
	for seat := range last.bots {
		chair := p.study.chair(game, seat, len(last.bots))
		p.table[seat], last.bots[seat] = p.variant.kinds[chair], p.variant.Bots[chair]
	}
	p.notebook.reset()
	if p.runner.Decide = p.table.Decide; p.study.watched(game) {
		p.runner.Decide, p.looked, p.sequence = p.watch, -1, newSequence(game, p.table)
		p.race.reset()
	}
	last.game, last.seed = game, GameSeed(p.study.Seed, game)
	last.result, last.err = p.runner.Play(last.seed)
	last.answers, last.figures = p.runner.Answers(), p.notebook.used
	return last.err == nil || !errors.Is(last.err, interp.ErrInterrupted)
}

// The scores are looked at when the turn passes, and at each raceStride answers within one.
const raceStride = 8

func (p *player) watch(d *interp.Decision) error {
	if err := p.table.Decide(d); err != nil {
		return err
	}
	answers := p.runner.Answers() // sealed questions share a count, and a position
	if len(p.variant.Seats) > 1 && answers != p.looked && (d.Seat() != p.asked || answers%raceStride == 0) {
		p.race.watch(p.runner)
		p.looked = answers
	}
	p.asked = d.Seat()
	return cmp.Or(p.choices.watch(d, p.table[d.Seat()] == bot.Random{}), p.sequence.watch(d))
}

// record adds the last game to the tally.
func (p *player) record() {
	last := &p.last
	p.tally.put(last, p.study)
	if !last.failed() {
		p.tally.putFigures(last)
	}
	if p.study.watched(last.game) {
		p.tally.Sampled++
		p.tally.putSequence(p.sequence, last)
		p.choices.settle(last.result.Winners)
		if len(last.result.Scores) > 1 {
			p.tally.putLeads(&p.race, p.runner, last.result)
		}
	}
}
