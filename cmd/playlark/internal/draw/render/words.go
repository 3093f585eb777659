package render

import (
	"strings"

	"github.com/mattn/go-runewidth"

	"playlark/runtime/text"
)

// narrow measures alike in every locale, as the lines and arrows of a board need.
var narrow = &runewidth.Condition{StrictEmojiNeutral: true}

var flatten = strings.NewReplacer("\n", " ", "\t", " ")

// oneLine makes a script's text safe to show on one line.
func oneLine(s string) string { return flatten.Replace(text.Plain(s)) }

// columns measures a script's text as it will be shown.
func columns(s string) int { return narrow.StringWidth(oneLine(s)) }

func shorten(s string, width int) string { return narrow.Truncate(oneLine(s), max(width, 1), "…") }

// wrap breaks text into lines, at spaces where it can. Lines that fit are kept as they are.
func wrap(s string, width int) []string {
	if s == "" {
		return nil
	}
	width = max(width, 2)
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimRight(s, "\n"), "\n") {
		line, used := "", 0
		for i, word := range strings.Split(oneLine(paragraph), " ") {
			size := narrow.StringWidth(word)
			if i > 0 && used+1+size <= width {
				line, used = line+" "+word, used+1+size
				continue
			}
			if i > 0 {
				lines = append(lines, line)
			}
			parts := strings.Split(narrow.Wrap(word, width), "\n")
			lines, line = append(lines, parts[:len(parts)-1]...), parts[len(parts)-1]
			used = narrow.StringWidth(line)
		}
		lines = append(lines, line)
	}
	return lines
}

// joinWords joins those of the words that are not empty.
func joinWords(separator string, words ...string) string {
	var kept []string
	for _, word := range words {
		if word != "" {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, separator)
}

// isFigure reports whether a table's cell should line up on the right.
func isFigure(s string) bool { return strings.Trim(s, "0123456789+-.,%/? ") == "" }
