package sim

import (
	"encoding/csv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"playlark/runtime/seat"
)

// A sheet writes a row for each game, in the order of the games.
type sheet struct {
	seats    []string // of all the variants
	variants bool

	mu      sync.Mutex
	out     *csv.Writer
	next    int64
	waiting map[int64][][]string
}

func newSheet(w io.Writer, study *Study) *sheet {
	s := &sheet{out: csv.NewWriter(w), variants: study.Compare || len(study.Swept) > 0, waiting: map[int64][][]string{}}
	for _, v := range study.Variants {
		for _, name := range v.Seats {
			if !slices.Contains(s.seats, name) {
				s.seats = append(s.seats, name)
			}
		}
	}
	header := []string{"game", "seed", "result", "winners", "answers"}
	if s.variants {
		header = slices.Insert(header, 2, "variant")
	}
	for _, name := range s.seats {
		header = append(header, asText(name+"_bot"), asText(name+"_won"), asText(name+"_score"))
	}
	_ = s.out.Write(append(header, "tracked", "error")) // a later write or close reports a failure
	return s
}

// asText stops a spreadsheet from reading a cell as a formula.
func asText(cell string) string {
	if rest := strings.TrimLeftFunc(cell, unicode.IsSpace); rest != "" && strings.ContainsRune("=+-@", rune(rest[0])) || strings.IndexAny(cell, "\t\r") == 0 {
		return "'" + cell
	}
	return cell
}

func plainNumber(x float64) string { return strconv.FormatFloat(tame(x), 'f', -1, 64) }

func (p *played) ending() string {
	switch {
	case p.unfinished():
		return "unfinished"
	case p.failed():
		return "error"
	case p.result.Draw:
		return "draw"
	case p.result.Winners == seat.Nobody:
		return "all_lost"
	}
	return "win"
}

func (s *sheet) row(v *Variant, p *played) []string {
	var winners, totals []string
	for i, name := range v.Seats {
		if p.result.Winners.Has(i) {
			winners = append(winners, name)
		}
	}
	row := []string{strconv.FormatInt(p.game+1, 10), strconv.FormatUint(p.seed, 10)}
	if s.variants {
		row = append(row, asText(v.Label))
	}
	row = append(row, p.ending(), asText(strings.Join(winners, " ")), strconv.Itoa(p.answers))
	for _, name := range s.seats {
		var bot, won, score string
		if i := slices.Index(v.Seats, name); i >= 0 {
			bot, won = asText(p.bots[i]), plainNumber(oneIf(p.result.Winners.Has(i)))
			if p.result.Scores != nil {
				score = plainNumber(p.result.Scores[i])
			}
		}
		row = append(row, bot, won, score)
	}
	for _, figure := range p.figures {
		totals = append(totals, figure.name+"="+plainNumber(rounded(figure.total)))
	}
	message := ""
	if p.failed() {
		message, _, _ = strings.Cut(valid(p.err.Error()), "\n")
	}
	return append(row, asText(strings.Join(totals, " | ")), asText(message))
}

func (s *sheet) put(nth int64, players []*player) error {
	rows := make([][]string, len(players))
	for i, p := range players {
		rows[i] = s.row(p.variant, &p.last)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.waiting[nth] = rows; s.waiting[s.next] != nil; s.next++ {
		if err := s.write(s.next); err != nil {
			return err
		}
	}
	return nil
}

func (s *sheet) write(nth int64) error {
	defer delete(s.waiting, nth)
	for _, row := range s.waiting[nth] {
		if err := s.out.Write(row); err != nil {
			return err
		}
	}
	return nil
}

// close also writes the rows that were waiting for an interrupted game.
func (s *sheet) close() error {
	for _, nth := range slices.Sorted(maps.Keys(s.waiting)) {
		if err := s.write(nth); err != nil {
			return err
		}
	}
	s.out.Flush()
	return s.out.Error()
}
