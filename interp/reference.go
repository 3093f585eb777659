package interp

import (
	"io/fs"
	"regexp"
	"strings"

	"playlark/interp/internal/builtin"
	"playlark/stdlib"
)

// A Topic is a family of built-ins, or a module of the standard library.
type Topic struct {
	Name    string // "dice", or "@std/auction.star"
	Title   string
	Doc     string // Markdown
	Entries []Entry
}

// An Entry documents one function, type, method or field.
type Entry struct {
	Name      string // "roll", "deck" or "deck.draw"
	Signature string // as it is written in a script; "" for a type
	Doc       string // Markdown
	Example   string
}

// Reference documents all that a script can use.
func Reference() []Topic {
	var topics []Topic
	for _, family := range builtin.Families() {
		topics = append(topics, Topic{family.Name, family.Title, family.Doc, entriesOf(family)})
	}
	modules, _ := fs.Glob(stdlib.Files, "*.star") // the pattern is valid
	for _, name := range modules {
		source, _ := stdlib.Files.ReadFile(name) // it has just been listed
		topics = append(topics, moduleTopic("@std/"+name, string(source)))
	}
	return topics
}

func entriesOf(family *builtin.Family) (entries []Entry) {
	for _, fn := range family.Funcs {
		entries = append(entries, Entry{fn.Name(), fn.Signature(), fn.Doc, fn.Example})
	}
	for _, kind := range family.Types {
		entries = append(entries, Entry{Name: kind.Name, Doc: kind.Doc})
		for _, field := range kind.Fields {
			name := kind.Name + "." + field.Name
			entries = append(entries, Entry{Name: name, Signature: name, Doc: field.Doc})
		}
		for _, method := range kind.Methods {
			entries = append(entries, Entry{kind.Name + "." + method.Name(), kind.Name + "." + method.Signature(), method.Doc, method.Example})
		}
	}
	return entries
}

// moduleTopic reads docstrings. In one, what follows a line "Example:" is code.
func moduleTopic(name, source string) Topic {
	topic := Topic{Name: name, Title: name}
	if m := regexp.MustCompile(`(?s)\A"""(.*?)"""`).FindStringSubmatch(source); m != nil {
		topic.Doc = strings.TrimSpace(m[1])
	}
	for _, m := range regexp.MustCompile(`(?m)^def (([a-z]\w*)\(.*\)):\n    """((?s).*?)"""`).FindAllStringSubmatch(source, -1) {
		doc, example, _ := strings.Cut(dedent(m[3]), "\nExample:")
		topic.Entries = append(topic.Entries, Entry{m[2], m[1], strings.TrimSpace(doc), strings.TrimSpace(dedent(example))})
	}
	return topic
}

func dedent(text string) string { return strings.ReplaceAll(text, "\n    ", "\n") }
