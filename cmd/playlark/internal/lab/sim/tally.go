package sim

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/interp"
	"playlark/runtime/seat"
	"playlark/runtime/text"
)

// The most rows that are kept of each sort, so that memory stays flat.
const (
	mostFailures  = 100
	mostFigures   = 500
	mostQuestions = 100
	mostPrompts   = 10_000
	mostOptions   = 2000
	mostStandings = 200
	mostPoints    = 4096
	mostMeasures  = 2000
	mostRoles     = 200
	mostSharings  = 5000
)

// A tally is the counts and sums of one variant's games.
type tally struct {
	Games, Draws, AllLost, Unfinished, Errors int64

	Length stats.Distribution
	Seats  sides
	// Chairs follow the bots round the table. They are kept only if bots rotate.
	Chairs   sides
	Failures table[Failure]
	Figures  table[figureTally]

	Sampled   int64
	Scored    int64 // sampled games that gave scores
	Leads     table[leadTally]
	Questions table[questionTally]
	Points    pointTally

	// Shards of format 1 lack these, and must still match their digests.
	Roles table[roleTally] `json:",omitzero"`
	// SharedBySeats and SharedByRoles count the games that several won, by who they were.
	SharedBySeats, SharedByRoles table[int64] `json:",omitzero"`
	// Sequences count some of the games by their answers. Shards of format 2 lack them too.
	Sequences table[int64] `json:",omitzero"`
}

// sides is how the seats, or the chairs, did.
type sides struct {
	// Both[i][j] counts the games that i and j both won, so Both[i][i] is i's wins.
	Both   [][]int64
	Scores []stats.Distribution
}

func newSides(n int) sides {
	s := sides{Both: make([][]int64, n), Scores: make([]stats.Distribution, n)}
	for i := range s.Both {
		s.Both[i] = make([]int64, n)
	}
	return s
}

func (s *sides) put(result interp.Result, side func(seat int) int) {
	for some := uint64(result.Winners); some != 0; some &= some - 1 {
		for others := uint64(result.Winners); others != 0; others &= others - 1 {
			s.Both[side(bits.TrailingZeros64(some))][side(bits.TrailingZeros64(others))]++
		}
	}
	for i, score := range result.Scores {
		s.Scores[side(i)].Put(score)
	}
}

func (s *sides) add(o *sides) {
	for i := range o.Both {
		for j, n := range o.Both[i] {
			s.Both[i][j] += n
		}
		s.Scores[i].Add(&o.Scores[i])
	}
}

func (s *sides) wins(i int) int64 { return s.Both[i][i] }

func (t *tally) add(o *tally) {
	t.Games += o.Games
	t.Draws += o.Draws
	t.AllLost += o.AllLost
	t.Unfinished += o.Unfinished
	t.Errors += o.Errors
	t.Sampled += o.Sampled
	t.Scored += o.Scored
	t.Length.Add(&o.Length)
	t.Seats.add(&o.Seats)
	t.Chairs.add(&o.Chairs)
	t.Failures.add(&o.Failures, mostFailures, (*Failure).add)
	t.Figures.add(&o.Figures, mostFigures, (*figureTally).add)
	t.Leads.add(&o.Leads, mostStandings, (*leadTally).add)
	t.Questions.add(&o.Questions, mostQuestions, (*questionTally).add)
	t.Points.add(&o.Points)
	t.Roles.add(&o.Roles, mostRoles, (*roleTally).add)
	t.SharedBySeats.add(&o.SharedBySeats, mostSharings, addCount)
	t.SharedByRoles.add(&o.SharedByRoles, mostSharings, addCount)
	t.Sequences.add(&o.Sequences, comparedGames, addCount)
}

// A played is how one game went. Its slices hold good until its player's next game.
type played struct {
	game    int64
	seed    uint64
	bots    []string
	answers int
	result  interp.Result
	err     error
	figures []*tracked
}

func (p *played) unfinished() bool { return p.err != nil && errors.Is(p.err, interp.ErrUnfinished) }
func (p *played) failed() bool     { return p.err != nil && !p.unfinished() }

func (t *tally) put(p *played, study *Study) {
	t.Games++
	switch {
	case p.unfinished():
		t.Unfinished++
		t.fail("unfinished", "unfinished", p)
		return
	case p.failed():
		t.Errors++
		t.fail("error", Place(p.err), p)
		return
	case p.result.Draw:
		t.Draws++
	case p.result.Winners == seat.Nobody:
		t.AllLost++
	}
	t.Length.Put(float64(p.answers))
	t.Seats.put(p.result, func(seat int) int { return seat })
	t.putRoles(p.result)
	t.putShared(p.result)
	if study.Rotate {
		t.Chairs.put(p.result, func(seat int) int { return study.chair(p.game, seat, len(p.bots)) })
	}
}

func (t *tally) fail(kind, place string, p *played) {
	if row := t.Failures.row(valid(place), mostFailures); row != nil {
		row.add(&Failure{kind, 1, p.game + 1, p.seed, slices.Clone(p.bots), valid(p.err.Error())})
	}
}

func (f *Failure) add(o *Failure) {
	count := f.Count + o.Count
	if f.Count == 0 || o.Game < f.Game {
		*f = *o
	}
	f.Count = count
}

var numbers = text.Pattern(`\b\d+(\.\d+)?\b`)

// Place is the same for the failures that one mistake causes: its line, or else
// its words without their numbers. Where a limit stops a rule is mere chance.
func Place(err error) string {
	words := err.Error()
	if at, ok := errors.AsType[*interp.Error](err); ok {
		if words = at.Msg; at.Line > 0 && !errors.Is(err, interp.ErrLimit) {
			return fmt.Sprintf("%s:%d", at.File, at.Line)
		}
	}
	words, _, _ = strings.Cut(words, "\n")
	return numbers().ReplaceAllString(words, "#")
}

// valid makes text come back from a shard's JSON as it went in.
func valid(text string) string {
	if utf8.ValidString(text) { // much the quicker test
		return text
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
