package sim

import (
	"slices"

	"playlark/cmd/playlark/internal/bot"
	"playlark/interp"
)

// A Table is bots at a [interp.Runner]. They answer as they do at the console.
type Table struct {
	*interp.Runner
	// Kinds play the seats. They may change between games.
	Kinds []bot.Kind
	// Watch, if not nil, sees each decision once it has been made.
	Watch func(*interp.Decision) error

	game     *interp.Game
	seats    []string
	scripted []string
	decider  func(*interp.Decision) error
	// shadow is the same game as a match, which is what a searching bot needs.
	shadow *interp.Match
}

// NewTable seats a bot in each seat.
func NewTable(game *interp.Game, kinds []bot.Kind) (*Table, error) {
	runner, err := game.NewRunner(len(kinds))
	if err != nil {
		return nil, err
	}
	t := &Table{Runner: runner, Kinds: slices.Clone(kinds), game: game, scripted: game.Bots()}
	t.decider = t.decide
	t.seats, err = game.Seats(len(kinds))
	return t, err
}

func (t *Table) searches(kind bot.Kind) bool {
	return kind != bot.Random && !slices.Contains(t.scripted, kind.Name)
}

// Play plays one game.
func (t *Table) Play(seed uint64) (_ interp.Result, err error) {
	t.shadow, t.Decide = nil, nil
	if t.Watch != nil || slices.ContainsFunc(t.Kinds, func(kind bot.Kind) bool { return kind != bot.Random }) {
		t.Decide = t.decider
	}
	if slices.ContainsFunc(t.Kinds, t.searches) {
		if t.shadow, err = t.game.NewMatch(interp.Setup{Seed: seed, Players: len(t.seats)}); err != nil {
			return interp.Result{}, err
		}
	}
	return t.Runner.Play(seed)
}

func (t *Table) decide(d *interp.Decision) error {
	if err := t.choose(d); err != nil {
		return err
	}
	if t.Watch != nil {
		if err := t.Watch(d); err != nil {
			return err
		}
	}
	if t.shadow == nil {
		return nil
	}
	label, err := d.Given()
	if err != nil {
		return err
	}
	return t.shadow.Answer(t.seats[d.Seat()], label)
}

func (t *Table) choose(d *interp.Decision) error {
	kind := t.Kinds[d.Seat()]
	if kind == bot.Random {
		return d.Random()
	}
	if !t.searches(kind) {
		return d.Consult(kind.Name)
	}
	label, err := kind.Suggest(t.shadow, t.seats[d.Seat()])
	if err != nil {
		return err
	}
	return d.Give(label)
}
