package main

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"playlark/cmd/playlark/internal/check/mutate"
	"playlark/cmd/playlark/internal/check/scenario"
)

type mutateFlags struct {
	wanted, json bool
	in           []string
}

func (f *mutateFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.wanted, "mutate", false, "list small changes to the rules that no scenario notices")
	cmd.Flags().StringArrayVar(&f.in, "in", nil, "with --mutate, change only `FILE` or FILE:LINE; may be repeated")
	cmd.Flags().BoolVar(&f.json, "json", false, "with --mutate, print the results as JSON")
}

func (f *testFlags) runMutants(ctx context.Context, paths []string) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	files, err := scenario.Find(paths)
	if err != nil {
		return usageError{err}
	}
	var scenarios []scenario.Scenario
	for _, file := range files {
		more, err := file.Read(f.only)
		if err != nil {
			return err
		}
		scenarios = append(scenarios, more...)
	}
	if len(scenarios) == 0 {
		return noScenarios(paths)
	}
	var started atomic.Int64
	stop := showProgress("Scenario", &started, int64(len(scenarios)), time.Time{})
	mutants, err := mutate.Plan(ctx, scenario.Runner{Options: options, Seed: f.seed, Players: f.players}, scenarios, &started)
	stop()
	if err != nil {
		return err
	}
	if mutants, err = mutate.Within(mutants, f.mutate.in); err != nil {
		return usagef("--in: %w", err)
	}
	started.Store(0)
	stop = showProgress("Change", &started, int64(len(mutants)), time.Time{})
	report := mutate.Run(ctx, mutants, runtime.GOMAXPROCS(0), &started)
	stop()
	if f.mutate.json {
		err = printIndented(report)
	} else {
		err = report.WriteText(stdout)
	}
	if err == nil && report.Tried < report.Changes {
		return fmt.Errorf("interrupted after %d of %d changes", report.Tried, report.Changes)
	}
	return err
}
