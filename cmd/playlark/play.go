package main

import (
	"fmt"
	"os"
	"sync/atomic"

	"github.com/spf13/cobra"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/table/console"
	"playlark/cmd/playlark/internal/table/journal"
	"playlark/cmd/playlark/internal/table/session"
)

func init() { commands = append(commands, playCommand) }

// tableFlags are the flags of the commands that seat people at a match.
type tableFlags struct {
	matchFlags
	bots   []string
	save   string
	resume bool
}

func (f *tableFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.bots, "bot", nil, "hand a seat to a bot, as `SEAT=KIND`; all=KIND fills every seat")
	cmd.Flags().StringVar(&f.save, "load", "", "open a save, given as `FILE`")
	cmd.Flags().BoolVar(&f.resume, "resume", false, "go on with this game's last match, from its journal")
	f.matchFlags.addTo(cmd)
	f.randomSeed()
}

// session returns a session on the game in args, which has not read the rules yet.
func (f *tableFlags) session(args []string, interrupted *atomic.Bool) (*session.Session, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	options.Interrupted = interrupted.Load
	config := session.Config{Options: options, Seed: f.seed, Players: f.players, Bots: f.bots, Out: stdout, Warn: os.Stderr, Style: outputStyle()}
	switch {
	case f.resume && f.save != "":
		return nil, usagef("give --load or --resume, not both")
	case len(args) > 0:
		if config.Source, err = catalog.Find(args[0]); err != nil {
			return nil, err
		}
		config.Journal = journal.For(config.Source.ID())
	case f.save == "":
		return nil, usagef("name a game, as in playlark %s pig; playlark list shows the bundled ones", f.cmd.Name())
	default:
		config.Journal = journal.For("saves")
	}
	if f.resume {
		if f.save = config.Journal.Latest(); f.save == "" {
			return nil, fmt.Errorf("there is no match of %s to resume", args[0])
		}
	}
	return session.New(config), nil
}

func playCommand() *cobra.Command {
	var flags tableFlags
	var handover bool
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a game at the console, reloading its rules whenever they are saved",
		Long: "Play a game at the console. Its rules are reloaded whenever they are saved, and :help lists the commands.\n" +
			"Lines may be piped in; the exit status is then 1 if any of them failed.",
		Example:           "  playlark play hypatia --bot p2=random\n  playlark play mine --resume",
		Args:              named(0, 1),
		ValidArgsFunction: completeGame,
		RunE:              func(_ *cobra.Command, args []string) error { return play(&flags, args, handover) },
	}
	cmd.Flags().BoolVar(&handover, "handover", false, "clear the screen between players, so that they can share it and keep secrets")
	flags.addTo(cmd)
	return cmd
}

func play(flags *tableFlags, args []string, handover bool) error {
	c := console.Console{Interrupted: new(atomic.Bool), Terminal: isTerminal(os.Stdin) && isTerminal(os.Stdout), Handover: handover}
	s, err := flags.session(args, c.Interrupted)
	if err != nil {
		return err
	}
	c.Session = s
	c.Watch()
	earlier := s.Journal.Latest() != "" && flags.save == ""
	switch err := s.Begin(flags.save, flags.settings); {
	case err == nil:
	case isUsage(err):
		return err
	case c.Terminal && !s.Source.Bundled && flags.save == "":
		s.Report(fmt.Errorf("%w\nMend the file and save it, and play will go on", err))
	default:
		s.Present("")
		return err
	}
	if s.Source.Bundled {
		fmt.Fprintf(stdout, "This game is built in. For a copy that you can edit: playlark new mine --from %s\n", s.Source.Path)
	}
	if c.Terminal {
		fmt.Fprintln(stdout, tips(s.Source.Folder(), earlier))
	}
	if err = c.Run(); err == console.ErrLinesFailed {
		return errReported
	}
	return err
}

func tips(folder string, earlier bool) string {
	tips := "Tab completes, and :help lists the commands."
	if folder != "" {
		tips += " Saving a file reloads the rules."
	}
	if earlier {
		tips += " --resume goes back to your last match."
	}
	return tips
}
