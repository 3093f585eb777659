package sim

import (
	"slices"

	"playlark/interp"
)

// A leadTally is the games in which one place in g ended up equal to the scores.
type leadTally struct {
	Changes  distribution
	Led, Won [Stages]int64
}

func (l *leadTally) add(o *leadTally) {
	l.Changes.add(&o.Changes)
	for i := range Stages {
		l.Led[i] += o.Led[i]
		l.Won[i] += o.Won[i]
	}
}

const tied = -1

// A standing is who alone has the most and the least, from some answer on.
type standing struct{ answers, highest, lowest int }

// A race follows each place in g that might be the running scores. Only the
// end of the game shows which is, and whether high or low is good.
type race map[string][]standing

func (r race) watch(runner *interp.Runner) {
	runner.Standings(func(path string, bySeat []float64) {
		now := standing{runner.Answers(), sole(bySeat, slices.Max(bySeat)), sole(bySeat, slices.Min(bySeat))}
		if past := r[path]; len(past) == 0 || past[len(past)-1].highest != now.highest || past[len(past)-1].lowest != now.lowest {
			r[path] = append(past, now)
		}
	})
}

func sole(bySeat []float64, best float64) int {
	i := slices.Index(bySeat, best)
	if i < 0 || slices.Contains(bySeat[i+1:], best) {
		return tied
	}
	return i
}

func (t *tally) putLeads(r race, runner *interp.Runner, result interp.Result) {
	t.Scored++
	r.watch(runner)
	wins := func(score float64) bool { return result.Winners.Has(max(slices.Index(result.Scores, score), 0)) }
	lowWins := wins(slices.Min(result.Scores)) && !wins(slices.Max(result.Scores))
	runner.Standings(func(path string, bySeat []float64) {
		if !slices.Equal(bySeat, result.Scores) {
			return
		}
		if row := t.Leads.row(path, mostStandings); row != nil {
			row.put(r[path], lowWins, runner.Answers(), result)
		}
	})
}

func (l *leadTally) put(standings []standing, lowWins bool, answers int, result interp.Result) {
	var leaders [Stages]int
	for stage := range leaders {
		leaders[stage] = tied
	}
	changes, last := 0, tied
	for _, s := range standings {
		leader := s.highest
		if lowWins {
			leader = s.lowest
		}
		if leader != tied {
			if last != tied && leader != last {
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
	l.Changes.put(float64(changes))
	for stage, leader := range leaders {
		if leader != tied {
			l.Led[stage]++
			if result.Winners.Has(leader) {
				l.Won[stage]++
			}
		}
	}
}

// lead takes the first place that equalled the scores in every game.
func (t *tally) lead() *Lead {
	for _, path := range t.Leads.keys() {
		if row := t.Leads.Rows[path]; row.Changes.Sum.N == t.Scored {
			lead := &Lead{Path: path, Changes: row.Changes.spread()}
			for stage := range Stages {
				lead.LeaderWins = append(lead.LeaderWins, rateOf(row.Won[stage], row.Led[stage]))
			}
			return lead
		}
	}
	return nil
}
