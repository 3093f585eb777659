package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

var (
	errWorkbook = errors.New("this is a spreadsheet or an office document, not text: save a table as CSV, and anything else as plain text")
	errBinary   = errors.New("this is not a text file: save it as plain text (UTF-8)")
	errCutOff   = errors.New("this UTF-16 file ends in the middle of a character: save it again, as UTF-8")

	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// Decode reads a text file saved as UTF-8, UTF-16 or Windows-1252, with or
// without a byte order mark. The result has "\n" line ends and composed accents
// (NFC), so that files that look the same are the same. It refuses binary data.
func Decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", errWorkbook
	}
	var s string
	if order := utf16Order(data); order == nil {
		s = decodeBytes(data)
	} else if len(data)%2 != 0 {
		return "", errCutOff
	} else {
		s = decodeUTF16(data, order)
	}
	// DOS programs end a file with Ctrl-Z.
	s = strings.TrimSuffix(strings.TrimLeft(s, "\ufeff"), "\x1a")
	if strings.ContainsFunc(s, isBinary) {
		return "", errBinary
	}
	return norm.NFC.String(lineEnds.Replace(s)), nil
}

func isBinary(r rune) bool { return r < '\a' || r > '\r' && r < ' ' && r != '\x1b' }

// utf16Order returns nil if data is not UTF-16. With no byte order mark, the
// sign is the zero bytes of ASCII characters, nearly all on one side.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch few := len(data) / 20; {
	case zeros[1] > few+4*zeros[0]:
		return binary.LittleEndian
	case zeros[0] > few+4*zeros[1]:
		return binary.BigEndian
	}
	return nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// decodeBytes falls back line by line, so that one line pasted from a Windows
// program does not garble the accents in the rest.
func decodeBytes(data []byte) string {
	var b strings.Builder
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		if utf8.Valid(line) {
			b.Write(line)
			continue
		}
		for _, c := range line {
			b.WriteRune(charmap.Windows1252.DecodeByte(c))
		}
	}
	return b.String()
}
