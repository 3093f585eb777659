package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
)

// A judge looks for findings in one report.
type judge struct {
	*Report
	variant *Variant
	tally   *tally
	// risk is the chance of a false finding that each kind may take.
	risk  float64
	found []Finding
}

func findings(report *Report, v *Variant, t *tally, variants int) []Finding {
	tests := []func(*judge){(*judge).seats, (*judge).roles, (*judge).bots, (*judge).draws, (*judge).runaway, (*judge).options, (*judge).unused}
	j := &judge{report, v, t, stats.FalseAlarm / float64(len(tests)*variants), append(failureFindings(report, ""), t.repeatFindings("")...)}
	for _, test := range tests {
		test(j)
	}
	return j.found
}

func (j *judge) say(kind, format string, args ...any) {
	j.found = append(j.found, Finding{kind, fmt.Sprintf(format, args...)})
}

func failureFindings(r *Report, where string) []Finding {
	found := []Finding{}
	if r.Errors > 0 {
		found = append(found, Finding{"errors", fmt.Sprintf("The rules failed in %s of %s%s. playlark fuzz turns each fault into a short scenario.",
			numeral.Count(r.Errors), numeral.Counted(r.Games, "game"), where)})
	}
	if r.Unfinished > 0 {
		found = append(found, Finding{"unfinished", fmt.Sprintf("%s of %s did not end%s. Either the rules let play go on for ever, or --max-answers is too low.",
			numeral.Count(r.Unfinished), numeral.Counted(r.Games, "game"), where)})
	}
	return found
}

// beats is a sign test on the games that one of two sides won without the other.
func (s *sides) beats(a, b int, risk float64) bool {
	pairs := len(s.Both) * (len(s.Both) - 1) / 2
	return s.wins(a) > s.wins(b) && stats.ChanceOfSplit(s.wins(a)-s.Both[a][b], s.wins(b)-s.Both[a][b]) < risk/float64(pairs)
}

func (j *judge) seats() {
	s, v := &j.tally.Seats, j.variant
	teams := s.teams()
	slices.SortStableFunc(teams, func(a, b []int) int { return cmp.Compare(s.wins(b[0]), s.wins(a[0])) })
	best, worst := teams[0], teams[len(teams)-1]
	if !s.beats(best[0], worst[0], j.risk) {
		return
	}
	name := func(team []int) string { return strings.Join(pick(v.Seats, team), " with ") }
	rate := func(team []int) string { return numeral.Percent(j.Seats[team[0]].Wins.Rate) }
	switch {
	case !j.Rotate && len(slices.Compact(slices.Clone(v.Bots))) > 1:
		j.say("seat", "%s (%s) wins %s of games, and %s (%s) %s. That may be the seat or the bot: --rotate tells them apart.",
			name(best), v.Bots[best[0]], rate(best), name(worst), v.Bots[worst[0]], rate(worst))
	case s.beats(best[0], teams[1][0], j.risk):
		j.say("seat", "%s is favoured: it wins %s of games, against %s for %s.", name(best), rate(best), rate(worst), name(worst))
	default:
		j.say("seat", "The seats are not even: %s wins %s of games, against %s for %s.", name(best), rate(best), rate(worst), name(worst))
	}
}

// roles names the best and the worst, if their intervals are apart even with each game counted once.
func (j *judge) roles() {
	z := stats.ZFor(j.risk / float64(max(len(j.Roles), 1)))
	var best, worst Side
	floor, ceiling := 0.0, 1.0
	for _, role := range j.Roles {
		low, high := stats.Wilson(role.Wins.Rate, float64(j.tally.Roles.Rows[role.Name].Games), z)
		if low > floor {
			best, floor = role, low
		}
		if high < ceiling {
			worst, ceiling = role, high
		}
	}
	if floor > ceiling {
		j.say("role", "The roles are not even: %q wins %s of its games, against %s for %q.", best.Name, numeral.Percent(best.Wins.Rate), numeral.Percent(worst.Wins.Rate), worst.Name)
	}
}

func (j *judge) bots() {
	for _, a := range j.Bots {
		for _, b := range j.Bots {
			if j.tally.Chairs.beats(slices.Index(j.variant.Bots, a.Name), slices.Index(j.variant.Bots, b.Name), j.risk) && a.Wins.Rate > b.Wins.Rate {
				j.say("bot", "%s plays better than %s: over all seats it wins %s of its games, against %s.", a.Name, b.Name, numeral.Percent(a.Wins.Rate), numeral.Percent(b.Wins.Rate))
			}
		}
	}
}

func (j *judge) draws() {
	switch either := stats.RateOf(j.Draws+j.Ties, j.Games); {
	case len(j.Seats) == 1 || either.ChanceAbove(0.5) >= j.risk:
	case j.Ties == 0:
		j.say("draws", "Most games are drawn: %s.", numeral.Percent(either.Rate))
	case j.Draws == 0:
		j.say("ties", "Most games are tied: rivals share the win in %s.", numeral.Percent(either.Rate))
	case j.Draws > j.Ties:
		j.say("draws", "Most games are drawn or tied: %s.", numeral.Percent(either.Rate))
	default:
		j.say("ties", "Most games are tied or drawn: %s.", numeral.Percent(either.Rate))
	}
}

// runawayShare is how often a halfway leader must win for the second half to seem idle.
const runawayShare = 0.9

func (j *judge) runaway() {
	if j.Lead != nil && j.Lead.Halfway().ChanceAbove(runawayShare) < j.risk {
		j.say("runaway", "Comebacks are rare: whoever leads at halfway wins %s of the time.", numeral.Percent(j.Lead.Halfway().Rate))
	}
}

// Halfway is how often a sole leader at halfway went on to win.
func (l *Lead) Halfway() stats.Rate { return l.LeaderWins[Stages/2-1] }

// unused names the options that bots with a will of their own shun.
func (j *judge) unused() {
	for _, q := range j.Questions {
		var offered int64
		for _, option := range q.Options {
			offered += option.Offered
		}
		var shunned []string
		for _, option := range q.Options {
			// A random bot would have taken it about this often.
			expected := float64(option.Offered) * float64(q.Asked) / float64(max(offered, 1))
			byChance := j.tally.option(q, option.Label).Weight > 0
			if q.Kind == "one" && option.Taken == 0 && !byChance && expected >= fewestTrials {
				shunned = append(shunned, fmt.Sprintf("%q", option.Label))
			}
		}
		if len(shunned) > 0 {
			j.say("unused", "To %q, the bots never answered %s, though they often could.", q.Name, some(shunned, 5))
		}
	}
}

func some(words []string, most int) string {
	if len(words) > most {
		return fmt.Sprintf("%s or %d more", strings.Join(words[:most], ", "), len(words)-most)
	}
	return strings.Join(words, ", ")
}
