package scenario

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

func TestAnUpdateKeepsEveryOtherByte(t *testing.T) {
	const old, revised = `:expect name == "é"`, `:expect name == "ü"`
	for name, encoder := range map[string]transform.Transformer{
		"UTF-8": transform.Nop, "with a mark": unicode.UTF8BOM.NewEncoder(), "decomposed": norm.NFD, "Windows": charmap.Windows1252.NewEncoder(),
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder(), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder(),
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			file := func(third string) []byte {
				data, _, _ := transform.Bytes(encoder, []byte(strings.Join([]string{"== café", old, "\t" + third + " ", old}, end)))
				return data
			}
			if got := (Update{3, old, revised}).applyTo(file(old)); !bytes.Equal(got, file(revised)) {
				t.Errorf("%s, %q: got %q", name, end, got)
			}
			if got := (Update{3, old, revised}).applyTo(file("roll")); got != nil {
				t.Errorf("%s, %q: a line that had changed was rewritten: %q", name, end, got)
			}
		}
	}
}
