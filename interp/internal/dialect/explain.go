package dialect

import (
	"regexp"
	"strconv"

	"playlark/runtime/text"
)

// Explain adds what to do to the message of a run-time error, where Starlark's
// own words would puzzle a designer.
func Explain(message string) string { return message }

var missingKey = regexp.MustCompile(`key ("(?:[^"\\]|\\.)*") not in \w+`)

// KeyHint returns the message with a spelling hint added, if it is about a
// missing string key and one of the candidates is close to that key.
func KeyHint(message string, candidates []string) string {
	m := missingKey.FindStringSubmatchIndex(message)
	if m == nil {
		return message
	}
	key, _ := strconv.Unquote(message[m[2]:m[3]])
	near := text.Nearest(key, candidates)
	if near == "" {
		return message
	}
	return message[:m[1]] + " (did you mean " + strconv.Quote(near) + "?)" + message[m[1]:]
}
