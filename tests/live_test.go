//go:build unix

package tests

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"
)

// A live is the program while it runs, with what it has printed so far.
type live struct {
	desk
	cmd      *exec.Cmd
	keys     io.WriteCloser
	terminal *os.File // nil on pipes

	mu     sync.Mutex
	output string
	seen   int
	grew   chan struct{}
}

// inTerminal starts the program in a pseudo-terminal.
func (d desk) inTerminal(args ...string) *live { return d.startInTerminal(d.command(binary, args...)) }

func (d desk) startInTerminal(cmd *exec.Cmd) *live {
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 50, Cols: 100})
	must(d, err)
	l := d.follow(cmd, terminal, terminal)
	l.terminal = terminal
	return l
}

// onPipes starts the program with pipes for its input and output.
func (d desk) onPipes(args ...string) *live {
	cmd := d.command(binary, args...)
	keys, err := cmd.StdinPipe()
	must(d, err)
	out, in, err := os.Pipe()
	must(d, err)
	defer in.Close()
	cmd.Stdout, cmd.Stderr = in, in
	must(d, cmd.Start())
	return d.follow(cmd, keys, out)
}

func (d desk) follow(cmd *exec.Cmd, keys io.WriteCloser, out io.ReadCloser) *live {
	l := &live{desk: d, cmd: cmd, keys: keys, grew: make(chan struct{}, 1)}
	d.Cleanup(func() {
		l.kill()
		out.Close()
	})
	go func() {
		defer close(l.grew)
		for buffer := make([]byte, 1<<16); ; {
			n, err := out.Read(buffer)
			l.mu.Lock()
			l.output += string(buffer[:n])
			l.mu.Unlock()
			if err != nil {
				return
			}
			select {
			case l.grew <- struct{}{}:
			default:
			}
		}
	}()
	return l
}

func (l *live) kill() {
	_ = l.cmd.Process.Kill() // it may have ended
	_ = l.cmd.Wait()
}

func (l *live) press(keys string) {
	l.Helper()
	_, err := io.WriteString(l.keys, keys)
	must(l, err)
}

// await waits for each phrase in turn, and returns what was printed up to the last.
func (l *live) await(phrases ...string) (printed string) {
	l.Helper()
	timeout := time.After(patience / 4)
	for open := true; len(phrases) > 0; {
		l.mu.Lock()
		unseen := l.output[l.seen:]
		l.mu.Unlock()
		if i := strings.Index(unseen, phrases[0]); i >= 0 {
			printed += unseen[:i+len(phrases[0])]
			l.seen, phrases = l.seen+i+len(phrases[0]), phrases[1:]
			continue
		}
		if !open {
			l.Fatalf("the program ended without %q:\n%s", phrases[0], unseen)
		}
		select {
		case _, open = <-l.grew:
		case <-timeout:
			l.Fatalf("%q never came:\n%s", phrases[0], unseen)
		}
	}
	return printed
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
}
