//go:build linux

package tests

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func (l *live) mode() *unix.Termios {
	mode, err := unix.IoctlGetTermios(int(l.terminal.Fd()), unix.TCGETS)
	must(l, err)
	return mode
}

func TestAReloadAppearsDuringAPromptAndHalfTypedTextSurvives(t *testing.T) {
	d := withCounter(t)
	l := d.inTerminal("play", "my game")
	l.await("p1> ")
	l.press(":print gai")
	l.await("gai")
	d.write("my game/rules/gain.star", gainOf("4321"))
	l.await("Rules reloaded", "p1> :print gai")
	l.press("n()\r")
	l.await("4321")
}

func TestThePromptFollowsAReloadThatChangesWhoIsAsked(t *testing.T) {
	d := newDesk(t)
	d.write("tally/game.star", tallyGame)
	l := d.inTerminal("play", "tally")
	l.await("p1> ")
	l.press("42\x1b[D") // the cursor is in the middle
	l.await("42")
	d.write("tally/game.star", d.edited("tally/game.star", `ask_number("p1"`, `ask_number("p2"`))
	l.await("Rules reloaded", "p2> 42")
	l.press("\r")
	l.await("total 42", "Seen?", "p2> ")
	l.press("\x04")
	must(t, l.cmd.Wait())
	if history := d.read(".home/history"); history != "42\n" {
		t.Errorf("the history is %q", history)
	}
}

func TestTabCompletesAndHistoryRecalls(t *testing.T) {
	d := withCounter(t)
	l := d.inTerminal("play", "my game")
	l.await("p1> ")
	l.press("ta\t\r")
	l.await("take", "total 1", "p1> ")
	l.press("\x1b[A\r")
	l.await("total 2", "p1> ")
	l.press(":pri\t g.tot\t * 1111\r")
	l.await("2222", "p1> ")
	l.press(":quit\r")
	must(t, l.cmd.Wait())

	l = d.inTerminal("play", "my game", "--resume")
	l.await("at step 2", "p1> ")
	l.press("\x1b[A\x1b[A\r")
	l.await("2222")
}

func TestCtrlCStopsARuleAndKeepsTheMatch(t *testing.T) {
	l := withCounter(t).inTerminal("play", "my game", "--max-steps", "100000000000000")
	l.await("p1> ")
	l.press("take\r")
	l.await("total 1", "p1> ")
	l.press("half")
	l.await("half")
	l.press("\x03")
	l.await(":quit", "p1> ")
	l.press("spin\r")
	l.await("spin", "\n")
	// Ctrl-C is a signal only once the prompt has given the terminal back.
	for l.mode().Lflag&unix.ISIG == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	time.Sleep(300 * time.Millisecond)
	l.press("\x03")
	l.await("game.star:", "interrupted", "p1> ")
	l.press("take\r")
	l.await("total 2")
}

func TestRulesThatDoNotLoadCanBeMendedAtTheFirstPrompt(t *testing.T) {
	d := withCounter(t)
	d.write("my game/rules/gain.star", gainOf("nope"))
	l := d.inTerminal("play", "my game")
	l.await("gain.star:2:", "> ")
	d.write("my game/rules/gain.star", gainOf("7"))
	l.await("Take?")
	l.press("take\r")
	l.await("total 7")
}

func TestBeingToldToEndLeavesEchoOn(t *testing.T) {
	l := newDesk(t).inTerminal("play", "pig")
	l.await("p1> ")
	must(t, l.cmd.Process.Signal(syscall.SIGTERM))
	_ = l.cmd.Wait() // the status does not matter
	if mode := l.mode(); mode.Lflag&unix.ECHO == 0 || mode.Lflag&unix.ICANON == 0 {
		t.Error("the terminal was left raw")
	}
}

func TestColourRespectsNoColorAndPipes(t *testing.T) {
	d := newDesk(t)
	plain := d.command(binary, "play", "connect4")
	plain.Env = append(plain.Env, "NO_COLOR=1")
	for way, c := range map[string]struct {
		*live
		coloured bool
	}{
		"a terminal": {d.inTerminal("play", "connect4"), true},
		"NO_COLOR":   {d.startInTerminal(plain), false},
		"a pipe":     {d.onPipes("play", "connect4"), false},
	} {
		if out := c.await("Which column?"); strings.Contains(out, "\x1b[0m") != c.coloured {
			t.Errorf("with %s it printed %q", way, out)
		}
	}
}

func TestHandoverClearsTheScreenBetweenPlayers(t *testing.T) {
	l := newDesk(t).inTerminal("play", "kuhn", "--handover")
	l.await("p1> ")
	l.press("check\r")
	if before := l.await("\x1b[2J", "Pass the keyboard to p2"); strings.Contains(before, "draw from") {
		t.Errorf("p2's card was shown before the handover: %q", before)
	}
	l.press("\r")
	l.await("draw from", "p2> ")
}

func TestALoneSealedOptionIsAnsweredForAPersonButNotForAPipe(t *testing.T) {
	const broke = `:arrange [gain(g, seat, -5, "bids") for seat in ["p2", "p3"]]`
	d := newDesk(t)
	says(d, d.run(broke+"\n1\n:print len(waiting) * 1111\n", "play", "dragon"), "3333")

	l := d.inTerminal("play", "dragon")
	l.await("p1> ")
	l.press(broke + "\r")
	l.await("\n", "p1> ")
	l.press("1\r")
	l.await("p4> ")
	l.press(":undo\r")
	l.await("p3> ")
}
