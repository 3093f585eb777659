package observe

import (
	"slices"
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
	placed                int // the last look that found something on its cell with a facing
}

func (w *word) isPlain() bool { return w.seat == none && w.cell == none && w.direction == none }

func (w *word) firstMention(look int) int32 {
	if w.look != look {
		return none
	}
	return w.mention
}

// A mention is a place in g where a word occurs.
type mention struct {
	role  key
	entry starlark.Value // if it is a key there
	count float32
	// highest is the most that a record which has the word there has as its first number.
	highest float32
	next    int32
}

// A find is a place in g where something is that has no word.
type find struct {
	role  key
	value starlark.Value
	entry starlark.Value // if it is a key there
	own   bool
	read  bool // its fields have been
}

// A lexicon is a hash table of words. Unlike an [Index], it goes by whole keys, and leads straight to the word.
type lexicon struct {
	slots []*word
	words int
	// cellWords name the cells of the main board.
	cellWords []*word
	look      int
	// seatInitials are the bytes that the seats' names begin with.
	seatInitials [256]bool
}

const mostWords = 20_000

func (o *Observer) forgetWords() {
	o.slots, o.words, o.cellWords = make([]*word, 256), 0, o.cellWords[:0]
	for i, name := range o.seats {
		name := name.(starlark.String)
		if o.wordOf(name).seat = int32(i); name != "" {
			o.seatInitials[name[0]] = true
		}
	}
	for cell := range o.chart.Len() {
		o.cellWords = append(o.cellWords, o.wordOf(starlark.String(o.chart.Name(cell))))
	}
}

func (l *lexicon) slot(k key) **word {
	for i, mask := k, key(len(l.slots)-1); ; i++ {
		if s := &l.slots[i&mask]; *s == nil || (*s).key == k {
			return s
		}
	}
}

func (o *Observer) coin(k key) *word {
	if o.words++; 4*o.words > len(o.slots) {
		old := o.slots
		o.slots = make([]*word, 2*len(old))
		for _, w := range old {
			if w != nil {
				*o.slot(w.key) = w
			}
		}
	}
	w := &word{key: k, seat: none, cell: none, direction: none}
	*o.slot(k) = w
	return w
}

func (o *Observer) wordOf(s starlark.String) *word {
	k := hashText(string(s))
	if w := *o.slot(k); w != nil {
		return w
	}
	w := o.coin(k)
	if o.chart.Len() > 0 {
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
		k := o.identity(v)
		if w := *o.slot(k); w != nil {
			return w
		}
		return o.coin(k)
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
	first, earlier := w.firstMention(o.look), int32(0)
	for i := first; i != none; i, earlier = o.mentions[i].next, earlier+1 {
		if m := &o.mentions[i]; m.role == role {
			m.count, m.highest = m.count+1, max(m.highest, number)
			return
		}
	}
	if earlier < mostMentions {
		w.mention, w.look = int32(len(o.mentions)), o.look
		m := extend(&o.mentions)
		m.role, m.entry, m.count, m.highest, m.next = role, entry, 1, number, first
	}
}

// extend adds an item to be filled in. Appending a struct of many fields builds it and then copies it, which stalls.
func extend[T any](list *[]T) *T {
	if len(*list) == cap(*list) {
		*list = slices.Grow(*list, 1)
	}
	*list = (*list)[:len(*list)+1]
	return &(*list)[len(*list)-1]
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
