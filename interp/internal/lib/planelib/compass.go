package planelib

import (
	"strings"

	"playlark/runtime/plane"
)

var (
	compassWords   = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
	compassLetters = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
	joinWords      = strings.NewReplacer(" ", "", "-", "")
)

// compass reads a word such as "north", "South-West" or "ne".
func compass(word string) (plane.Angle, bool) {
	word = joinWords.Replace(strings.ToLower(word))
	for i := range compassWords {
		if word == compassWords[i] || word == compassLetters[i] {
			return plane.Angle(i) * 45 * plane.Degree, true
		}
	}
	return 0, false
}
