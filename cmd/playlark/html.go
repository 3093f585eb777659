package main

import (
	"io"
	"maps"
	"os"

	"github.com/spf13/cobra"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/lab/odds"
	"playlark/cmd/playlark/internal/lab/report"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/cmd/playlark/internal/safefile"
	"playlark/interp"
)

// htmlFlags write results as a page too.
type htmlFlags struct {
	file  string
	games []report.Game
	// merged is whether the command that was typed played none of the games.
	merged bool
}

func (f *htmlFlags) addTo(cmd *cobra.Command) {
	f.merged = cmd.Name() == "merge"
	cmd.Flags().StringVar(&f.file, "html", "", "also write a page with charts to `FILE`")
}

// load reads each variant's rules again for the page, so that drawing a board
// adds nothing to the study's coverage and still works after Ctrl-C. There is
// one name for all the variants, or one for each.
func (f *htmlFlags) load(study sim.Study, limits interp.Limits, names []string) error {
	if f.file == "" || len(names) == 0 {
		return nil
	}
	for i, variant := range study.Variants {
		name := names[min(i, len(names)-1)]
		source, err := catalog.Find(name)
		if err != nil {
			return err
		}
		rules, err := source.Load(interp.Options{Params: maps.Clone(variant.Settings), Limits: limits})
		if err != nil {
			return err
		}
		if rules.Name() != variant.Name {
			return usagef("%s is %s, but these results are of %s", name, rules.Name(), variant.Name)
		}
		f.games = append(f.games, report.Game{Typed: name, Rules: rules})
	}
	return nil
}

func (f *htmlFlags) writeStudy(results *sim.Results) error {
	origin := report.Origin{Args: os.Args[1:], Games: f.games}
	if f.merged {
		origin.Args = nil
	}
	return f.write(func(w io.Writer) error { return report.WriteStudy(w, results, origin) })
}

func (f *htmlFlags) writeOdds(result *odds.Result) error {
	return f.write(func(w io.Writer) error { return report.WriteOdds(w, result, os.Args[1:]) })
}

func (f *htmlFlags) write(page func(io.Writer) error) error {
	if f.file == "" {
		return nil
	}
	return safefile.Replace(f.file, page)
}
