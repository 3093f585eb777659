// Learning measures how strong learned bots become and how fast they play, and
// prints the tables of docs/learning.md. It takes 50 minutes, and needs the machine to itself:
//
//	go run ./tests/bench/learning [-only REGEXP] [-scale 1]
package main

import (
	"embed"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"playlark/tests/bench/peak"
)

//go:embed games
var games embed.FS

func main() {
	only := flag.String("only", "", "measure only the games that match this `regexp`")
	scale := flag.Float64("scale", 1, "train for this part of the usual time")
	keep := flag.String("keep", "", "leave the bots in this `folder`")
	flag.Parse()
	if err := run(*only, *scale, *keep); err != nil {
		fmt.Fprintln(os.Stderr, "learning:", err)
		os.Exit(1)
	}
}

func run(only string, scale float64, folder string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if folder == "" {
		if folder, err = os.MkdirTemp("", "playlark-learning"); err != nil {
			return err
		}
		defer os.RemoveAll(folder)
	}
	p := program{folder}
	if out, err := exec.Command("go", "build", "-o", p.binary(), "playlark/cmd/playlark").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	own, _ := fs.Sub(games, "games") // the name is valid
	if err := os.RemoveAll(filepath.Join(folder, "games")); err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(folder, "games"), own); err != nil {
		return err
	}
	fmt.Println("| game | training | result | target | met | answers a second | peak MB | beside `random` in a study |\n|---|--:|---|---|---|--:|--:|---|")
	for _, t := range trials {
		if wanted.MatchString(t.game) {
			if err := t.print(p, scale); err != nil {
				return err
			}
		}
	}
	return nil
}

// A program is the real binary, in a folder of its own.
type program struct{ folder string }

func (p program) binary() string { return filepath.Join(p.folder, "playlark.exe") }

type usage struct {
	cpu    time.Duration
	peakMB float64
}

// run decodes a command's JSON. A study in which a game did not end still has its figures.
func (p program) run(into any, args ...string) (usage, error) {
	cmd := exec.Command(p.binary(), append(args, "--json")...)
	cmd.Dir, cmd.Env = p.folder, append(os.Environ(), "PLAYLARK_HOME="+p.folder)
	out, err := cmd.Output()
	if json.Unmarshal(out, into) != nil {
		return usage{}, fmt.Errorf("playlark %q: %w", args, err)
	}
	return usage{cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), peak.MB(cmd.ProcessState)}, nil
}

func (t trial) print(p program, scale float64) error {
	var trained struct{ Answers, Seconds float64 }
	seconds := strconv.FormatFloat(t.seconds*scale, 'f', -1, 64)
	used, err := p.run(&trained, append([]string{"train", t.game, "--fresh", "--seconds", seconds, "--out", t.file()}, t.settings...)...)
	if err != nil {
		return err
	}
	result, met, err := t.judge(p, t)
	if err != nil {
		return err
	}
	pace := ""
	if t.pacedGames > 0 {
		if pace, err = t.pace(p); err != nil {
			return err
		}
	}
	fmt.Printf("| %s | %s s | %s | %s | %s | %.0f | %.0f | %s |\n", filepath.Base(t.game), seconds, result, t.target,
		map[bool]string{true: "yes", false: "**no**"}[met], trained.Answers/trained.Seconds, used.peakMB, pace)
	return nil
}

// pace compares the answers, and the games, for each CPU second of two studies.
func (t trial) pace(p program) (string, error) {
	var answers, games [2]float64
	for i, kind := range []string{t.file(), "random"} {
		var s study
		used, err := p.run(&s, append([]string{"sim", t.game, "--bot", "all=" + kind, "-n", strconv.Itoa(t.pacedGames), "--jobs", "1"}, t.settings...)...)
		if err != nil {
			return "", err
		}
		games[i] = s.Games / used.cpu.Seconds()
		answers[i] = games[i] * s.MeanAnswers
	}
	return fmt.Sprintf("%.2f × the answers, %.2f × the games", answers[0]/answers[1], games[0]/games[1]), nil
}
