// Package text handles text as people type and save it.
package text

import "strings"

// Nearest returns the candidate that word is most likely a misspelling of, or
// "" if none is close. Of equally close candidates it takes the first.
func Nearest(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	best, limit := "", min(len(typed)/3+1, len(typed)-1, 3)
	for _, candidate := range candidates {
		if candidate == word {
			continue
		}
		if d := distance(typed, []rune(strings.ToLower(candidate)), limit); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best
}

// Hint returns " (did you mean x?)" for the nearest candidate, or "".
func Hint(word string, candidates []string) string {
	if near := Nearest(word, candidates); near != "" {
		return " (did you mean " + near + "?)"
	}
	return ""
}

// distance counts insertions, deletions, changes and swaps of neighbours. It
// may stop early with any figure above limit.
func distance(a, b []rune, limit int) int {
	if len(a)-len(b) > limit || len(b)-len(a) > limit {
		return limit + 1
	}
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := last[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, last[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, last, row = last, row, older
	}
	return last[len(b)]
}
