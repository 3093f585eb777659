package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
)

func init() { commands = append(commands, simCommand) }

type simFlags struct {
	studyFlags
	sweeps []string
}

func simCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim GAME",
		Short: "Let bots play many games, and report on balance",
		Long: "Let bots play many games, and report who wins, how long it takes, how the lead changes,\n" +
			"which options are taken and what the rules track. Ctrl-C prints the results so far.",
		Example: "  playlark sim pig -n 10000\n  playlark sim pig --bot p1=hold20 --rotate\n" +
			"  playlark sim pig --sweep target=50,100,200\n  playlark sim pig -n 1000000 --shard 1/8 > 1.json",
		Args:              named(1, 1),
		ValidArgsFunction: completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			study, err := flags.study(ctx, args[0])
			if err != nil {
				return err
			}
			return flags.run(ctx, study, args)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringArrayVar(&flags.sweeps, "sweep", nil, "play each value of a parameter, or of players, as `name=a,b,c`; may be repeated")
	flags.output.cover.addTo(cmd)
	flags.matchFlags.addTo(cmd)
	return cmd
}

// A sweepRow is one combination of the swept values.
type sweepRow struct {
	labels   []string
	settings map[string]string
}

const mostSweepRows = 1000

func (f *simFlags) sweepRows() (swept []string, rows []sweepRow, err error) {
	rows = []sweepRow{{settings: map[string]string{}}}
	for _, sweep := range f.sweeps {
		name, list, _ := strings.Cut(sweep, "=")
		values := strings.Split(list, ",")
		for i := range values {
			values[i] = strings.TrimSpace(values[i])
		}
		switch name = strings.TrimSpace(name); {
		case name == "" || slices.Contains(values, ""):
			return nil, nil, usagef("--sweep: write %q as name=a,b,c", sweep)
		case slices.Contains(swept, name):
			return nil, nil, usagef("--sweep: %s is swept twice; list all its values in one", name)
		case len(rows)*len(values) > mostSweepRows:
			return nil, nil, usagef("--sweep: that is more than %d combinations; sweep fewer values", mostSweepRows)
		}
		var longer []sweepRow
		for _, row := range rows {
			for _, value := range values {
				next := sweepRow{append(slices.Clone(row.labels), name+"="+value), maps.Clone(row.settings)}
				next.settings[name] = value
				longer = append(longer, next)
			}
		}
		swept, rows = append(swept, name), longer
	}
	return swept, rows, nil
}

func (f *simFlags) study(ctx context.Context, name string) (study sim.Study, err error) {
	study = f.blankStudy()
	var rows []sweepRow
	if study.Swept, rows, err = f.sweepRows(); err != nil {
		return study, err
	}
	game, err := f.loadWith(ctx, name, nil)
	if err != nil {
		return study, err
	}
	ownsPlayers := slices.ContainsFunc(game.Params(), func(p interp.Param) bool { return p.Name == "players" })
	for _, row := range rows {
		players, edition := f.players, game
		if typed, swept := row.settings["players"]; swept && !ownsPlayers {
			if players, err = strconv.Atoi(typed); err != nil || players < 1 {
				return study, usagef("--sweep: %q is not a number of players", typed)
			}
			delete(row.settings, "players")
		}
		if len(row.settings) > 0 {
			if edition, err = f.loadWith(ctx, name, row.settings); err != nil {
				return study, fmt.Errorf("with %s: %w", strings.Join(row.labels, " "), err)
			}
		}
		variant, err := f.variant(strings.Join(row.labels, " "), name, edition, players, nil)
		if err != nil {
			return study, err
		}
		study.Variants = append(study.Variants, variant)
	}
	return study, nil
}
