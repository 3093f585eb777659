package fuzz

import (
	"errors"
	"hash/crc32"
	"slices"

	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
	"playlark/interp/bot"
	"playlark/runtime/chance"
)

const (
	// A view costs many answers, so one round of games in viewStride draws them:
	// at each of its first answers, and then now and again.
	viewStride   = 7
	viewedFirst  = 60
	viewedStride = 47
	// whimsLast bounds the whims, so that a game is not endless through stubbornness.
	whimsLast = 500
)

func (h Hunt) bots(game int64) bot.Table { return h.Tables[game%int64(len(h.Tables))] }

// play plays one game at a runner with its bots, the same way each time. It returns the game's length if it ended.
func (h Hunt) play(game int64, table *interp.Runner) (ended int, faults []*Fault, err error) {
	kinds, seed, round := h.bots(game), sim.GameSeed(h.Seed, game), game/int64(len(h.Tables))
	fail := func(kind Kind, err error, viewer int) {
		f := &Fault{Kind: kind, Count: 1, Message: err.Error(), Seed: seed, Players: len(kinds), Answers: table.Answers(), cause: err, place: sim.Place(err), game: game, viewer: viewer}
		if !slices.ContainsFunc(faults, func(old *Fault) bool { return old.Kind == kind && old.place == f.place }) {
			faults = append(faults, f)
		}
	}
	views := round%viewStride == 0
	look := func(viewer int) {
		if _, err := table.View(viewer); err != nil && !errors.Is(err, interp.ErrInterrupted) {
			fail(View, err, viewer)
		}
	}
	whims := whims{seed: seed, rand: chance.NewRand(seed)}
	whimsEnd := min(whimsLast, h.Game.Options().Limits.Answers/4)
	table.Check = true
	table.Decide = func(d *interp.Decision) error {
		n := table.Answers()
		if views && (n < viewedFirst || n%viewedStride == 0) {
			look(d.Seat())
			look((d.Seat() + 1 + n%max(len(kinds)-1, 1)) % len(kinds))
		}
		if round%2 == 1 && n < whimsEnd && kinds[d.Seat()] == (bot.Random{}) && d.Kind() == "one" {
			return whims.choose(d)
		}
		return kinds.Decide(d)
	}
	switch _, err := table.Play(seed); {
	case errors.Is(err, interp.ErrInterrupted):
		return 0, nil, err
	case err != nil:
		fail(kindOf(err), err, 0)
		return 0, faults, nil
	}
	// A game has one end, and views often forget that there is no question there.
	for viewer := range kinds {
		if views || viewer == int(round)%len(kinds) {
			look(viewer)
		}
	}
	return table.Answers(), faults, nil
}

// whims make a player favour some labels for a whole game. That reaches
// corners, such as twenty passes in a row, that even choices never do.
type whims struct {
	seed    uint64
	rand    chance.Rand
	weights []int
}

func (w *whims) choose(d *interp.Decision) error {
	labels, err := d.Labels()
	if err != nil {
		return err
	}
	total := 0
	w.weights = w.weights[:0]
	for _, label := range labels {
		liking := chance.Derive(w.seed, uint64(crc32.ChecksumIEEE([]byte(label)))) % 4
		total += 1 << (2 * liking)
		w.weights = append(w.weights, total)
	}
	option, _ := slices.BinarySearch(w.weights, w.rand.IntN(total)+1)
	d.Pick(option)
	return nil
}
