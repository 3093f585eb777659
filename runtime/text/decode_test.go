package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, data := range []string{
		"é€\nb\n", "\ufeffé€\r\nb\r\n", "e\u0301€\rb\r", "\xe9\x80\nb\n\x1a",
		"\xff\xfe\xe9\x00\xac\x20\n\x00b\x00\n\x00", "\xe9\x00\xac\x20\n\x00b\x00\n\x00",
		"\xfe\xff\x00\xe9\x20\xac\x00\n\x00b\x00\n", "\x00\xe9\x20\xac\x00\n\x00b\x00\n",
	} {
		if got, err := Decode([]byte(data)); got != "é€\nb\n" || err != nil {
			t.Errorf("Decode(%q) = %q, %v", data, got, err)
		}
	}
	for data, want := range map[string]string{
		"PK\x03\x04\x14\x00": "as CSV", "\x89PNG\r\n\x1a\n\x00\x00\x00\r": "not a text file", "\xff\xfea\x00b": "middle of a character",
	} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Decode(%q) gives %v, want %q", data, err, want)
		}
	}
}

func TestPlain(t *testing.T) {
	for s, want := range map[string]string{
		"é\t\"a\"\n": "é\t\"a\"\n", "\x1b[2J\r": `\x1b[2J\r`, "a\u202eb": `a\u202eb`, "\x9b\u009b": `\x9b\u009b`,
	} {
		if got := Plain(s); got != want {
			t.Errorf("Plain(%q) = %q, want %q", s, got, want)
		}
	}
}
