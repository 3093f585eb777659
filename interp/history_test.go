package interp_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"playlark/interp"
)

// skirmish has large checkpoints, changes g in mid-phase, and can stay in one phase for long.
const skirmish = `
CARDS = table("cards.csv")
BONUS = 1
def score(card):
    return card.power + BONUS
def setup(g):
    g.deck, g.hand, g.total, g.rule = list(CARDS), [], 0, score
    g.tiles = [record(name = "é%d" % i, marks = []) for i in range(20)]
    return round
def round(g):
    while True:
        act = ask("p1", "Act?", ["draw", "roll", "rest"])
        if act == "draw":
            g.hand = g.hand[-2:] + [pick(g.deck)]
            g.total += g.rule(g.hand[-1])
        elif act == "roll":
            g.tiles[roll("d20") - 1].marks.append([BONUS])
        else:
            return round`

// A playtest is a match, its files and its journal, and all that the match has shown.
type playtest struct {
	*testing.T
	*rand.Rand
	m       *interp.Match
	rules   string
	rows    []string
	renamed int
	journal interp.Journal
	file    bytes.Buffer
	shown   map[string]int // the step of each position
}

func (p *playtest) game() *interp.Game {
	return load(p, p.rules, "cards.csv", "ID,Title,Power\n"+strings.Join(p.rows, "\n"))
}

func (p *playtest) edit() {
	p.renamed++
	row := p.IntN(len(p.rows))
	cells := strings.Split(p.rows[row], ",")
	switch p.IntN(7) {
	case 0:
		p.Shuffle(len(p.rows), func(i, j int) { p.rows[i], p.rows[j] = p.rows[j], p.rows[i] })
	case 1:
		p.rows = slices.Insert(p.rows, row, fmt.Sprintf("%d,New%d,%d", 100+p.renamed, p.renamed, p.IntN(9)))
	case 2:
		p.rows[row] = fmt.Sprintf("%s,%s,%d", cells[0], cells[1], p.IntN(9))
	case 3:
		p.rows[row] = fmt.Sprintf("%s,Name%d,%s", cells[0], p.renamed, cells[2])
	case 4:
		if len(p.rows) > 2 {
			p.rows = slices.Delete(p.rows, row, row+1)
		}
	case 5:
		p.rules = strings.Replace(p.rules, "BONUS = ", "BONUS = 1 + ", 1)
	case 6:
		name := []string{"round", "score", "CARDS", `"roll`}[p.IntN(4)]
		p.rules = strings.ReplaceAll(p.rules, name, name+"x")
		if name == `"roll` {
			label := p.m.Questions()[0].Options[1]
			p.m.Rename(label, strings.Split(p.rules[strings.Index(p.rules, name):], `"`)[1])
		}
	}
}

// act may be refused, as when the rules no longer take an old answer. Nothing may change then.
func (p *playtest) act(longPhases bool) (err error) {
	taken, ahead := p.m.Steps()
	switch n := p.IntN(26); {
	case n == 0 || n == 1:
		p.edit()
		_, err = p.m.Reload(p.game())
	case n == 2 && !longPhases:
		must(p, p.m.Seek(p.IntN(taken+ahead+1)))
	case n == 3 && taken > 0:
		must(p, p.m.Undo(1))
	case n == 4 && ahead > 0:
		err = p.m.Redo(1)
	case n == 5 && !longPhases:
		_, err = p.m.Replay(p.game())
	case n == 6 && len(p.m.Marks()) > 0:
		names := slices.Sorted(maps.Keys(p.m.Marks()))
		must(p, p.m.Goto(names[p.IntN(len(names))]))
	case n == 7:
		p.kill()
	case n == 8:
		if err = p.m.Do("g.total += 1; fail('stop')"); err == nil {
			p.Fatal("a failing statement was taken")
		}
	case n == 9:
		err = p.resumeAfterEdit()
	case n == 10:
		p.resume(reopened(p, p.m), position(p.m))
	case longPhases:
		err = p.m.Answer("", fmt.Sprint(1+p.IntN(2)))
	default:
		err = p.m.Answer("", fmt.Sprint(1+p.IntN(3)))
	}
	return err
}

// kill stops the program in the middle of writing an answer that nobody has seen, and opens the journal again.
func (p *playtest) kill() *interp.Save {
	before, acknowledged := position(p.m), p.file.Len()
	if p.m.Answer("", "1") == nil {
		must(p, p.journal.Write(&p.file, p.m))
		p.file.Truncate(acknowledged + p.IntN(p.file.Len()-acknowledged-len("}\n")))
	}
	save, err := interp.ReadSave(p.file.Bytes())
	must(p, err)
	p.resume(save, before)
	return save
}

func (p *playtest) resume(save *interp.Save, want string) {
	var err error
	p.m, err = save.Open(interp.Options{})
	must(p, err)
	if position(p.m) != want {
		p.Fatalf("it was at %s, and opens at %s", want, position(p.m))
	}
	p.journal, p.file = interp.Journal{}, bytes.Buffer{}
}

// resumeAfterEdit goes on under the match's own rules if the edited ones do not fit, as --resume does.
func (p *playtest) resumeAfterEdit() error {
	seen := func(m *interp.Match) string { return fmt.Sprint(m.Facts(), m.Questions()) }
	before := seen(p.m)
	p.edit()
	must(p, p.journal.Write(&p.file, p.m))
	m, err := p.kill().OpenWith(p.game())
	if err != nil {
		return err
	}
	if seen(m) != before && len(m.Changes().Changes) == 0 {
		p.Fatalf("with no word, it went from %s to %s", before, seen(m))
	}
	p.m = m
	return nil
}

// walk strikes off each position on the present line.
func (p *playtest) walk() {
	taken, ahead := p.m.Steps()
	for step := taken + ahead; step >= 0; step-- {
		must(p, p.m.Seek(step))
		delete(p.shown, position(p.m))
	}
}

func TestEveryPositionOnceShownCanBeReachedAgain(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := &playtest{T: t, Rand: rand.New(rand.NewPCG(seed, 1)), rules: skirmish, rows: strings.Fields(monsters)[1:], shown: map[string]int{}}
			p.m = start(t, p.game(), "draw")
			for range 90 {
				must(t, p.journal.Write(&p.file, p.m))
				before := position(p.m)
				p.shown[before], _ = p.m.Steps()
				if err := p.act(seed%4 == 0); err != nil && position(p.m) != before {
					t.Fatalf("the position changed, though: %v", err)
				}
			}
			must(t, p.journal.Write(&p.file, p.m))
			p.kill()
			p.m.Mark("last")
			p.walk()
			for _, name := range slices.Sorted(maps.Keys(p.m.Marks())) {
				must(t, p.m.Goto(name))
				taken, _ := p.m.Steps()
				for ; taken >= 0 && len(p.shown) > 0; taken-- {
					must(t, p.m.Seek(taken))
					delete(p.shown, position(p.m))
				}
			}
			for lost, step := range p.shown {
				t.Fatalf("%d positions are lost, such as one at step %d: %.300s", len(p.shown), step, lost)
			}
		})
	}
}
