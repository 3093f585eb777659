//go:build linux

package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func (d desk) shell(line string) (string, int) { return d.finish(d.command("sh", "-c", line), "") }

func TestOutputThatCannotBeWrittenFailsTheCommand(t *testing.T) {
	d := newDesk(t)
	for _, args := range []string{"sim pig -n 5", "sim pig -n 5 --json", "test pig", "check pig", "list", "odds 2d6", "fuzz pig -n 2", "play pig", "--help"} {
		if out, status := d.shell("playlark " + args + " > /dev/full"); status != 1 || !strings.Contains(out, "cannot write the results: the disk is full") && !strings.Contains(out, "no space") {
			t.Errorf("%s exits with %d, and says: %s", args, status, out)
		}
	}
}

func TestAFileThatIsStandardOutputIsAddedTo(t *testing.T) {
	d := newDesk(t)
	for _, target := range []string{"/dev/stdout >> log.txt", "log.txt >> log.txt", "/dev/stderr 2>> log.txt", "/dev/fd/3 3>> log.txt"} {
		d.write("log.txt", "yesterday\n")
		d.shell("playlark sim pig -n 5 --csv " + target)
		says(t, d.read("log.txt"), "yesterday\n", "seed")
	}
}

func TestFilesAreWrittenThoughNobodyReadsTheOutput(t *testing.T) {
	d := newDesk(t)
	for _, args := range []string{"sim pig -n 5 --html", "odds 2d6 --html", "test pig --junit"} {
		reader, writer, err := os.Pipe()
		must(t, err)
		reader.Close()
		cmd := d.command(binary, append(strings.Fields(args), "made")...)
		cmd.Stdout = writer
		_ = cmd.Run() // it ends by SIGPIPE
		writer.Close()
		must(t, os.Remove(d.path("made")))
	}
}

func TestASaveKeepsItsPermissions(t *testing.T) {
	d := newDesk(t)
	d.write("mine.json", "")
	must(t, os.Chmod(d.path("mine.json"), 0o600))
	d.run(":save! mine.json\n", "play", "pig")
	info, err := os.Stat(d.path("mine.json"))
	if must(t, err); info.Mode().Perm() != 0o600 || info.Size() == 0 {
		t.Errorf("the save has mode %v and %d bytes", info.Mode(), info.Size())
	}
}

// endlessStudy returns once the study is writing its CSV file.
func (d desk) endlessStudy() *live {
	l := d.onPipes("sim", "pig", "-n", "1000000000", "--jobs", "1", "--csv", "games.csv")
	for deadline := time.Now().Add(patience); len(d.temporaries()) == 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	return l
}

func (d desk) temporaries() []string {
	found, _ := filepath.Glob(d.path(".playlark-*"))
	return found
}

func TestAStudyThatIsToldToEndLeavesNoTemporaryFile(t *testing.T) {
	d := newDesk(t)
	l := d.endlessStudy()
	must(t, l.cmd.Process.Signal(syscall.SIGTERM))
	l.await("interrupted after")
	if left := d.temporaries(); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestAStudyIsKeptThoughItsFileCannotBeReplaced(t *testing.T) {
	d := newDesk(t)
	l := d.endlessStudy()
	must(t, os.Mkdir(d.path("games.csv"), 0o777))
	must(t, l.cmd.Process.Signal(os.Interrupt))
	l.await("Pig", "the new file is games-2.csv")
	says(t, d.read("games-2.csv"), "seed")
}

func TestAServerUnderNohupIgnoresAHangup(t *testing.T) {
	d := newDesk(t)
	l := d.startInTerminal(d.command("sh", "-c", `trap "" HUP; exec playlark serve pig --listen 127.0.0.1:0`))
	l.await("Ctrl-C stops the server")
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", l.cmd.Process.Pid))
	must(t, err)
	if len(matches(`SigIgn:\s*(\w*[13579bdf])\n`, string(status))) == 0 { // the lowest bit is SIGHUP
		t.Errorf("a hangup is not ignored:\n%s", status)
	}
}

func TestZerosAtTheStartOfANumberChangeNothing(t *testing.T) {
	d := newDesk(t)
	if padded, plain := d.run("", "sim", "pig", "-n", "0019", "--seed", "010", "--json"), d.run("", "sim", "pig", "-n", "19", "--seed", "0xa", "--json"); padded != plain {
		t.Errorf("with zeros:\n%s\nwithout:\n%s", padded, plain)
	}
}

func TestHelpOnNoSuchCommandIsWrongUsage(t *testing.T) {
	out, status := newDesk(t).try("", "help", "simm")
	if says(t, out, `unknown command "simm"`); status != 2 {
		t.Errorf("the exit status is %d", status)
	}
}
