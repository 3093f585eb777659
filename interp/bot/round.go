package bot

import (
	"errors"
	"sync"
	"sync/atomic"

	"playlark/interp/internal/learn"
	"playlark/interp/internal/score"
	"playlark/runtime/words"
)

// A round is some games of a training. It has its own copy of all that they read, as the trainer moves on while they are played.
type round struct {
	conditions
	network  *learn.Network
	progress float64
	first    int64 // the number of its first game

	episodes []*learn.Episode
	outcomes []outcome
	next     atomic.Int64
	// These count the games that have not begun, and that have not ended.
	waiting, unfinished sync.WaitGroup
}

// conditions are what a trainer has so far found out about how to play its games.
type conditions struct {
	scoring score.Scoring
	// A game is cut off after mostAnswers. It is raised as the games that do end get longer.
	mostAnswers int
	// stalemates is about what percentage of its latest games against itself nobody won.
	stalemates int
	// lucky is whether any game has had a roll or a draw.
	lucky bool
	// elders are its earlier selves, and againstElders the percentage of games that they join.
	elders        []*Learned
	againstElders int
}

type outcome struct {
	answers  int
	sealed   bool
	lucky    bool
	selfPlay bool
	// err is a failure of the rules, and crash one of ours.
	err, crash error
}

// work waits for an idle pupil, and plays with it until every game has begun.
func (r *round) work(idle chan *pupil) {
	p := <-idle
	for game := r.next.Add(1) - 1; game < int64(len(r.outcomes)); game = r.next.Add(1) - 1 {
		r.play(p, game)
	}
	idle <- p
}

func (r *round) play(p *pupil, game int64) {
	r.waiting.Done()
	defer r.unfinished.Done()
	defer func() { // on this goroutine it would escape the caller
		if why := recover(); why != nil {
			r.outcomes[game].crash = errors.New(words.Panic(why, "what you typed"))
		}
	}()
	p.round, p.player.Network = r, r.network
	r.outcomes[game] = p.play(r.episodes[game], r.first+game)
}
