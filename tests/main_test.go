// Package tests runs the real binary as its users do.
package tests

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "add the fixtures that are missing")

// binary is the program under test.
var binary string

// patience bounds every wait, so that a hang fails. It measures nothing.
const patience = 2 * time.Minute

func TestMain(m *testing.M) { os.Exit(withBinary(m)) }

func withBinary(m *testing.M) int {
	folder, err := os.MkdirTemp("", "playlark-tests")
	if err != nil {
		fmt.Println(err)
		return 1
	}
	defer os.RemoveAll(folder)
	if out, err := exec.Command("go", "build", "-o", folder, "../cmd/playlark").CombinedOutput(); err != nil {
		fmt.Printf("%v\n%s", err, out)
		return 1
	}
	os.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	if binary, err = exec.LookPath("playlark"); err != nil {
		fmt.Println(err)
		return 1
	}
	return m.Run()
}

// touchSources makes go test's cache depend on the program, which this package
// builds rather than imports. The cache sees only what is read during a test.
func touchSources(t *testing.T) {
	for _, top := range []string{"cmd", "interp", "runtime", "scripts", "stdlib"} {
		must(t, filepath.WalkDir(filepath.Join("..", top), func(path string, entry os.DirEntry, err error) error {
			if err == nil && entry.Name() == "node_modules" {
				return filepath.SkipDir
			}
			_, err = os.Stat(path)
			return err
		}))
	}
}

func TestCommandLine(t *testing.T) {
	touchSources(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/cli",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PLAYLARK_HOME", filepath.Join(env.WorkDir, ".home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "replace": replace},
	})
}

// exits is the command `exits STATUS ARGUMENT...`, which runs playlark.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(binary, args[1:]...); err != nil {
		exit, ok := err.(*exec.ExitError)
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d", status)
	}
	if strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("a Go stack was shown")
	}
}

// replace is the command `replace FILE OLD NEW`.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
}

// A desk is a folder in which to run the program, with a home of its own.
type desk struct {
	testing.TB
	folder string
}

func newDesk(t testing.TB) desk { return desk{t, t.TempDir()} }

func (d desk) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	d.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = d.folder
	cmd.Env = append(os.Environ(), "PLAYLARK_HOME="+d.path(".home"), "TERM=xterm", "NO_COLOR=")
	return cmd
}

// try runs the program with some input, and returns all that it printed and its exit status.
func (d desk) try(input string, args ...string) (string, int) {
	return d.finish(d.command(binary, args...), input)
}

func (d desk) finish(cmd *exec.Cmd, input string) (string, int) {
	d.Helper()
	var out bytes.Buffer
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &out
	if err := cmd.Run(); cmd.ProcessState == nil {
		d.Fatal(err)
	}
	return out.String(), cmd.ProcessState.ExitCode()
}

// run is try, for a run that must succeed.
func (d desk) run(input string, args ...string) string {
	d.Helper()
	out, status := d.try(input, args...)
	if status != 0 {
		d.Fatalf("playlark %s exited with %d:\n%s", strings.Join(args, " "), status, out[max(len(out)-4000, 0):])
	}
	return out
}

func (d desk) path(name string) string { return filepath.Join(d.folder, name) }

func (d desk) write(name, text string) {
	d.Helper()
	must(d, os.MkdirAll(filepath.Dir(d.path(name)), 0o777))
	must(d, os.WriteFile(d.path(name), []byte(text), 0o666))
}

func (d desk) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(d.path(name))
	must(d, err)
	return string(data)
}

// edited returns a file's text with one change.
func (d desk) edited(name, old, new string) string {
	d.Helper()
	text := d.read(name)
	says(d, text, old)
	return strings.Replace(text, old, new, 1)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text[max(len(text)-4000, 0):])
		}
	}
}
