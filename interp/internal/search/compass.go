package search

import (
	"sync"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/runtime/chance"
)

// A compass says what a game's scores have to do with winning it.
type compass struct {
	// lowest is whether the lowest final score wins, and lowestRunning the same of the running scores.
	lowest, lowestRunning bool
	// unreliable is whether a loser has been seen to do better than a winner.
	unreliable bool
}

// Lessons keeps what searches have learnt about one edition of the rules. None
// of it depends on a match. The zero value is ready for any number of goroutines.
type Lessons struct {
	mutex     sync.Mutex
	compasses map[int]compass // by the number of seats
}

func (l *Lessons) compass(m *machine.Machine) (c compass, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	c, known := l.compasses[len(m.Seats)]
	if known {
		return c, nil
	}
	if c, err = survey(m); err != nil {
		return c, err
	}
	if l.compasses == nil {
		l.compasses = map[int]compass{}
	}
	l.compasses[len(m.Seats)] = c
	return c, nil
}

// survey plays a few random games from the start, always with the same luck, to see how they end.
func survey(m *machine.Machine) (compass, error) {
	const games, steps = 24, usualSteps / 3
	luck, limit := chance.NewRand(0), m.Thread.Steps+steps
	p := &player{imaginer: &imaginer{Machine: m, luck: &luck}, begun: true, cutAt: limit}
	var final, running poll
	for i := 0; i < games && m.Thread.Steps < limit; i++ {
		m.Host, m.G, p.result = p, m.NewState(), nil
		m.Guard.Rest()
		if err := m.Play(m.Rules.Start, nil); m.Guard.Cause() != nil {
			return compass{}, err
		}
		if p.result != nil {
			final.add(p.result, p.result.Scores)
			running.add(p.result, runningScores(m.G, m.Seats))
		}
	}
	if final.games == 0 {
		final = running
	} else if running.games == 0 {
		running = final
	}
	return compass{final.lowest(), running.lowest(), final.upsets(final.lowest()) > 0}, nil
}

// A poll counts the games in which a winner's score was above a loser's, and those in which it was below.
type poll struct {
	games, above, below int
	// A lone seat's scores can be compared only from game to game.
	won, lost []float64
}

func (p *poll) add(result *builtin.Result, scores []float64) {
	if scores == nil || result.Draw {
		return
	}
	p.games++
	winners, losers := sides(result, scores)
	if winners.most > losers.least {
		p.above++
	}
	if winners.least < losers.most {
		p.below++
	}
	if len(scores) == 1 && result.Winners.Has(0) {
		p.won = append(p.won, scores[0])
	} else if len(scores) == 1 {
		p.lost = append(p.lost, scores[0])
	}
}

func (p *poll) lowest() bool {
	const enough = 3
	if len(p.won) >= enough && len(p.lost) >= enough {
		return spanOf(p.won).most < spanOf(p.lost).least
	}
	return p.below > 1+2*p.above // one odd game proves nothing
}

func (p *poll) upsets(lowest bool) int {
	if lowest {
		return p.above
	}
	return p.below
}

// sides returns the spans of the winners' scores and of the losers'.
func sides(result *builtin.Result, scores []float64) (winners, losers span) {
	winners, losers = noSpan, noSpan
	for seat, score := range scores {
		if result.Winners.Has(seat) {
			winners.widen(score)
		} else {
			losers.widen(score)
		}
	}
	return winners, losers
}

func spanOf(figures []float64) span {
	s := noSpan
	for _, x := range figures {
		s.widen(x)
	}
	return s
}

// check notes a result in which a loser did better than a winner.
func (c *compass) check(result *builtin.Result) {
	winners, losers := sides(result, result.Scores)
	c.unreliable = c.unreliable || c.lowest && winners.most > losers.least || !c.lowest && winners.least < losers.most
}

// asFinal turns running scores the way that final scores go.
func (c *compass) asFinal(running []float64) []float64 {
	if c.lowest != c.lowestRunning {
		for i := range running {
			running[i] = -running[i]
		}
	}
	return running
}
