package sim

import (
	"math"
	"math/bits"
	"slices"

	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/interp"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

// A leadTally is the games in which one place in g ended up equal to the scores.
type leadTally struct {
	Changes  stats.Distribution
	Led, Won [Stages]int64
}

func (l *leadTally) add(o *leadTally) {
	l.Changes.Add(&o.Changes)
	for i := range Stages {
		l.Led[i] += o.Led[i]
		l.Won[i] += o.Won[i]
	}
}

// A standing is who has the most and the least, from some answer on.
type standing struct {
	answers         int
	highest, lowest seat.Set
}

// A course is how one number for each seat went in a game.
type course struct {
	standings []standing
	latest    []float64
	// histories digest each seat's numbers. Partners who share a score have the same.
	histories []uint64
}

// A race follows each place in g that might be the running scores. Only the
// end of the game shows which is, and whether high or low is good.
type race struct {
	courses map[string]*course
	// Most games have one such place, which this finds without hashing.
	lastPath string
	last     *course
}

// reset starts a new game, and keeps the room of the last.
func (r *race) reset() {
	if len(r.courses) > mostStandings {
		*r = race{}
	}
	for _, c := range r.courses {
		c.standings, c.latest = c.standings[:0], c.latest[:0]
		clear(c.histories)
	}
}

func (r *race) course(path string, seats int) *course {
	if path == r.lastPath {
		return r.last
	}
	if r.courses == nil {
		r.courses = map[string]*course{}
	}
	if r.courses[path] == nil {
		r.courses[path] = &course{histories: make([]uint64, seats)}
	}
	r.lastPath, r.last = path, r.courses[path]
	return r.last
}

func (r *race) watch(runner *interp.Runner) {
	runner.Standings(func(path string, bySeat []float64) {
		c := r.course(path, len(bySeat))
		if slices.Equal(c.latest, bySeat) {
			return
		}
		c.latest = append(c.latest[:0], bySeat...)
		for i, number := range bySeat {
			c.histories[i] = chance.Derive(c.histories[i], math.Float64bits(number))
		}
		now := standing{runner.Answers(), having(bySeat, slices.Max(bySeat)), having(bySeat, slices.Min(bySeat))}
		if n := len(c.standings); n == 0 || c.standings[n-1].highest != now.highest || c.standings[n-1].lowest != now.lowest {
			c.standings = append(c.standings, now)
		}
	})
}

func having[T comparable](bySeat []T, wanted T) (seats seat.Set) {
	for i, have := range bySeat {
		if have == wanted {
			seats |= seat.Only(i)
		}
	}
	return seats
}

// sole returns some seats if they are one side and not the only one, and else nobody.
func (c *course) sole(seats seat.Set) seat.Set {
	first := bits.TrailingZeros64(uint64(seats))
	if seats == seat.Nobody || bits.OnesCount64(uint64(seats)) == len(c.histories) || having(c.histories, c.histories[first]) != seats {
		return seat.Nobody
	}
	return seats
}

func (t *tally) putLeads(r *race, runner *interp.Runner, result interp.Result) {
	t.Scored++
	r.watch(runner)
	wins := func(score float64) bool { return result.Winners&having(result.Scores, score) != 0 }
	lowWins := wins(slices.Min(result.Scores)) && !wins(slices.Max(result.Scores))
	runner.Standings(func(path string, bySeat []float64) {
		if !slices.Equal(bySeat, result.Scores) {
			return
		}
		if row := t.Leads.row(path, mostStandings); row != nil {
			row.put(r.courses[path], lowWins, runner.Answers(), result.Winners)
		}
	})
}

func (l *leadTally) put(c *course, lowWins bool, answers int, winners seat.Set) {
	var leaders [Stages]seat.Set
	changes, last := 0, seat.Nobody
	for _, s := range c.standings {
		leader := c.sole(s.highest)
		if lowWins {
			leader = c.sole(s.lowest)
		}
		if leader != seat.Nobody {
			if last != seat.Nobody && leader != last {
				changes++
			}
			last = leader
		}
		for stage := range leaders {
			if s.answers*Stages <= (stage+1)*answers {
				leaders[stage] = leader
			}
		}
	}
	l.Changes.Put(float64(changes))
	for stage, leader := range leaders {
		if leader != seat.Nobody {
			l.Led[stage]++
		}
		if leader&winners != 0 {
			l.Won[stage]++
		}
	}
}

// lead takes the first place that equalled the scores in every game.
func (t *tally) lead() *Lead {
	for _, path := range t.Leads.keys() {
		if row := t.Leads.Rows[path]; row.Changes.Sum.N == t.Scored {
			lead := &Lead{Path: path, Changes: row.Changes.Spread()}
			for stage := range Stages {
				lead.LeaderWins = append(lead.LeaderWins, stats.RateOf(row.Won[stage], row.Led[stage]))
			}
			return lead
		}
	}
	return nil
}
