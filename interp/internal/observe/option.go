package observe

import (
	"strings"

	"go.starlark.net/starlark"

	"playlark/interp/internal/lib/planelib"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
)

const optionBudget = 24

// A Sort is a broad kind of answer.
type Sort int

const (
	wordSort Sort = iota // such as "done" at the end of a list of cards
	thingSort
	placeSort
	approachSort // comes nearer to a rival's piece
	contactSort  // ends beside one, or turns to face one
	// Sorts is how many there are.
	Sorts
)

// Option returns the features and the sort of an answer to the last question that was looked at, or of
// an item of one. label is "" unless the rules chose it. The features hold good until the next call.
func (o *Observer) Option(v starlark.Value, label string) ([]Feature, Sort) {
	o.out, o.sort = o.out[:0], wordSort
	if label != "" {
		o.label(label)
		if !o.tells(label, v) {
			return o.out, o.sort
		}
	}
	switch space := o.q.Space; space.Kind() {
	case "point", "direction":
		if p, ok := planelib.AimOf(space, v, stepsAcross/6*o.step); ok {
			o.surround(o.topic, o.placeOn(p), true)
		}
		return o.out, placeSort // these are samples, so nothing is known of how many each sort has
	case "number":
		least, most := space.(question.Ranged).Range()
		n, _ := starlark.AsFloat(v)
		o.emit(join(o.topic, shareKey), float32((n-float64(least))/float64(max(most-least, 1))))
		o.emit(join(o.topic, firstKey+key(oneIf(int(n) == least)+2*oneIf(int(n) == most))), 1)
	}
	if text, ok := v.(starlark.String); ok {
		o.wordOption(o.wordOf(text))
	} else {
		o.sort = thingSort
		o.emit(join(o.topic, kindKey+key(o.sort)), 1)
		o.describe(v, o.topic, optionBudget)
	}
	if label != "" && o.sort < approachSort { // labels make words and things alike
		o.sort = wordSort
	}
	return o.out, o.sort
}

// wordOption pairs a plain word, such as "hold", with what the question is about. The network could work
// that out from the state, but takes far longer, as it is a few features among hundreds.
func (o *Observer) wordOption(w *word) {
	const mostPaired = 16 // options
	if w.cell != none {
		o.sort = placeSort
	}
	o.emit(join(o.topic, kindKey+key(o.sort)), 1)
	if o.describeWord(w, o.topic); w.isPlain() && o.q.Space.Len() <= mostPaired {
		for _, f := range o.subject {
			o.emit(join(join(o.topic, w.key), key(f.Key)), f.X)
		}
	}
}

// Chosen returns the features that add to the state once an item has been chosen among several.
func (o *Observer) Chosen(option []Feature) []Feature {
	o.out = o.out[:0]
	for _, f := range option {
		o.emit(join(chosenKey, key(f.Key)), f.X)
	}
	o.emit(join(o.topic, chosenKey), 1)
	return o.out
}

// Stop returns the features of choosing no more items.
func (o *Observer) Stop(chosen int) []Feature {
	o.out = o.out[:0]
	o.emit(join(o.topic, stopKey), 1)
	o.number(join(o.topic, stopKey+1), float64(chosen))
	return o.out
}

func (o *Observer) label(label string) {
	at := pathOf(join(o.topic, labelKey))
	whole := o.wordOf(starlark.String(label))
	if o.word(whole, at, 0); !strings.ContainsAny(label, " ,:") {
		o.entries(whole, at.role)
		return
	}
	parts := tokens(label)
	for i, part := range parts[:min(len(parts), mostDetails)] {
		if n, isNumber := part.(starlark.Int); isNumber {
			o.number(join(at.role, key(i)), float64(n.Float()))
		} else {
			o.word(o.asWord(part), at, 0)
			o.entries(o.asWord(part), at.role)
		}
	}
}

