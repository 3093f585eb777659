package value

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"go.starlark.net/starlark"
)

// Text is a value as the log shows it: a string as it is, anything with a name
// by that name, and the rest as str gives it.
func Text(v starlark.Value) string {
	switch v := v.(type) {
	case starlark.String:
		return string(v)
	case *Record:
		if name := v.Field("name"); name != nil && !v.open {
			if _, nested := name.(*Record); !nested {
				return Text(name)
			}
		}
	case Part:
		if named, ok := v.(starlark.HasAttrs); ok {
			if name, _ := named.Attr("name"); name != nil && name != starlark.None {
				return Text(name)
			}
		}
	}
	return v.String()
}

// Label is [Text] made fit to be typed on one line.
func Label(v starlark.Value) string {
	label := Text(v)
	if !isPrintableASCII(label) {
		label = strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, label)
	}
	return cmp.Or(strings.TrimSpace(label), `""`)
}

func isPrintableASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Enumerate joins the first few words with commas, and counts the rest.
func Enumerate(words []string, most int) string {
	if len(words) <= most {
		return strings.Join(words, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(words[:most], ", "), len(words)-most)
}
