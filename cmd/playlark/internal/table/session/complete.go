package session

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"playlark/cmd/playlark/internal/catalog"
	"playlark/cmd/playlark/internal/manual"
	"playlark/interp/bot"
)

// Complete returns the ways to finish a line: each goes after head.
func (s *Session) Complete(line string) (head string, endings []string) {
	name, argument, hasArgument := strings.Cut(line, " ")
	var candidates []string
	partial := line
	switch {
	case !strings.HasPrefix(line, ":"):
		partial, candidates = s.answerCandidates(line)
	case !hasArgument:
		candidates = commandNames()
	default:
		partial, candidates = s.argumentCandidates(name[1:], argument)
	}
	for _, candidate := range candidates {
		if strings.HasPrefix(strings.ToLower(candidate), strings.ToLower(partial)) && !slices.Contains(endings, candidate) {
			endings = append(endings, candidate)
		}
	}
	return line[:len(line)-len(partial)], endings
}

func (s *Session) answerCandidates(line string) (partial string, labels []string) {
	if s.match == nil || s.match.Result() != nil {
		return line, nil
	}
	q, visible := s.visibleQuestion(s.Viewer())
	if !visible {
		return line, nil
	}
	line = strings.TrimPrefix(line, q.Seat+">")
	if q.Kind == "some" {
		line = line[strings.LastIndex(line, ",")+1:]
	}
	return strings.TrimLeft(line, " "), q.Options
}

func (s *Session) argumentCandidates(command, argument string) (partial string, candidates []string) {
	word := argument[strings.LastIndex(argument, " ")+1:]
	switch command {
	case "help":
		return word, append(commandNames(), manual.Names()...)
	case "load", "save", "save!", "record", "record!", "show":
		files, _ := filepath.Glob(argument + "*") // a bad pattern completes to nothing
		return argument, files
	}
	if s.match == nil {
		return word, nil
	}
	game := s.match.Game()
	switch command {
	case "illegal":
		return s.answerCandidates(argument)
	case "set":
		for _, p := range game.Params() {
			candidates = append(candidates, p.Name+"=")
		}
	case "unset":
		candidates = slices.Sorted(maps.Keys(game.Options().Params))
	case "match":
		if s.Shelf != nil {
			return argument, s.Shelf.Names()
		}
	case "goto", "diff":
		candidates = slices.Sorted(maps.Keys(s.match.Marks()))
	case "as", "bot":
		if candidates = append(s.match.Seats(), "all"); word != argument {
			candidates = append(bot.Names(game), catalog.Human)
		}
	case "step", "turn", "auto", "hint":
		candidates = bot.Names(game)
	case "phase":
		candidates = game.Names()
	case "break":
		for _, name := range s.scripts() {
			candidates = append(candidates, name+":")
		}
	case "unbreak":
		return argument, s.breakNames()
	case "unwatch":
		return argument, s.watched()
	case "do", "arrange", "print", "expect", "odds", "until", "watch", "why":
		return s.nameCandidates(argument)
	}
	return word, candidates
}

func (s *Session) nameCandidates(code string) (partial string, names []string) {
	dotted := code[len(strings.TrimRightFunc(code, func(r rune) bool { return r == '.' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })):]
	if dot := strings.LastIndex(dotted, "."); dot >= 0 {
		return dotted[dot+1:], s.match.Fields(dotted[:dot])
	}
	names = append(s.match.Game().Names(), "g", "asked", "waiting", "prompt", "options", "phase", "log", "said", "over", "winners", "scores")
	return dotted, append(names, manual.Builtins()...)
}
