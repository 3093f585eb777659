package web

import (
	"errors"
	"strings"

	"playlark/cmd/playlark/internal/table/session"
	"playlark/interp"
)

// command carries out one of the designer's lines, and returns what it printed.
func (t *Table) command(line string) (output string, err error) {
	before := t.position()
	t.console.add(entryTyped, line)
	t.console.begin(entryOutput)
	if err = t.Session.Exec(line); err == session.ErrQuit {
		t.audience.announce(event{"closed", true})
		select {
		case t.quit <- struct{}{}:
		default:
		}
		return "", nil
	}
	output = t.console.printed()
	if name, seat, _ := strings.Cut(strings.TrimSpace(line), " "); err == nil && strings.EqualFold(name, ":as") {
		t.as = strings.TrimSpace(seat)
	}
	t.note(before, err)
	t.settle()
	return output, err
}

// answer gives a seat's answer to the question with an id.
func (t *Table) answer(v viewer, id, typed string) error {
	q, err := t.question(v, id)
	if err != nil {
		return err
	}
	m := t.Session.Match()
	if q.Kind == "some" && strings.TrimSpace(typed) == "" {
		typed = wordForNothing(q.Options)
	}
	// Only this refusal is sure to be about the seat's own question. A later
	// one may be a bot's, and list options that are secret.
	if _, err := m.Check(q.Seat, typed); errors.Is(err, interp.ErrIllegal) {
		return err
	}
	before := t.position()
	err = t.Session.Answer(q.Seat, typed)
	taken := t.position().step > before.step
	if t.note(before, err); err != nil {
		t.faults.play = describe(err)
	}
	t.settle()
	if taken {
		return nil
	}
	return v.told(err)
}

// wordForNothing is how a question for some options is given none of them.
func wordForNothing(options []string) string {
	taken := map[string]bool{}
	for _, label := range options {
		taken[strings.ToLower(label)] = true
	}
	word := "none"
	for taken[word] {
		word = "(" + word + ")"
	}
	return word
}
