package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"playlark/cmd/playlark/internal/manual"
	"playlark/cmd/playlark/internal/table/session"
)

var updateReference = flag.Bool("update-reference", false, "rewrite docs/reference")

func commandsPage() string {
	var b strings.Builder
	b.WriteString("# Commands\n\nThese work at the console, in scenarios and in the browser. [The console](../console.md) explains them by example.\n")
	for _, group := range session.Groups() {
		fmt.Fprintf(&b, "\n## %s\n\n| Command | What it does |\n|---|---|\n", group.Title)
		for _, c := range group.Commands {
			fmt.Fprintf(&b, "| `%s` | %s |\n", c.Synopsis(), c.Doc)
		}
	}
	return b.String()
}

func TestTheReferenceIsWhatTheDeclarationsSay(t *testing.T) {
	const folder = "../../docs/reference"
	pages := manual.Pages()
	pages["commands.md"] = commandsPage()
	if *updateReference {
		os.RemoveAll(folder)
		os.MkdirAll(folder, 0o777)
	}
	for name, want := range pages {
		path := filepath.Join(folder, name)
		if *updateReference {
			os.WriteFile(path, []byte(want), 0o666)
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s is out of date: run go test ./cmd/playlark -run Reference -update-reference", name)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != len(pages) {
		t.Errorf("%s has %d files for %d pages", folder, len(files), len(pages))
	}
}
