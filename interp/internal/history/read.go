package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"playlark/interp/internal/builtin"
	"playlark/runtime/chance"
)

var (
	errForeign = errors.New("this is not a Playlark save")
	errCutOff  = errors.New("this save is cut off before its end")
	errDamaged = errors.New("this save is damaged")
)

// Read reads a save or a journal. The last line of a journal may have been cut
// off by a crash; it was never acknowledged, and is ignored.
func Read(data []byte) (*Saved, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	var first json.RawMessage
	if err := decoder.Decode(&first); err != nil {
		return nil, unreadable(data, err)
	}
	if err := checkHeader(first); err != nil {
		return nil, err
	}
	var entry savedEntry
	if json.Unmarshal(first, &entry) != nil || entry.Rules == nil {
		return nil, errDamaged
	}
	r := reader{nodes: []*Node{nil}}
	r.Seed, r.Seats, r.Origin = entry.Seed, entry.Seats, (*Checkpoint)(entry.Origin)
	for {
		if !r.apply(&entry) {
			return nil, errDamaged
		}
		entry = savedEntry{}
		if err := decoder.Decode(&entry); err == io.EOF || err == io.ErrUnexpectedEOF {
			return &r.Saved, nil
		} else if err != nil {
			return nil, errDamaged
		}
	}
}

func unreadable(data []byte, err error) error {
	switch {
	case err == io.EOF:
		return errors.New("this file is empty")
	case !bytes.Contains(data[:min(len(data), 100)], []byte(saveFormat)):
		return errForeign
	case err == io.ErrUnexpectedEOF:
		return errCutOff
	}
	return errDamaged
}

func checkHeader(first []byte) error {
	var header struct {
		Format  string
		Version int
	}
	switch err := json.Unmarshal(first, &header); {
	case header.Format != saveFormat:
		return errForeign
	case err != nil || header.Version < 1:
		return errDamaged
	case header.Version > saveVersion:
		return fmt.Errorf("this save is from a newer Playlark (its format is version %d, and this one reads up to %d): upgrade to open it", header.Version, saveVersion)
	}
	return nil
}

type reader struct {
	Saved
	nodes []*Node // by number
}

// apply reports whether the entry makes sense.
func (r *reader) apply(entry *savedEntry) bool {
	for i := range entry.Steps {
		if !r.add(&entry.Steps[i]) {
			return false
		}
	}
	if entry.Rules != nil {
		r.Rules = entry.Rules
	}
	r.Head, r.Ahead, r.Forced = r.node(entry.Head), r.node(entry.Ahead), entry.Forced
	r.Marks = map[string]*Node{}
	for name, number := range entry.Marks {
		if r.Marks[name] = r.node(number); r.Marks[name] == nil {
			return false
		}
	}
	return r.Head != nil && (r.Ahead == nil || r.Ahead.Depth > r.Head.Depth)
}

func (r *reader) node(number int) *Node {
	if number < 0 || number >= len(r.nodes) {
		return nil
	}
	return r.nodes[number]
}

func (r *reader) add(saved *savedNode) bool {
	n := &Node{Step: Step{saved.Kind, saved.Seat, saved.Text}, Parent: r.node(saved.After), SeenBy: seenBy(saved.Audience), Checkpoint: (*Checkpoint)(saved.Checkpoint)}
	for _, o := range saved.Outcomes {
		class := slices.Index(classNames, o.Class)
		if class < 0 {
			return false
		}
		n.Outcomes = append(n.Outcomes, Outcome{o.Kind, chance.Class(class), o.Index, o.N, o.Label, seenBy(o.Audience), o.Forced})
	}
	for _, line := range saved.Lines {
		n.Lines = append(n.Lines, builtin.Line{Kind: line.Kind, Text: line.Text, SeenBy: seenBy(line.Audience)})
	}
	n.link()
	r.nodes = append(r.nodes, n)
	c := n.Checkpoint
	return n.anchor != nil && (n.Parent == nil) == (n.Kind == Start) && slices.Contains([]Kind{Start, Answer, Do, Arrange, Phase}, n.Kind) &&
		n.Seat >= 0 && n.Seat < len(r.Seats) &&
		(c == nil || c.Outcomes >= 0 && c.Outcomes <= len(n.Outcomes) && c.Lines >= 0 && c.Lines <= len(n.Lines))
}
