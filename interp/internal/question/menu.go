package question

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playlark/interp/internal/value"
	"playlark/runtime/text"
)

const mostLabelsInRefusal = 10

// Numbered reports whether a menu shows numbers. It does not if a label is
// itself a number, as "3" would then mean two things.
func Numbered(labels []string) bool {
	return !slices.ContainsFunc(labels, func(label string) bool {
		return strings.Trim(label, "+-.0123456789") == "" && strings.ContainsAny(label, "0123456789")
	})
}

// Match finds the label that a person meant: the label in any letter case, its
// number in the menu, or a prefix that only it has. If exact, only the first.
func Match(labels []string, typed string, exact bool) (int, error) {
	if i := slices.Index(labels, typed); i >= 0 {
		return i, nil
	}
	folded := fold(typed)
	found := matching(labels, func(label string) bool { return fold(label) == folded })
	if len(found) == 0 && !exact {
		if n, err := strconv.Atoi(typed); err == nil && Numbered(labels) && n >= 1 && n <= len(labels) {
			return n - 1, nil
		}
		found = matching(labels, func(label string) bool { return isPrefix(folded, fold(label)) })
	}
	switch len(found) {
	case 0:
		return 0, Refuse("%q is not an option%s; the options are %s",
			typed, text.Hint(typed, labels), value.Enumerate(labels, mostLabelsInRefusal))
	case 1:
		return slices.Index(labels, found[0]), nil
	}
	return 0, Refuse("%q could be %s; type more of it", typed, value.Enumerate(found, mostLabelsInRefusal))
}

// isPrefix does not cut a number in half: "a1" is not short for "a10", but another cell.
func isPrefix(typed, label string) bool {
	rest, ok := strings.CutPrefix(label, typed)
	if !ok || typed == "" || rest == "" {
		return false
	}
	return Numbered([]string{label}) && !(isDigit(typed[len(typed)-1]) && isDigit(rest[0]))
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// fold makes letter case, spacing and the encoding of accents not matter.
func fold(s string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(s), " ")))
}

func matching(labels []string, wanted func(string) bool) []string {
	var found []string
	for _, label := range labels {
		if wanted(label) && (len(found) == 0 || found[len(found)-1] != label) {
			found = append(found, label)
		}
	}
	return found
}
