package report

import (
	"fmt"

	"playlark/cmd/playlark/internal/draw/numeral"
	"playlark/cmd/playlark/internal/lab/sim"
)

const (
	shownOptions  = 6
	listedOptions = 60
)

func (s *study) options(r *sim.Report) {
	var cards []card
	for _, q := range r.Questions {
		if len(q.Options) > 0 {
			cards = append(cards, questionCard(q))
		}
	}
	note := "Share is how often an option was taken when it was on offer. Taker wins is how often a seat that took it won that game, " +
		"which need not be because of it." + sampleNote(r)
	if r.MoreQuestions {
		note += " There were too many prompts to keep: ask(..., name = ) groups them."
	}
	s.add("options", "Options", note, cards...)
}

func questionCard(q sim.Question) card {
	c := card{Title: q.Name, Note: "Asked " + numeral.Counted(q.Asked, "time") + "."}
	if len(q.Options) > listedOptions {
		c.Note += fmt.Sprintf(" These are the %d most taken of %s options.", listedOptions, numeral.Count(len(q.Options)))
	}
	if q.More {
		c.Note += " There were more options than could be kept."
	}
	x := roundAxis("", share, 0, 1, 1)
	t := &table{Class: "gauged dense", Head: headings("Option", "", "Share", "Taken", "Taker wins")}
	for _, o := range q.Options[:min(len(q.Options), listedOptions)] {
		offered := o.Offered
		if offered == 0 { // such as a number, which is not listed
			offered = q.Asked
		}
		taken, wins := float64(o.Taken)/float64(offered), cell{Text: "–"}
		if o.TakerWins.Of > 0 {
			wins = cell{Text: percent(o.TakerWins.Rate), Tip: rateTip("Taker wins", o.TakerWins)}
		}
		g := &gauge{Axis: x, To: taken, Ruled: true, Colour: accent, Tip: fmt.Sprintf("%s: taken %s of %s", o.Label, numeral.Count(o.Taken), numeral.Counted(offered, "time"))}
		t.add(cell{Text: o.Label}, cell{Gauge: g}, cell{Text: percent(taken), Strong: true}, cell{Text: numeral.Count(o.Taken)}, wins)
	}
	return c.folded(t, shownOptions)
}
