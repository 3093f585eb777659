package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"playlark/tests/bench/peak"
)

// playlark measures the real binary, as whole processes: start-up and the report count too.
type playlark struct {
	folder string
	span   time.Duration
}

const listsFile = "lists.star"

func (p *playlark) binary() string { return filepath.Join(p.folder, "playlark.exe") }

func (p *playlark) build() error {
	if _, err := output(exec.Command("go", "build", "-o", p.binary(), "playlark/cmd/playlark")); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(p.folder, listsFile), listsScript, 0o666)
}

// A job is what one process did.
type job struct {
	cpu, wall time.Duration
	peakMB    float64
	out       []byte
}

func (p *playlark) run(cmd *exec.Cmd, cores int) (job, error) {
	cmd.Dir = p.folder
	cmd.Env = append(cmd.Environ(), "GOMAXPROCS="+strconv.Itoa(cores), "PLAYLARK_HOME="+p.folder)
	began := time.Now()
	out, err := output(cmd)
	if err != nil {
		return job{}, err
	}
	state := cmd.ProcessState
	return job{state.UserTime() + state.SystemTime(), time.Since(began), peak.MB(state), out}, nil
}

func (p *playlark) sim(game string, games, cores int) (job, error) {
	return p.run(exec.Command(p.binary(), "sim", game, "--json", "--seed", "1", "--games", strconv.Itoa(games)), cores)
}

// timed gauges work that comes in units. It first finds how many of them fill the span on each core.
func (p *playlark) timed(cores int, work func(units int) (job, error), rate func(units float64, j job) (float64, error)) *gauge {
	units, span := 1, p.span*time.Duration(cores)
	return &gauge{read: func() (float64, error) {
		for {
			j, err := work(units)
			if err != nil {
				return 0, err
			}
			if j.cpu > span*2/3 {
				return rate(float64(units), j)
			}
			units = int(float64(units)*min(span.Seconds()/j.cpu.Seconds(), 100)) + 1
		}
	}}
}

func perCPUSecond(units float64, j job) (float64, error) { return units / j.cpu.Seconds(), nil }

func (p *playlark) games(game string) *gauge {
	return p.timed(1, func(games int) (job, error) { return p.sim(game, games, 1) }, perCPUSecond)
}

func (p *playlark) answers(game string) *gauge {
	return p.timed(1, func(games int) (job, error) { return p.sim(game, games, 1) }, func(games float64, j job) (float64, error) {
		var summary struct {
			Unfinished  float64 `json:"unfinished"`
			MeanAnswers float64 `json:"mean_answers"`
		}
		err := json.Unmarshal(j.out, &summary)
		return (games - summary.Unfinished) * summary.MeanAnswers / j.cpu.Seconds(), err
	})
}

// onCores goes by the clock, and so needs two cores that are doing nothing else.
func (p *playlark) onCores(game string, cores int) *gauge {
	rate := p.timed(cores, func(games int) (job, error) { return p.sim(game, games, cores) }, func(games float64, j job) (float64, error) {
		return games / j.wall.Seconds(), nil
	})
	return &gauge{read: func() (float64, error) {
		if !p.twoCoresAreFree(game) {
			fmt.Fprintln(os.Stderr, "Two cores are not free, so a reading by the clock is left out.")
			return 0, errUnavailable
		}
		return rate.read()
	}}
}

// twoCoresAreFree reports whether two separate processes can both run without waiting.
func (p *playlark) twoCoresAreFree(game string) bool {
	const games = 5000
	free := make(chan bool, 2)
	for range cap(free) {
		go func() {
			j, err := p.sim(game, games, 1)
			free <- err == nil && j.cpu > j.wall*9/10
		}()
	}
	first, second := <-free, <-free
	return first && second
}

// iterations is how long each search is, on both sides.
const iterations = 1000

// search asks for hints at the first question.
func (p *playlark) search(game string) *gauge {
	return p.timed(1, func(searches int) (job, error) {
		cmd := exec.Command(p.binary(), "play", game, "--seed", "1")
		cmd.Stdin = strings.NewReader(strings.Repeat(fmt.Sprintf(":hint mcts:%d\n", iterations), searches))
		return p.run(cmd, 1)
	}, func(searches float64, j job) (float64, error) { return perCPUSecond(searches*iterations, j) })
}

// bare runs this program again, so that both sides are timed alike.
func (p *playlark) bare() *gauge {
	return p.timed(1, func(games int) (job, error) {
		self, err := os.Executable()
		if err != nil {
			return job{}, err
		}
		return p.run(exec.Command(self, "-bare", strconv.Itoa(games)), 1)
	}, perCPUSecond)
}

// peakMB varies little and is slow to find, so it is measured once.
func (p *playlark) peakMB(game string, games int) *gauge {
	var j job
	return &gauge{read: func() (_ float64, err error) {
		if j.out == nil {
			j, err = p.sim(game, games, 2)
		}
		return j.peakMB, err
	}}
}
