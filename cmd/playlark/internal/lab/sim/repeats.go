package sim

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/stats"
	"playlark/interp"
	"playlark/interp/bot"
)

// comparedGames is how many of a study's first games are compared with each other.
const comparedGames = 200

// A sequence stands for all the answers of a game, if the game is one of those that are compared.
type sequence struct {
	compared bool
	checksum uint32
}

// newSequence leaves out a table with a random bot, which does not repeat itself.
func newSequence(game int64, table bot.Table) sequence {
	return sequence{compared: game < comparedGames && !slices.Contains(table, bot.Bot(bot.Random{}))}
}

func (s *sequence) watch(d *interp.Decision) error {
	if !s.compared {
		return nil
	}
	given, err := d.Given()
	s.checksum = crc32.Update(s.checksum, crc32.IEEETable, []byte(given+"\n"))
	return err
}

func (t *tally) putSequence(s sequence, p *played) {
	if s.compared && p.err == nil {
		*t.Sequences.row(strconv.FormatUint(uint64(s.checksum), 36), comparedGames)++
	}
}

// repeatFindings warns of a study that is one game many times over, as its intervals are narrow and yet say little.
func (t *tally) repeatFindings(where string) []Finding {
	const often, fewestAnswers = 0.2, 3 // of the games; by a seat, as a shorter game has few ways to go
	var commonest, games int64
	for _, count := range t.Sequences.Rows {
		commonest, games = max(commonest, *count), games+*count
	}
	same := stats.RateOf(commonest, games)
	if commonest < 2 || same.ChanceAbove(often) >= stats.FalseAlarm || t.Length.Sum.Mean() < float64(fewestAnswers*len(t.Seats.Both)) {
		return nil
	}
	return []Finding{{"repeats", fmt.Sprintf("The bots repeat themselves: they give the very same answers in %s of games%s. So the figures say little about other ways to play.",
		numeral.Percent(same.Rate), where)}}
}
