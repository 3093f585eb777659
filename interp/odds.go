package interp

import (
	"encoding/json"
	"math"
	"math/big"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/explore"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// Odds are the chances of the values that something can have. They are exact
// if Samples and Missing are 0 and they are not Truncated.
type Odds struct {
	// Chances are in rising order of value.
	Chances []Chance
	// Samples counts the random runs that gave the chances, where there were
	// too many ways to walk them all.
	Samples int
	// Missing is the chance of the runs that were not followed to their end.
	Missing *big.Rat
	// Truncated is whether exploding dice were followed only nine deep.
	Truncated bool
	// Asked is whether there were questions. They are answered as the bot "random" does.
	Asked bool
	// Playthroughs counts the distinct games, in exact odds of a whole game. Else it is nil.
	Playthroughs *big.Int
}

// A Chance is one value and how likely it is.
type Chance struct {
	// Value is nil, a bool, a json.Number, a string, or a []any or
	// map[string]any of those. A record or a primitive goes by its name.
	Value any
	// Text is the value as a designer would write it, but a string has no quotes.
	Text string
	P    *big.Rat
}

// Odds returns the odds of an expression, as [Match.Eval] takes it, by walking
// its luck and questions on a copy. If there are too many ways, it makes that
// many samples instead; 0 is as many as take about a second.
func (m *Match) Odds(expr string, samples int) (odds *Odds, err error) {
	runner := machine.New(m.game.rules, m.seats)
	err = runner.Run(func() error {
		evaluate, err := m.repeatable(runner, expr, whole, nil)
		if err != nil {
			return err
		}
		trial := explore.Trial{Machine: runner, Try: evaluate, Ended: m.gameOver}
		tally, err := trial.Walk(2 * explore.Second)
		if tally == nil && err == nil {
			tally, err = trial.Sample(chance.Derive(m.Seed(), oddsKey), samples)
		}
		odds = oddsOf(tally)
		return err
	})
	return odds, m.explain(err)
}

// oddsKey sets the luck of samples apart from the game's.
const oddsKey = 0x6f646473

func (m *Match) gameOver(result builtin.Result) starlark.Value {
	return starlark.String("game over: " + Result(result).Describe(m.seats))
}

// Odds returns the odds of each list of winners when all answer at random.
// 0 players is the usual number. The seed and samples matter only if there are
// too many games to walk, as for [Match.Odds].
func (g *Game) Odds(players int, seed uint64, samples int) (odds *Odds, err error) {
	seats, err := g.Seats(players)
	if err != nil {
		return nil, err
	}
	runner := machine.New(g.rules, seats)
	err = runner.Run(func() error {
		tally, err := explore.WalkGame(runner, explore.Second)
		if tally == nil && err == nil {
			tally, err = explore.WholeGame(runner).Sample(chance.Derive(seed, oddsKey), samples)
		}
		odds = oddsOf(tally)
		return err
	})
	return odds, err
}

func oddsOf(t *explore.Tally) *Odds {
	if t == nil {
		return nil
	}
	odds := &Odds{Samples: t.Samples, Missing: t.Missing(), Truncated: t.Truncated, Asked: t.Asked, Playthroughs: t.Playthroughs}
	for _, o := range t.Outcomes {
		odds.Chances = append(odds.Chances, Chance{native(o.Value), value.Label(o.Value), o.P})
	}
	return odds
}

func native(v starlark.Value) any {
	switch v := v.(type) {
	case starlark.NoneType:
		return nil
	case starlark.Bool:
		return bool(v)
	case starlark.Int:
		return json.Number(v.String())
	case starlark.Float:
		if !math.IsInf(float64(v), 0) && !math.IsNaN(float64(v)) {
			return json.Number(v.String())
		}
	case *starlark.Dict:
		fields := map[string]any{}
		for key, item := range v.Entries() {
			fields[value.Text(key)] = native(item)
		}
		return fields
	case starlark.Iterable:
		items := []any{}
		for item := range starlark.Elements(v) {
			items = append(items, native(item))
		}
		return items
	}
	return value.Text(v)
}
