package dice

import (
	"fmt"
	"strings"
	"unicode"
)

const (
	longestNotation = 1000
	largestNumber   = 1_000_000_000
	mostSides       = 1_000_000
)

// A SyntaxError says where and why notation was refused.
type SyntaxError struct {
	Notation string
	Column   int // counted in letters, from 1
	Problem  string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%.60q, column %d: %s", e.Notation, e.Column, e.Problem)
}

// A scanner reads notation a word at a time, and stands past any spaces. After
// its first failure it is at the end, so that the parser runs out by itself.
type scanner struct {
	text []rune
	at   int
	err  *SyntaxError
}

func (s *scanner) fail(at int, format string, args ...any) {
	if s.err == nil {
		s.err = &SyntaxError{string(s.text), at + 1, fmt.Sprintf(format, args...)}
	}
	s.at = len(s.text)
}

func (s *scanner) done() bool { return s.at == len(s.text) }

func (s *scanner) skipSpaces() {
	for !s.done() && unicode.IsSpace(s.text[s.at]) {
		s.at++
	}
}

// plain undoes capitals, and the signs that word processors put in.
func plain(r rune) rune {
	switch r {
	case '−', '–':
		return '-'
	case '×':
		return '*'
	}
	return unicode.ToLower(r)
}

// take moves past a word if it comes next.
func (s *scanner) take(word string) bool {
	start := s.at
	for _, letter := range word {
		if s.done() || plain(s.text[s.at]) != letter {
			s.at = start
			return false
		}
		s.at++
		s.skipSpaces()
	}
	return true
}

func (s *scanner) atDigit() bool { return !s.done() && '0' <= s.text[s.at] && s.text[s.at] <= '9' }

// number reads digits, if any come next.
func (s *scanner) number() (n int, found bool) {
	start, read := s.at, int64(0)
	for ; s.atDigit(); s.at++ {
		if read = read*10 + int64(s.text[s.at]-'0'); read > largestNumber {
			s.fail(start, "this number is too large; the most is %d", largestNumber)
			return 0, false
		}
	}
	found = s.at > start
	s.skipSpaces()
	return int(read), found
}

// between returns a part of the text as it was typed.
func (s *scanner) between(from, to int) string { return strings.TrimSpace(string(s.text[from:to])) }
