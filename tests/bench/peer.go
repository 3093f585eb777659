package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"
)

//go:embed boardgameio/bench.cjs boardgameio/package.json
var peerFiles embed.FS

// peer measures boardgame.io. Each figure has a process of its own, which stays
// for all the rounds so that its compiler is warm and sees one game only.
type peer struct {
	span     time.Duration
	folder   string
	missing  bool
	versions string
	stops    []func()
}

// install puts the peer in the user's cache, or else says once why it cannot.
func (p *peer) install() bool {
	if p.folder == "" && !p.missing {
		if err := p.fetch(); err != nil {
			fmt.Fprintf(os.Stderr, "boardgame.io needs node and npm, so it is left out: %v\n", err)
			p.missing = true
		}
	}
	return !p.missing
}

func (p *peer) fetch() error {
	if _, err := exec.LookPath("node"); err != nil {
		return err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	p.folder = filepath.Join(cache, "playlark-bench")
	if err := os.MkdirAll(p.folder, 0o777); err != nil {
		return err
	}
	for _, name := range []string{"bench.cjs", "package.json"} {
		content, _ := peerFiles.ReadFile("boardgameio/" + name) // both are embedded
		if err := os.WriteFile(filepath.Join(p.folder, name), content, 0o666); err != nil {
			return err
		}
	}
	npm := exec.Command("npm", "install", "--omit=dev", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
	npm.Dir = p.folder
	_, err = output(npm)
	return err
}

// rate gauges "games", "answers" or "iterations" in a second of CPU time.
func (p *peer) rate(game, unit string) *gauge {
	var requests io.Writer
	var replies *json.Decoder
	return &gauge{read: func() (_ float64, err error) {
		if !p.install() {
			return 0, errUnavailable
		}
		if replies == nil {
			if requests, replies, err = p.start(game, unit); err != nil {
				return 0, err
			}
		}
		var reply struct {
			Versions string
			Rate     float64
		}
		fmt.Fprintln(requests, p.span.Seconds()) // if this fails, so does the reply
		if err := replies.Decode(&reply); err != nil {
			return 0, fmt.Errorf("boardgame.io at %s: %w", game, err)
		}
		p.versions = reply.Versions
		return reply.Rate, nil
	}}
}

func (p *peer) start(game, unit string) (io.Writer, *json.Decoder, error) {
	node := exec.Command("node", "bench.cjs", game, unit, strconv.Itoa(iterations))
	node.Dir, node.Stderr = p.folder, os.Stderr
	requests, err := node.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	replies, err := node.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	p.stops = append(p.stops, func() {
		requests.Close()
		node.Wait()
	})
	return requests, json.NewDecoder(replies), node.Start()
}

func (p *peer) stop() {
	for _, stop := range p.stops {
		stop()
	}
}

func (p *peer) described() string {
	if p.versions == "" {
		return ""
	}
	return ", beside " + p.versions
}
