package observe

import (
	"strconv"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/grid"
)

const none = grid.Off

// A word is a string, a number or a tuple of those, with what it stands for in this game.
type word struct {
	key                   key
	seat, cell, direction int32 // or none
	mention               int32 // the latest, if look is the present one
	look                  int
}

func (w *word) isPlain() bool { return w.seat == none && w.cell == none && w.direction == none }

func (w *word) firstMention(look int) int32 {
	if w.look != look {
		return none
	}
	return w.mention
}

// A mention is a place in g where a word or a thing occurs.
type mention struct {
	role  key
	value starlark.Value
	entry starlark.Value // if it is a key there
	count float32
	// highest is the most that a record which has the word there has as its first number.
	highest float32
	next    int32
	own     bool
	read    bool // its fields have been
}

type lexicon struct {
	words []*word
	spots Index // in words
	look  int
}

const mostWords = 20_000

func (o *Observer) forgetWords() {
	o.words = o.words[:0]
	o.spots.Clear()
	for i, name := range o.seats {
		o.wordOf(name.(starlark.String)).seat = int32(i)
	}
}

func (o *Observer) intern(k key) (w *word, fresh bool) {
	for probe := k; ; probe = join(probe, k) { // the index has only half of a key
		i := o.spots.Place(uint32(probe)|1, len(o.words))
		if i == len(o.words) {
			o.words = append(o.words, &word{key: k, seat: none, cell: none, direction: none})
			return o.words[i], true
		} else if o.words[i].key == k {
			return o.words[i], false
		}
	}
}

func (o *Observer) wordOf(s starlark.String) *word {
	w, fresh := o.intern(hashText(string(s)))
	if fresh && o.chart.Len() > 0 {
		w.cell = int32(o.chart.Find(string(s)))
		if d, ok := grid.ParseDirection(string(s)); ok && o.chart.Grid() != nil && o.chart.Grid().Shape().Has(d) {
			w.direction = int32(d)
		}
	}
	return w
}

// asWord returns nil for what is not a word.
func (o *Observer) asWord(v starlark.Value) *word {
	switch v := v.(type) {
	case starlark.String:
		return o.wordOf(v)
	case starlark.Int, starlark.Tuple:
		w, _ := o.intern(o.identity(v))
		return w
	}
	return nil
}

// name is a word's key, unless the word is a seat.
func (o *Observer) name(w *word) key {
	if w.seat != none {
		return o.relation(int(w.seat))
	}
	return w.key
}

// identity is the same for values that a person would call by the same name.
func (o *Observer) identity(v starlark.Value) key {
	const longest = 4
	switch v := v.(type) {
	case starlark.String:
		return o.name(o.wordOf(v))
	case starlark.Int:
		n, _ := v.Int64()
		return join(numberKey, key(n))
	case starlark.Bool:
		if v {
			return trueKey
		}
	case starlark.Tuple:
		k := lengthKey
		for _, item := range v[:min(len(v), longest)] {
			if _, nested := item.(starlark.Tuple); !nested {
				k = join(k, o.identity(item))
			}
		}
		return k
	case *value.Record:
		if name, ok := v.Field("name").(starlark.String); ok {
			return o.identity(name)
		}
	}
	return noneKey
}

// mostMentions bounds how many of a word's roles are kept.
const mostMentions = 12

func (o *Observer) mention(w *word, role key, entry starlark.Value, number float32) {
	first, length := w.firstMention(o.look), 0
	for i := first; i != none; i, length = o.mentions[i].next, length+1 {
		if m := &o.mentions[i]; m.role == role {
			m.count, m.highest = m.count+1, max(m.highest, number)
			return
		}
	}
	if length < mostMentions {
		w.mention, w.look = int32(len(o.mentions)), o.look
		o.mentions = append(o.mentions, mention{role: role, entry: entry, count: 1, highest: number, next: first})
	}
}

// A prompt is the words of a question, less its numbers, seats and cells, which are kept apart.
type prompt struct {
	topic   key
	details []starlark.Value
}

const (
	mostPrompts = 4096
	mostDetails = 4
)

func (o *Observer) readPrompt(q *question.Question) (details []starlark.Value) {
	p := o.prompts[q.Prompt]
	if p == nil {
		if p = new(prompt); len(o.prompts) >= mostPrompts {
			clear(o.prompts)
		}
		for _, token := range tokens(q.Prompt) {
			if text, ok := token.(starlark.String); ok && o.wordOf(text).seat == none && o.wordOf(text).cell == none {
				p.topic = join(p.topic, hashText(string(text)))
			} else if len(p.details) < mostDetails {
				p.details = append(p.details, token)
			}
		}
		o.prompts[q.Prompt] = p
	}
	if o.topic = p.topic; q.Name != "" {
		o.topic = hashText(q.Name)
	}
	return p.details
}

// tokens splits text into words and whole numbers. A number that starts with 0 may be a hex, and stays a word.
func tokens(text string) (found []starlark.Value) {
	for token := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if n, err := strconv.Atoi(token); err == nil && (token[0] != '0' || len(token) == 1) {
			found = append(found, starlark.MakeInt(n))
		} else {
			found = append(found, starlark.String(token))
		}
	}
	return found
}
