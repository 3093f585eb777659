package document

import (
	"strings"
	"testing"
)

func sample() *Document {
	d := &Document{Kind: "Review", Title: "Pig", Tags: []string{"9 games", "seed 1"}, Findings: []Finding{{Text: "Holding is <good>."}}}
	bars, _ := Estimates("Seat", "Rate", Share, []Estimate{{Label: Cell{Text: "p1"}, Value: 0.5, Text: "50%", Interval: "20 to 80%"}})
	long := NewTable("Option", "Taken")
	long.Brief, long.Fold = 2, 1
	for _, option := range []string{"roll\x1b[2J", "hold", "pass", "quit"} {
		long.Add(option, "7")
	}
	d.Add("wins", "Who wins", "A note.", Card{Title: "A title", Table: bars}, Card{Lines: []string{"For a page."}, Only: OnPage})
	d.Add("empty", "Nothing", "")
	d.Add("options", "Options", "", Card{Table: long, Lines: []string{"A sentence."}}, Card{Lines: []string{"For a terminal."}, Only: InTerminal})
	d.Add("errors", "Errors", "", Card{Error: "broken", Prompt: "Try:", Command: []string{"echo", "it's $x"}})
	return d
}

func TestATerminalGetsTablesSentencesAndFindings(t *testing.T) {
	const want = `Pig: 9 games, seed 1

Seat  Rate
p1     50%

Option       Taken
roll\x1b[2J      7
hold             7
and 2 more
A sentence.

For a terminal.

broken
Try: echo 'it'\''s $x'

Findings
- Holding is <good>.`
	if got := strings.Join(sample().Lines(Terminal{}), "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := strings.Join(sample().Lines(Terminal{All: true}), "\n"); !strings.Contains(got, "quit") || strings.Contains(got, "more") {
		t.Errorf("with All, got\n%s", got)
	}
}

func TestAPageStartsWithFindingsAndErrors(t *testing.T) {
	var out strings.Builder
	if err := sample().WriteHTML(&out); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for _, next := range []string{"<h1>Pig", "Holding is &lt;good&gt;.", "broken", "Who wins", "A note.", "A title", "<rect", "20 to 80%", "For a page.", "roll", "3 more", "quit", "A sentence."} {
		var found bool
		if _, rest, found = strings.Cut(rest, next); !found {
			t.Fatalf("%q is missing, or out of order", next)
		}
	}
	for _, unwanted := range []string{"For a terminal.", "Nothing", "\x1b"} {
		if strings.Contains(out.String(), unwanted) {
			t.Errorf("the page has %q", unwanted)
		}
	}
}

func TestTicksAreRound(t *testing.T) {
	for want, a := range map[string]*Axis{
		"0 20 40 60 80 100":   RoundAxis("", AnyNumber, 0, 93, 6),
		"−0.2 0 0.2 0.4":      RoundAxis("", AnyNumber, -0.13, 0.31, 4),
		"0% 25% 50% 75% 100%": RoundAxis("", Share, 0, 0.97, 4),
		"0.0% 0.5% 1.0% 1.5%": RoundAxis("", Share, 0, 0.012, 4),
		"1 2":                 TightAxis("", WholeNumber, 0.5, 2.5, 6),
		"0 10k 20k 30k":       RoundAxis("", AnyNumber, 0, 29000, 4),
	} {
		var labels []string
		for _, tick := range a.Ticks {
			labels = append(labels, tick.Text)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("the ticks are %s, not %s", got, want)
		}
	}
}
