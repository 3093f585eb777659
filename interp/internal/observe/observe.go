// Package observe turns what a seat can see into features for a learning bot,
// with no help from the game's script.
//
// A feature is a hash of a path into g, such as "the hand of the next seat holds
// a Smithy", with an amount. Seats are named by where they sit from the one that
// is asked, so what one seat learns serves all.
//
// walk.go reads g. option.go describes an answer: by itself, by where else in g
// its words occur, and by what surrounds it on a board or a tabletop (sightings.go).
// places.go keeps where things are.
//
// The hashes are part of the format of a bot file: changing what a feature means
// needs a new version of that.
package observe

import (
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/value"
)

// An Observer looks at one question at a time. The zero value is ready to use. What
// it finds depends on nothing that it looked at before.
type Observer struct {
	rules *rules.Rules
	seats []starlark.Value
	q     *question.Question
	topic key // the same for questions that are asked in the same words

	features
	lexicon
	scene
	prompts map[string]*prompt

	mentions []mention
	things   []find // of records and primitives, which have no word
	lists    []find // in which a number may be an index
	pointers []find // fields of g whose word may be a key elsewhere
	unseen   bool
	// subject are the features of what the question is about.
	subject []Feature
	sort    Sort // of the option that is being described

	// Room for the fields of primitives.
	names  []string
	values []starlark.Value
	// Room for the entries of dicts. keepPair is made once, as a loop over each dict would allocate.
	pairs    [][2]starlark.Value
	keepPair func(k, entry starlark.Value) bool
}

// Each field of g may give about so many features.
const (
	fieldBudget = 240
	aboutBudget = 80
	entryBudget = 12
)

// Look returns the features of a question and of all that its seat sees in g.
// They hold good until the next call of any method.
func (o *Observer) Look(r *rules.Rules, seats []starlark.Value, g *value.Record, q *question.Question) []Feature {
	o.prepare(r, seats, g)
	o.q, o.unseen = q, false
	o.mentions, o.things, o.lists, o.pointers = o.mentions[:0], o.things[:0], o.lists[:0], o.pointers[:0]
	o.startSumming()
	o.clearScene()
	words := o.readPrompt(q)

	o.unplaced = true
	o.item(q.About, pathOf(aboutKey), aboutBudget)
	o.endPart()
	o.recall()
	o.endPart()
	o.unplaced = false
	names, values := g.Contents()
	for i, name := range names {
		if name != "players" {
			o.walk(values[i], pathOf(hashText(name)), fieldBudget)
			o.endPart()
		}
	}
	o.followPointers()
	o.endPart()
	o.relateGroups()
	o.endPart()
	o.count(join(seatKey, key(q.Seat)), 1)
	o.count(o.topic, 4)
	o.endPart()
	o.findFocus(words)
	foe := o.nearestFoe()
	if foe != nil { // in the totals of its side, it is lost among those that are far away
		names, values := foe.Contents()
		o.unplaced = true
		o.record(nil, names, values, pathOf(foeKey).deeper(), aboutBudget)
		o.endPart()
	}

	o.stopSumming()
	state := len(o.out)
	o.describe(q.About, join(o.topic, aboutKey), 0)
	if o.focus.known && q.About == starlark.None {
		o.surround(join(o.topic, aboutKey), o.focus, false)
	}
	for i, word := range words {
		o.describe(word, join(o.topic, key(i)), 0)
	}
	if foe != nil {
		o.lookUp(foe, join(o.topic, foeKey))
	}
	o.subject = append(o.subject[:0], o.out[state:]...)
	return o.out
}

// Gist is the same for two looks at one question if no number has changed and nothing has moved.
func (o *Observer) Gist() uint64 { return uint64(join(o.gist, o.topic)) }

// Topic is the same for questions that have one name, or else the same words.
func (o *Observer) Topic() uint32 { return uint32(o.topic) }

// Unseen reports whether the last look met anything that its seat cannot see.
func (o *Observer) Unseen() bool { return o.unseen }

func (o *Observer) prepare(r *rules.Rules, seats []starlark.Value, g *value.Record) {
	changed := o.rules != r || len(o.seats) != len(seats)
	if changed {
		o.rules, o.seats, o.constantChart = r, seats, largestConstantChart(r)
		o.keepPair = func(k, entry starlark.Value) bool {
			o.pairs = append(o.pairs, [2]starlark.Value{k, entry})
			return true
		}
	}
	if o.chooseChart(g) || changed || o.words > mostWords+o.chart.Len() {
		o.forgetWords()
		o.prompts = map[string]*prompt{}
	}
	o.look++
}

// followPointers reads the entries that g's own fields point at, as g.port does in g.prices.
func (o *Observer) followPointers() {
	for _, pointer := range o.pointers {
		for next := o.wordOf(pointer.value.(starlark.String)).firstMention(o.look); next >= 0; next = o.mentions[next].next {
			if m := o.mentions[next]; m.entry != nil {
				o.walk(m.entry, pathOf(join(pointer.role, m.role)).deeper(), entryBudget)
			}
		}
	}
}

func (o *Observer) recall() {
	for i, before := range o.q.Before {
		if before.Value == nil {
			return
		}
		at := pathOf(beforeKey + key(i)).to(o.relation(before.Seat)).deeper()
		switch o.count(at.exact, 1); {
		case !before.SeenBy.Has(o.q.Seat):
			o.unseen = true
		case o.isFixed(before.Value):
			o.item(before.Value, at, entryBudget)
		default:
			o.count(join(at.exact, o.identity(before.Value)), 1)
		}
	}
}

// isFixed reports whether a value is still as it was when a seat saw it.
func (o *Observer) isFixed(v starlark.Value) bool {
	switch v := v.(type) {
	case starlark.String, starlark.Int, starlark.Bool:
		return true
	case starlark.Tuple:
		return !slices.ContainsFunc(v, func(part starlark.Value) bool { return !o.isFixed(part) })
	}
	_, constant := o.rules.Constants.Path(v)
	return constant
}

// relation names a seat by where it sits from the one that is asked. At a large table all rivals
// are alike, and sooner if there is a board, as each side's pieces are then measured against each other's.
func (o *Observer) relation(seat int) key {
	const mostApart, mostApartOnBoard = 8, 4
	after := seat - o.q.Seat
	if after < 0 {
		after += len(o.seats)
	}
	if len(o.seats) > mostApartOnBoard && (len(o.seats) > mostApart || o.chart.Len() > 0) {
		after = min(after, 1)
	}
	return ownKey + key(after)
}
