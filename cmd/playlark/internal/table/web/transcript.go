package web

import "strings"

// The kinds of entry in the console.
const (
	entryTyped  = "typed"
	entryOutput = "output"
	entryNotice = "notice" // output that no line asked for, such as a reload's
	entryError  = "error"
)

// The console goes out with each of the designer's states, so it is kept small.
const (
	mostEntries      = 100
	mostConsoleBytes = 64 << 10
)

type entry struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// A transcript is the recent part of the designer's console.
type transcript struct {
	entries []entry
	lastID  int
	// output gathers what the session prints, until it becomes an entry of a kind.
	output strings.Builder
	kind   string
}

// warnings makes an error entry of each write.
type warnings struct{ *transcript }

func (w warnings) Write(p []byte) (int, error) {
	w.add(entryError, string(p))
	return len(p), nil
}

// begin says what kind of entry the coming output makes.
func (t *transcript) begin(kind string) {
	t.flush()
	t.kind = kind
}

// printed returns the output that has not become an entry yet.
func (t *transcript) printed() string { return strings.Trim(t.output.String(), "\n") }

func (t *transcript) flush() {
	text := t.printed()
	if t.output.Reset(); text != "" {
		t.add(t.kind, text)
	}
}

func (t *transcript) add(kind, text string) {
	t.flush()
	if len(text) > mostConsoleBytes {
		text = strings.ToValidUTF8(text[:mostConsoleBytes], "") + "\n(the rest is too long to show here)"
	}
	t.lastID++
	t.entries = append(t.entries, entry{t.lastID, kind, strings.TrimRight(text, "\n")})
	size := 0
	for _, e := range t.entries {
		size += len(e.Text)
	}
	for len(t.entries) > mostEntries || size > 2*mostConsoleBytes {
		size, t.entries = size-len(t.entries[0].Text), t.entries[1:]
	}
}

func (t *transcript) list() []entry {
	t.flush()
	return append([]entry{}, t.entries...)
}
