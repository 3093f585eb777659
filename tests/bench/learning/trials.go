package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// A trial is a game, how long to train on it, and how to tell whether that was enough.
type trial struct {
	game     string
	settings []string
	seconds  float64
	target   string
	judge    judge
	// pacedGames, unless it is 0, is the size of the studies that show the bot's speed.
	pacedGames int
}

type judge func(program, trial) (result string, met bool, err error)

var trials = []trial{
	{"pig", nil, 20, "54%", besidePerfectPig, 0},
	{"kuhn", nil, 20, "under 0.05", bestResponse, 0},
	{"connect4", nil, 60, "level", wins(":100", "mcts:400", 600, asOftenAsTheRival), 0},
	{"dragon", nil, 60, "85%", wins("", "hunter", 600, func(own, _ side) bool { return own.Wins.Rate >= 0.85 }), 1000},
	{"brickarena", nil, 600, "60%", wins("", "gladiator", 800, func(own, _ side) bool { return own.Wins.Rate >= 0.6 }), 1000},
	{"hypatia", nil, 600, "as many wins as losses", wins("", "besieger", 200, asOftenAsTheRival), 200},
	{"zombie-pirates", []string{"--set", "difficulty=Standard"}, 600, "`trader`'s score", outscores("trader", 200), 300},
	{"pax-victoria", nil, 600, "a `general`'s rate", wins("", "general", 300, asOftenAsTheRival), 200},

	{"games/deck.star", nil, 10, "above `simple`", wins("", "simple", 2000, asOftenAsTheRival), 0},
	{"games/draft.star", nil, 10, "above `simple`", wins("", "simple", 2000, asOftenAsTheRival), 0},
	{"games/tricks.star", nil, 10, "above `simple`", wins("", "simple", 2000, asOftenAsTheRival), 0},
	{"games/bids.star", nil, 10, "above `simple`", wins("", "simple", 2000, asOftenAsTheRival), 0},
}

func (t trial) file() string { return strings.TrimSuffix(filepath.Base(t.game), ".star") + ".bot" }

type study struct {
	Games       float64
	MeanAnswers float64 `json:"mean_answers"`
	Seats, Bots []side
}

type side struct {
	Name  string
	Wins  struct{ Rate, Low, High float64 }
	Score struct{ Mean, High float64 }
}

func asOftenAsTheRival(own, rival side) bool { return own.Wins.Rate >= rival.Wins.Rate }

// wins moves the bot round a table of rivals.
func wins(search, rival string, games int, enough func(own, rival side) bool) judge {
	return func(p program, t trial) (string, bool, error) {
		var table, s study
		if _, err := p.run(&table, "sim", t.game, "-n", "1"); err != nil {
			return "", false, err
		}
		first := table.Seats[0].Name
		if _, err := p.run(&s, "sim", t.game, "--bot", "all="+rival, "--bot", first+"="+t.file()+search, "--rotate", "-n", strconv.Itoa(games)); err != nil {
			return "", false, err
		}
		own, other := s.Bots[0], s.Bots[1]
		if own.Name == rival {
			own, other = other, own
		}
		return fmt.Sprintf("`learned%s` wins %.1f%% (%.1f to %.1f) of %d games; `%s` %.1f%%",
			search, 100*own.Wins.Rate, 100*own.Wins.Low, 100*own.Wins.High, games, rival, 100*other.Wins.Rate), enough(own, other), nil
	}
}

func besidePerfectPig(p program, t trial) (string, bool, error) {
	result, met, err := wins("", "hold20", 60_000, func(own, _ side) bool { return own.Wins.Rate >= 0.54 })(p, t)
	_, perfect := perfectPig()
	return fmt.Sprintf("%s; perfect play wins %.2f%%", result, 100*perfect), met, err
}

func outscores(rival string, games int) judge {
	return func(p program, t trial) (string, bool, error) {
		var sides []side
		for _, kind := range []string{t.file(), rival} {
			var s study
			if _, err := p.run(&s, append([]string{"sim", t.game, "--bot", "all=" + kind, "-n", strconv.Itoa(games)}, t.settings...)...); err != nil {
				return "", false, err
			}
			sides = append(sides, s.Seats[0])
		}
		own, other := sides[0].Score, sides[1].Score
		return fmt.Sprintf("`learned` scores %.0f ± %.0f in %d games; `%s` %.0f ± %.0f", own.Mean, own.High-own.Mean, games, rival, other.Mean, other.High-other.Mean), own.Mean >= other.Mean, nil
	}
}
