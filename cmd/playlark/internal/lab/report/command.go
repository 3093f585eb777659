package report

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"playlark/cmd/playlark/internal/lab/sim"
)

var shellSafe = regexp.MustCompile(`^[\w=:.,+/@-]+$`)

// command returns the words of a command line, quoted for a POSIX shell. It
// leaves out --html, so that a page does not tell where it was first kept.
func command(args []string) []string {
	words := []string{"playlark"}
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--html":
			i++
		case strings.HasPrefix(arg, "--html="):
		case shellSafe.MatchString(arg):
			words = append(words, arg)
		default:
			words = append(words, "'"+strings.ReplaceAll(arg, "'", `'\''`)+"'")
		}
	}
	return words
}

func commandCard(args []string) card {
	return card{Title: "Repeat it", Note: "With the same rules, this command gives the same figures.", Command: command(args)}
}

func (s *study) repeatCard() card {
	c := commandCard(s.origin.Args)
	switch {
	case s.origin.Args == nil:
		c = commandCard(s.wholeArgs())
		c.Note = "With the same rules and --max limits, this command gives the same figures in one run."
	case s.Interrupted():
		c.Note = "This command plays all the games of the study."
	}
	return c
}

// wholeArgs words a study as one command, where it was played in shards.
func (s *study) wholeArgs() []string {
	first := &s.Study.Variants[0]
	args := []string{"sim", s.game(0).Typed}
	if s.Study.Compare {
		args = []string{"compare", s.game(0).Typed, s.game(1).Typed}
	}
	args = append(args, "-n", fmt.Sprint(s.Study.Games), "--seed", fmt.Sprint(s.Study.Seed))
	if s.shared(players) != "" {
		args = append(args, "--players", fmt.Sprint(len(first.Seats)))
	}
	if s.Study.Compare {
		args = append(args, variantArgs(first, "-a", nil)...)
		args = append(args, variantArgs(&s.Study.Variants[1], "-b", nil)...)
	} else {
		args = append(args, variantArgs(first, "", s.Study.Swept)...)
	}
	for _, name := range s.Study.Swept {
		values := s.each(func(v *sim.Variant) string {
			if value, isParam := v.Settings[name]; isParam {
				return value
			}
			return fmt.Sprint(len(v.Seats))
		})
		args = append(args, "--sweep", name+"="+strings.Join(values, ","))
	}
	if s.Study.Rotate {
		args = append(args, "--rotate")
	}
	if s.Study.Check {
		args = append(args, "--check")
	}
	return args
}

// variantArgs gives a variant's bots, and its settings but for the swept. side ends each flag.
func variantArgs(v *sim.Variant, side string, swept []string) (args []string) {
	for _, name := range slices.Sorted(maps.Keys(v.Settings)) {
		if !slices.Contains(swept, name) {
			args = append(args, "--set"+side, name+"="+v.Settings[name])
		}
	}
	usual := v.Bots[len(v.Bots)-1]
	args = append(args, "--bot"+side, "all="+usual)
	for i, bot := range v.Bots {
		if bot != usual {
			args = append(args, "--bot"+side, v.Seats[i]+"="+bot)
		}
	}
	return args
}

func (s *study) replayArgs(variant int, f sim.Failure) []string {
	v := s.Study.Variants[variant]
	v.Bots = f.Bots // as they sat in that game
	args := []string{"play", s.game(variant).Typed, "--seed", fmt.Sprint(f.Seed), "--players", fmt.Sprint(len(v.Seats))}
	return slices.Concat(args, variantArgs(&v, "", nil), limitArgs(s.origin.Args))
}

// limitArgs picks out the --max flags, which may be what stopped a game.
func limitArgs(args []string) (limits []string) {
	for i, arg := range args {
		isValue := i > 0 && strings.HasPrefix(args[i-1], "--max-") && !strings.Contains(args[i-1], "=")
		if isValue || strings.HasPrefix(arg, "--max-") {
			limits = append(limits, arg)
		}
	}
	return limits
}
