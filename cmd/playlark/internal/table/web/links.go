package web

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/mattn/go-runewidth"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/safefile"
	"playlark/cmd/playlark/internal/table/journal"
	"playlark/interp"
	"playlark/runtime/text"
)

// A viewer is who holds a link.
type viewer struct{ seat string }

var designer = viewer{interp.Designer}

func (v viewer) isDesigner() bool { return v == designer }

// Links are a table's addresses. The key in each is derived from one secret,
// so keeping that keeps them all, and no key tells anything of another.
type Links struct {
	Secret string `json:"secret"`
	// Port is where they last led, or 0.
	Port int `json:"port"`
	// Base is the scheme, host and port to show.
	Base string `json:"-"`

	game   string
	mu     sync.Mutex
	issued map[viewer]string
}

// NewLinks returns links to a game that nobody has yet or, to resume, those last kept for it.
func NewLinks(game string, resume bool) *Links {
	fresh, kept := &Links{Secret: rand.Text(), game: game}, &Links{game: game}
	path, err := fresh.file()
	if err != nil || !resume {
		return fresh
	}
	data, _ := os.ReadFile(path) // a missing file does not parse either
	if json.Unmarshal(data, kept) != nil || len(kept.Secret) < len(fresh.Secret) {
		return fresh
	}
	return kept
}

func (l *Links) file() (string, error) {
	home, err := catalog.Home()
	return filepath.Join(home, "links", journal.FileName(l.game)+".json"), err
}

// keep stores the links where only this user can read them.
func (l *Links) keep() error {
	path, err := l.file()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return safefile.Explain(path, err)
	}
	if err := safefile.Replace(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(l) }); err != nil {
		return err
	}
	return safefile.Explain(path, os.Chmod(path, 0o600))
}

const keyBytes = 15 // 120 bits, in 24 letters

func (l *Links) key(v viewer) string {
	mac := hmac.New(sha256.New, []byte(l.Secret))
	mac.Write([]byte(v.seat))
	return strings.ToLower(base32.StdEncoding.EncodeToString(mac.Sum(nil)[:keyBytes]))
}

func (l *Links) url(v viewer) string { return l.Base + "/table/" + l.key(v) + "/" }

// issue makes the links of the designer and some seats work, and returns a line for each that is new.
func (l *Links) issue(seats []string) (lines []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.issued == nil {
		l.issued = map[viewer]string{}
	}
	names, width := map[string]string{interp.Designer: "Designer"}, len("Designer")
	for _, seat := range seats {
		names[seat] = text.Plain(seat)
		width = max(width, runewidth.StringWidth(names[seat]))
	}
	for _, seat := range append([]string{interp.Designer}, seats...) {
		if v := (viewer{seat}); l.issued[v] == "" {
			l.issued[v] = l.key(v)
			lines = append(lines, runewidth.FillRight(names[seat], width)+"  "+l.url(v))
		}
	}
	return lines
}

func (l *Links) holder(key string) (v viewer, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for v, issued := range l.issued {
		if hmac.Equal([]byte(issued), []byte(key)) {
			return v, true
		}
	}
	return viewer{}, false
}
