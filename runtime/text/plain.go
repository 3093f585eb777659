package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain makes text safe to print in a terminal. Control codes, overrides of
// writing direction and bytes that are not UTF-8 become escapes such as \x1b.
// Newlines and tabs are kept.
func Plain(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, steersTerminal) {
		return s
	}
	var b strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if steersTerminal(r) || r == utf8.RuneError && size == 1 {
			b.WriteString(strings.Trim(strconv.QuoteToASCII(s[:size]), `"`))
		} else {
			b.WriteString(s[:size])
		}
		s = s[size:]
	}
	return b.String()
}

func steersTerminal(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' ||
		'\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}
