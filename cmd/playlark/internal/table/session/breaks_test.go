package session

import (
	"strings"
	"testing"
)

func TestABreakFollowsItsLine(t *testing.T) {
	// Each letter is a line, and a capital is the one with the break.
	for _, edit := range [][2]string{
		{"abCd", "xxabCd"}, {"abCd", "bCd"}, {"abCd", "Cabd"}, {"abCd", "abd"},
		{"abCd", "xabZdy"}, {"aRbr", "xaRbyr"}, {"arbR", "xarybR"}, {"arbRc", "arbc"}, {"arRb", "xarRb"}, {"abC", "ab"},
	} {
		lines := func(text string) []string { return strings.Split(strings.ToLower(text), "") }
		at := func(text string) int { return strings.IndexFunc(text, func(r rune) bool { return r < 'a' }) }
		if got := followLine(lines(edit[0]), lines(edit[1]), at(edit[0])); got != at(edit[1]) {
			t.Errorf("%s to %s: the break went to %d", edit[0], edit[1], got)
		}
	}
}
