package corelib

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/question"
)

// longestText keeps an answer well within a terminal's line and a browser's request.
const longestText = 1000

var askTextFunc = &builtin.Func{
	Sig: "ask_text(seat: seat, prompt: str, suggestions: list, most: int = 40, *, " + builtin.AskParams + ")",
	Doc: "Asks a seat for one line of plain text, such as a name, of 1 to `most` characters. " +
		"A person may type anything, and it is taken as typed, less any spaces at its ends. " +
		"`suggestions` are strings that are shown as the options, and are all that `random`, `mcts` and `odds` choose from, so there must be one. " +
		"If the text becomes the label of an option, add something to it that no other label has.",
	Example: `ship = ask_text("p1", "Name your ship", ["Argo", "Beagle"], most = 20)`,
	Run:     askText,
}

func askText(c *builtin.Call) (starlark.Value, error) {
	line := &question.Text{Most: c.Int(3)}
	if line.Most < 1 || line.Most > longestText {
		return nil, fmt.Errorf("most must be from 1 to %d characters, not %d", longestText, line.Most)
	}
	if err := countOptions(c, c.Value(2)); err != nil {
		return nil, err
	}
	line.Fill(c.Thread, c.Value(2).(starlark.Iterable), nil)
	if line.Len() == 0 {
		return nil, errors.New("there are no suggestions: give at least one, for bots to answer with")
	}
	for i := range line.Len() {
		if err := line.Check(line.Option(i)); err != nil {
			return nil, fmt.Errorf("a suggestion must be a legal answer, but %v", err)
		}
	}
	q := c.NewQuestion(c.Seat(0), 4)
	q.Space = line
	return c.Ask(q)
}
