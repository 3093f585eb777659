// Package manual presents the reference to what scripts can use, for a
// terminal and as the pages under docs/reference.
package manual

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"playlark/interp"
	"playlark/runtime/text"
)

var topics = sync.OnceValue(interp.Reference)

func isModule(topic interp.Topic) bool { return strings.HasPrefix(topic.Name, "@") }

// Names lists all that Lookup knows.
func Names() (names []string) {
	for _, topic := range topics() {
		names = append(names, topic.Name)
		for _, entry := range topic.Entries {
			names = append(names, entry.Name)
		}
	}
	return names
}

// Builtins lists the functions that every script has.
func Builtins() (names []string) {
	for _, topic := range topics() {
		if !isModule(topic) {
			names = append(names, functions(topic)...)
		}
	}
	return names
}

func functions(topic interp.Topic) (names []string) {
	for _, entry := range topic.Entries {
		if entry.Signature != "" && !strings.Contains(entry.Name, ".") {
			names = append(names, entry.Name)
		}
	}
	return names
}

// Index lists the topics and their functions.
func Index() string {
	var b strings.Builder
	for _, topic := range topics() {
		title := ": " + topic.Title
		if isModule(topic) {
			title = ""
		}
		fmt.Fprintf(&b, "%s%s\n", topic.Name, title)
		if names := functions(topic); names != nil {
			fmt.Fprintf(&b, "%s\n", wrap(strings.Join(names, ", "), "    "))
		}
	}
	return b.String() + "\nplaylark doc NAME explains a topic, a function, a type or a method."
}

// Lookup explains a topic, a function, a type or a method.
func Lookup(name string) (string, error) {
	var parts []string
	for _, topic := range topics() {
		whole := topic.Name == name || isModule(topic) && strings.TrimSuffix(path.Base(topic.Name), ".star") == name
		if whole {
			parts = append(parts, topic.Title+"\n\n"+wrap(topic.Doc, ""))
		}
		for _, entry := range topic.Entries {
			owner, member, _ := strings.Cut(entry.Name, ".")
			if whole || entry.Name == name || owner == name || member == name {
				parts = append(parts, plainEntry(topic, entry))
			}
		}
	}
	// Decks, bags and hands share the methods of one type, as do the kinds of board.
	if owner, member, dotted := strings.Cut(name, "."); parts == nil && dotted && slices.Contains(Builtins(), owner) {
		return Lookup(member)
	}
	if parts == nil {
		return "", fmt.Errorf("nothing is called %s%s; playlark doc lists all there is", name, text.Hint(name, Names()))
	}
	return strings.Join(parts, "\n\n"), nil
}

// Mentions returns what the topics say of a word that has no entry, such as an
// argument's name, and lists the entries that use it. It is "" if none does.
func Mentions(word string) string {
	var parts, users []string
	whole := regexp.MustCompile(`\b` + regexp.QuoteMeta(strings.ToValidUTF8(word, "?")) + `\b`)
	for _, topic := range topics() {
		for line := range strings.Lines(topic.Doc) {
			if strings.Contains(line, "`"+word+"`") {
				parts = append(parts, topic.Name+":\n"+wrap(strings.TrimSpace(line), "    "))
			}
		}
		for _, entry := range topic.Entries {
			if whole.MatchString(entry.Signature) || strings.Contains(entry.Doc, "`"+word+"`") {
				users = append(users, entry.Name)
			}
		}
	}
	if users != nil {
		parts = append(parts, wrap("See "+strings.Join(users, ", ")+".", ""))
	}
	return strings.Join(parts, "\n\n")
}

func plainEntry(topic interp.Topic, entry interp.Entry) string {
	heading := entry.Signature
	if heading == "" {
		heading = "The type " + entry.Name
	} else if isModule(topic) {
		heading += fmt.Sprintf("\n    load(%q, %q)", topic.Name, entry.Name)
	}
	shown := heading + "\n" + wrap(entry.Doc, "    ")
	if entry.Example != "" {
		shown += "\n\n        " + strings.ReplaceAll(entry.Example, "\n", "\n        ")
	}
	return shown
}

// wrap breaks long lines of prose, and leaves code and tables alone.
func wrap(doc, indent string) string {
	const width = 100
	var lines []string
	for line := range strings.SplitSeq(doc, "\n") {
		for len(indent+line) > width && !strings.HasPrefix(line, " ") && !strings.HasPrefix(line, "|") {
			cut := strings.LastIndex(line[:width-len(indent)], " ")
			if cut <= 0 {
				break
			}
			lines, line = append(lines, indent+line[:cut]), line[cut+1:]
		}
		lines = append(lines, strings.TrimRight(indent+line, " "))
	}
	return strings.Join(lines, "\n")
}

// Pages returns the reference as Markdown, by file name.
func Pages() map[string]string {
	pages := map[string]string{}
	index := "# Script reference\n\n`playlark doc NAME` shows any of this in a terminal.\n\n| Page | What it has |\n|---|---|\n"
	library := "# The standard library\n\nTake what you need from a module with `load(\"@std/NAME.star\", \"function\")`.\n"
	for _, topic := range topics() {
		if isModule(topic) {
			library += "\n" + markdown(topic, "##")
			continue
		}
		pages[topic.Name+".md"] = markdown(topic, "#")
		index += fmt.Sprintf("| [%s](%s.md) | %s |\n", topic.Title, topic.Name, strings.Join(functions(topic), ", "))
	}
	pages["stdlib.md"] = library
	pages["README.md"] = index + "| [The standard library](stdlib.md) | mechanisms that games share |\n| [Commands](commands.md) | the console and scenarios |\n"
	return pages
}

func markdown(topic interp.Topic, level string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s %s\n\n%s\n", level, topic.Title, topic.Doc)
	for _, entry := range topic.Entries {
		switch {
		case entry.Signature == "":
			fmt.Fprintf(&b, "\n%s# The type %s\n", level, entry.Name)
		case strings.Contains(entry.Name, "."):
			fmt.Fprintf(&b, "\n%s## `%s`\n", level, entry.Signature)
		default:
			fmt.Fprintf(&b, "\n%s# `%s`\n", level, entry.Signature)
		}
		fmt.Fprintf(&b, "\n%s\n", entry.Doc)
		if entry.Example != "" {
			fmt.Fprintf(&b, "\n```python\n%s\n```\n", entry.Example)
		}
	}
	return b.String()
}
