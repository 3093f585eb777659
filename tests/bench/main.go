// Bench measures bulk play beside boardgame.io and bare Starlark, and prints
// the table of docs/performance.md. Run it from the repository:
//
//	go run ./tests/bench [-seconds 1.5] [-rounds 7] [-only REGEXP]
//
// Each figure is measured once a round. A ratio is the median of those within
// each round, so a slow spell of the machine falls on both of its sides.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

func main() {
	seconds := flag.Float64("seconds", 1.5, "how long each measurement lasts")
	rounds := flag.Int("rounds", 7, "how many times each figure is measured")
	only := flag.String("only", "", "measure only the rows that match this `regexp`")
	bare := flag.Int("bare", 0, "only play this many `games` on bare Starlark")
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	switch {
	case err != nil:
	case *seconds <= 0 || *rounds < 1 || flag.NArg() > 0:
		err = errors.New("-seconds and -rounds must be above 0, and there are no other arguments")
	case *bare > 0:
		err = printBare(*bare)
	default:
		err = run(time.Duration(*seconds*float64(time.Second)), *rounds, wanted)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(span time.Duration, rounds int, wanted *regexp.Regexp) error {
	folder, err := os.MkdirTemp("", "playlark-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	us, them := &playlark{folder: folder, span: span}, &peer{span: span}
	defer them.stop()
	rows := slices.DeleteFunc(table(us, them), func(r row) bool { return !wanted.MatchString(r.name) })
	if len(rows) == 0 {
		return fmt.Errorf("no row matches %s", wanted)
	}
	if err := us.build(); err != nil {
		return err
	}
	var gauges []*gauge
	for _, r := range rows {
		for _, g := range []*gauge{r.ours, r.other} {
			if g != nil && !slices.Contains(gauges, g) {
				gauges = append(gauges, g)
			}
		}
	}
	for round := range rounds {
		fmt.Fprintf(os.Stderr, "Round %d of %d\n", round+1, rounds)
		for _, g := range gauges {
			if err := g.take(); err != nil && !errors.Is(err, errUnavailable) {
				return err
			}
		}
	}
	report(os.Stdout, rows)
	fmt.Printf("\nMedians of %d rounds of %v, on %s%s.\n", rounds, span, hardware(), them.described())
	return nil
}

// errUnavailable leaves a figure out of the table, rather than ending the run.
var errUnavailable = errors.New("cannot be measured here")

// A gauge is one figure, with a reading for each round so far: 0 if there was none.
type gauge struct {
	read     func() (float64, error)
	readings []float64
}

func (g *gauge) take() error {
	reading, err := g.read()
	if err != nil {
		reading = 0
	}
	g.readings = append(g.readings, reading)
	return err
}

// median is 0 if there are no readings.
func (g *gauge) median() float64 {
	sorted := slices.Sorted(slices.Values(g.readings))
	if sorted = slices.DeleteFunc(sorted, func(x float64) bool { return x == 0 }); len(sorted) == 0 {
		return 0
	}
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// over returns the ratios of two gauges, round by round.
func (g *gauge) over(other *gauge) *gauge {
	ratios := new(gauge)
	for i, theirs := range other.readings[:min(len(g.readings), len(other.readings))] {
		if theirs != 0 {
			ratios.readings = append(ratios.readings, g.readings[i]/theirs)
		}
	}
	return ratios
}

// output runs a command, and puts what it complained of in the error.
func output(cmd *exec.Cmd) ([]byte, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s %q: %w\n%s", filepath.Base(cmd.Path), cmd.Args[1:], err, exit.Stderr)
	}
	return out, err
}
