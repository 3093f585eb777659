package sim

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"playlark/interp"
)

// A SweepError is a sweep that is wrongly written.
type SweepError struct{ error }

func sweepErrorf(format string, args ...any) error { return SweepError{fmt.Errorf(format, args...)} }

// A sweepRow is one combination of the swept values.
type sweepRow struct {
	label    string
	settings map[string]string
}

const mostSweepRows = 1000

func sweepRows(sweeps []string) (swept []string, rows []sweepRow, err error) {
	rows = []sweepRow{{settings: map[string]string{}}}
	for _, sweep := range sweeps {
		name, list, _ := strings.Cut(sweep, "=")
		values := strings.Split(list, ",")
		for i := range values {
			values[i] = strings.TrimSpace(values[i])
		}
		switch name = strings.TrimSpace(name); {
		case name == "" || slices.Contains(values, ""):
			return nil, nil, sweepErrorf("write %q as name=a,b,c", sweep)
		case slices.Contains(swept, name):
			return nil, nil, sweepErrorf("%s is swept twice; list all its values in one", name)
		case len(rows)*len(values) > mostSweepRows:
			return nil, nil, sweepErrorf("that is more than %d combinations; sweep fewer values", mostSweepRows)
		}
		var longer []sweepRow
		for _, row := range rows {
			for _, value := range values {
				next := sweepRow{strings.TrimSpace(row.label + " " + name + "=" + value), maps.Clone(row.settings)}
				next.settings[name] = value
				longer = append(longer, next)
			}
		}
		swept, rows = append(swept, name), longer
	}
	return swept, rows, nil
}

// Sweep adds a variant for each combination of some values, each written name=a,b,c. With none, it adds one.
// The name players is the number of players, unless the game has such a parameter.
// load reads the game with some settings, and seat seats its bots: players is 0 unless it is swept.
func (s *Study) Sweep(sweeps []string, load func(settings map[string]string) (*interp.Game, error), seat func(label string, game *interp.Game, players int) (Variant, error)) error {
	swept, rows, err := sweepRows(sweeps)
	if err != nil {
		return err
	}
	game, err := load(nil)
	if err != nil {
		return err
	}
	s.Swept = swept
	ownsPlayers := slices.ContainsFunc(game.Params(), func(p interp.Param) bool { return p.Name == "players" })
	for _, row := range rows {
		players, edition := 0, game
		if typed, swept := row.settings["players"]; swept && !ownsPlayers {
			if players, err = strconv.Atoi(typed); err != nil || players < 1 {
				return sweepErrorf("%q is not a number of players", typed)
			}
			delete(row.settings, "players")
		}
		if len(row.settings) > 0 {
			if edition, err = load(row.settings); err != nil {
				return fmt.Errorf("with %s: %w", row.label, err)
			}
		}
		variant, err := seat(row.label, edition, players)
		if err != nil {
			return err
		}
		s.Variants = append(s.Variants, variant)
	}
	return nil
}
