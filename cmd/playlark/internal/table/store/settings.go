package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"
)

// Settings are how a match is played on this computer. They are not in the match's file.
type Settings struct {
	// Command is the one whose --resume comes back to the match, or "" for none yet.
	Command string `json:"command,omitempty"`
	// Bots are settings such as "p2=random".
	Bots  []string `json:"bots,omitempty"`
	Links Links    `json:"links,omitzero"`
}

// Links are what a match's addresses are made from. They are empty until it is served.
type Links struct {
	Secret string `json:"secret"`
	// Others are the secrets of other tables that have opened the match. Their links work too.
	Others []string `json:"others,omitempty"`
	// Port is where the links last led.
	Port int `json:"port"`
	// Listen and URL are the flags of those names.
	Listen string `json:"listen,omitempty"`
	URL    string `json:"url,omitempty"`
}

// shortestSecret has 128 bits, as crypto/rand.Text writes them.
const shortestSecret = 26

func guessable(secret string) bool { return len(secret) < shortestSecret }

// Secrets returns all that the match's links may be made from.
func (l Links) Secrets() []string {
	if l.Secret == "" {
		return nil
	}
	return append([]string{l.Secret}, l.Others...)
}

// playedAt returns the links of a match that is played at a table, which may have none.
func (l Links) playedAt(table Links) Links {
	switch {
	case table.Secret == "":
	case l.Secret == "" || l.Secret == table.Secret:
		table.Others = l.Others
		return table
	case !slices.Contains(l.Others, table.Secret):
		l.Others = append(slices.Clone(l.Others), table.Secret)
	}
	return l
}

// A record is a match's file of settings.
type record struct {
	Settings
	// Earlier is when each other command last played the match.
	Earlier map[string]time.Time `json:"earlier,omitempty"`
}

func (s *Shelf) readRecord(name string) (r record, err error) {
	path := s.private(name, ".json")
	err = readJSON(path, &r)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, released := releasedAt(name); released {
			r.Links = s.releasedLinks()
		}
	case err != nil, slices.ContainsFunc(r.Links.Secrets(), guessable):
		return r, fmt.Errorf("cannot read the settings of match %s: delete %s, and the match will open with new links and no bots", name, path)
	}
	return r, nil
}

// releasedLinks reads what the first release kept: one set of links for all of a game's matches.
func (s *Shelf) releasedLinks() (links Links) {
	home := filepath.Dir(filepath.Dir(s.folder))
	if readJSON(filepath.Join(home, "links", filepath.Base(s.folder)+".json"), &links) != nil || guessable(links.Secret) {
		return Links{}
	}
	return Links{Secret: links.Secret, Port: links.Port}
}
