package question

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"playlark/interp/internal/value"
	"playlark/runtime/text"
)

// Text is one line of plain text, of up to Most characters. Its listed options
// are suggestions: they are what it samples, but a person may type anything.
type Text struct {
	One
	Most int
}

func (t *Text) Kind() string             { return "text" }
func (t *Text) Range() (least, most int) { return 1, t.Most }

func (t *Text) Describe() string {
	return fmt.Sprintf("any text of up to %d characters", t.Most)
}

// Parse takes no prefixes or menu numbers, as either may be the very text that is meant.
func (t *Text) Parse(typed string, _ bool) (Answer, error) {
	return t.Accept(starlark.String(strings.TrimSpace(typed)))
}

func (t *Text) Accept(v starlark.Value) (Answer, error) {
	if err := t.Check(v); err != nil {
		return Answer{}, err
	}
	return Answer{v, t.find(v, nil)}, nil
}

// Check refuses a value that a line of a log or a scenario could not hold unchanged.
func (t *Text) Check(v starlark.Value) error {
	s, isString := v.(starlark.String)
	switch line := string(s); {
	case !isString:
		return Refuse("%s is not a string", value.Brief(v))
	case utf8.RuneCountInString(line) > t.Most:
		return Refuse("%s has %d characters, and the most is %d", value.Brief(v), utf8.RuneCountInString(line), t.Most)
	case strings.ContainsAny(line, "\n\t") || text.Plain(line) != line:
		return Refuse("%s is not one line of plain text", value.Brief(v))
	case !strings.ContainsFunc(line, isVisible):
		return Refuse("the text is blank")
	case strings.TrimSpace(line) != line:
		return Refuse("%s starts or ends with a space", value.Brief(v))
	}
	return nil
}

func isVisible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }

func (t *Text) Format(a Answer) (string, error) { return string(a.Value.(starlark.String)), nil }
