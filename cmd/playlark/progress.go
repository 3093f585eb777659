package main

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"playlark/runtime/text"
)

const eraseLine = "\r\x1b[K"

func showsStatus() bool { return isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb" }

// showStatus keeps a line up to date on a terminal, until stop is called.
func showStatus(line func() string) (stop func()) {
	if !showsStatus() {
		return func() {}
	}
	done := make(chan struct{})
	go func() {
		for tick := time.Tick(200 * time.Millisecond); ; {
			select {
			case done <- struct{}{}:
				return
			case <-tick:
				fmt.Fprint(os.Stderr, eraseLine+line())
			}
		}
	}()
	return func() {
		<-done
		fmt.Fprint(os.Stderr, eraseLine)
	}
}

// showProgress shows how many units of work have been started. deadline may be zero.
func showProgress(unit string, started *atomic.Int64, units int64, deadline time.Time) (stop func()) {
	began := time.Now()
	return showStatus(func() string {
		n := max(1, min(started.Load(), units))
		left := time.Duration(float64(time.Since(began)) * float64(units-n) / float64(n))
		if !deadline.IsZero() {
			left = max(0, min(left, time.Until(deadline)))
		}
		return fmt.Sprintf("%s %d of %d, about %v left. Ctrl-C stops.", unit, n, units, left.Round(time.Second))
	})
}

// say tells of long work, clear of the results and of the line that showStatus keeps.
func say(line string) {
	if showsStatus() {
		fmt.Fprint(os.Stderr, eraseLine)
	}
	fmt.Fprintln(os.Stderr, text.Plain(line))
}