// tells reports whether a label gives away its value. One that does not may be hiding it, as "the left door" does.
func (o *Observer) tells(label string, v starlark.Value) bool {
	switch v := v.(type) {
	case starlark.String:
		return strings.Contains(label, string(v)) || o.wordOf(v).cell != none && strings.HasPrefix(string(v), label)
	case starlark.Tuple:
		for _, part := range v {
			if !o.tells(label, part) {
				return false
			}
		}
		return true
	case starlark.Callable:
		return false
	}
	return strings.Contains(label, value.Text(v))
}

// describe reads a value, and looks it up in g and on the board.
func (o *Observer) describe(v starlark.Value, at key, budget int) {
	if v == starlark.None {
		return
	}
	if secret, ok := v.(*value.Secret); ok && secret.SeenBy().Has(o.q.Seat) {
		v = secret.Value()
	}
	if text, ok := v.(starlark.String); ok {
		o.describeWord(o.wordOf(text), at)
		return
	}
	option := at == o.topic
	o.item(v, pathOf(at), budget)
	switch v := v.(type) {
	case starlark.Int:
		o.entries(o.asWord(v), at)
		o.indexed(v, at)
	case starlark.Tuple:
		o.entries(o.asWord(v), at)
		for i, part := range v[:min(len(v), len(tupleFields))] {
			if text, ok := part.(starlark.String); ok {
				o.entries(o.wordOf(text), join(at, key(i)))
			}
			if p := o.locate(part); p.known {
				o.surround(join(at, key(i)), p, option)
			}
		}
	case *value.Record, value.Mutable:
		o.lookUp(v, at)
	}
	if len(o.groups) > 0 || o.chart.Len() > 0 {
		if p := o.locate(v); p.known {
			o.surround(at, p, option)
		}
	}
}

func (o *Observer) describeWord(w *word, at key) {
	o.word(w, pathOf(at), 0)
	if o.entries(w, at); w.direction != none && o.focus.known && o.focus.cell != none {
		turned := o.placeAt(o.focus.cell, w.direction)
		for i := 0; o.focus.facing != none && i < len(o.groups); i++ {
			g := &o.groups[i]
			o.bearings(join(at, g.role), turned, g, &g.fromFocus)
			if closest := g.fromFocus.closest; g.rival && closest != none && o.turns(turned, g.members[closest].cell) == 0 {
				o.sort = contactSort
			}
		}
		if turned.ahead != none {
			o.surround(join(at, facesKey), o.occupant(turned.ahead), true)
		}
	}
	if w.cell != none {
		o.surround(at, o.occupant(w.cell), at == o.topic)
	}
}

// entries reads what a word leads to where it is a key.
func (o *Observer) entries(w *word, at key) {
	for i := w.firstMention(o.look); i != none; i = o.mentions[i].next {
		if m := &o.mentions[i]; m.entry != nil {
			o.walk(m.entry, pathOf(join(at, m.role+entryKey)), entryBudget)
		}
	}
}

func (o *Observer) indexed(index starlark.Int, at key) {
	i, _ := index.Int64()
	for _, list := range o.lists {
		if items := list.value.(starlark.Indexable); i >= 0 && i < int64(items.Len()) {
			o.item(items.Index(int(i)), pathOf(join(at, list.role+entryKey)), entryBudget)
		}
	}
}

// lookUp finds the very thing in g, and also its name as a key.
func (o *Observer) lookUp(thing starlark.Value, at key) {
	found := 0
	for i := 0; i < len(o.things) && found < mostMentions; i++ {
		m := &o.things[i]
		if same(m.value, thing) {
			found++
			o.emit(join(at, m.role+hereKey), 1)
			o.walk(m.entry, pathOf(join(at, m.role+entryKey)), entryBudget)
		}
	}
	if record, ok := thing.(*value.Record); ok {
		if name, ok := record.Field("name").(starlark.String); ok {
			o.entries(o.wordOf(name), at)
		}
	}
}
