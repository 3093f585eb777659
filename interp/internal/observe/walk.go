package observe

import (
	"math"

	"go.starlark.net/starlark"

	"playlark/interp/internal/lib/boardlib"
	"playlark/interp/internal/lib/planelib"
	"playlark/interp/internal/luck"
	"playlark/interp/internal/value"
)

const (
	deepest = 6
	// A collection is only counted if its budget is below leastForItems. Else up to mostItems are named.
	leastForItems = 4
	mostItems     = 128
	mostEntries   = 1024
	fewEntries    = 8
)

// walk reads a value as the asked seat sees it, into about as many features as the
// budget. It reads g itself, as a masked copy would cost more than the rules do.
func (o *Observer) walk(v starlark.Value, at path, budget int) {
	switch v := v.(type) {
	case starlark.String:
		w := o.wordOf(v)
		o.word(w, at, 0)
		if o.summing && at.depth == 0 && w.seat == none {
			o.pointers = append(o.pointers, find{role: at.role, value: v})
		}
		if w.cell != none {
			o.addSpot(at.role, o.placeAt(w.cell, none), noneKey, nil)
		}
	case starlark.Int:
		o.number(at.exact, whole(v))
	case starlark.Float:
		o.number(at.exact, float64(v))
	case starlark.Bool:
		if v {
			o.count(join(at.exact, trueKey), 1)
		}
	case starlark.NoneType, nil:
	default:
		if at.depth < deepest {
			o.enter(v, at.deeper(), budget)
		}
	}
}

func (o *Observer) enter(v starlark.Value, at path, budget int) {
	switch v := v.(type) {
	case *value.Record:
		names, values := v.Contents()
		o.record(v, names, values, at, budget)
	case *starlark.List:
		o.list(v, at, budget)
	case *starlark.Dict:
		o.dict(v, at, budget)
	case starlark.Tuple:
		o.tuple(v, at, budget)
	case *starlark.Set:
		if o.length(at, v.Len(), budget) {
			for item := range v.Elements() {
				o.item(item, at, budget/v.Len())
			}
		}
	case *value.Secret:
		if v.SeenBy().Has(o.q.Seat) {
			o.walk(v.Value(), at, budget)
		} else {
			o.hide(at, 1)
		}
	case interface{ Items() *luck.Zone }:
		o.zone(v.Items(), at, budget)
	case value.Exhibit:
		start := len(o.names)
		o.names, o.values = v.Exhibit(o.q.Seat, o.names, o.values)
		o.record(v.(starlark.Value), o.names[start:], o.values[start:], at, budget)
		o.names, o.values = o.names[:start], o.values[:start]
	default:
		if _, _, ok := boardlib.ChartOf(v); ok && o.summing {
			o.board(v, at, budget)
		} else if spread, ok := planelib.SpreadOf(v); ok && o.summing {
			o.tabletop(spread, at, budget)
		}
	}
}

// word notes a word of g. In an option, it tells where else in g the word occurs.
func (o *Observer) word(w *word, at path, number float32) {
	if o.count(join(at.exact, o.name(w)), 1); o.summing {
		o.mention(w, at.role, nil, number)
		return
	}
	for i := w.firstMention(o.look); i != none; i = o.mentions[i].next {
		m := &o.mentions[i]
		k := join(at.role, m.role)
		if o.count(k, m.count); number != 0 && m.highest != 0 {
			o.count(join(k, aboveKey+key(1+sign(number-m.highest))), 1)
		}
	}
}

func sign(x float32) int {
	switch {
	case x < 0:
		return -1
	case x > 0:
		return 1
	}
	return 0
}

func (o *Observer) hide(at path, n int) {
	o.unseen = true
	o.count(join(at.exact, hiddenKey), float32(n))
}

// length reports whether there are items, and a budget for them.
func (o *Observer) length(at path, n, budget int) bool {
	o.number(join(at.exact, lengthKey), float64(n))
	return n > 0 && budget >= leastForItems
}

// item reads one of several. A small whole number may be a card, so it is a word too.
func (o *Observer) item(v starlark.Value, at path, budget int) {
	const small = 128
	if n, ok := v.(starlark.Int); ok && math.Abs(whole(n)) < small {
		o.word(o.asWord(v), at, 0)
	}
	o.walk(v, at, budget)
}

func (o *Observer) list(items starlark.Indexable, at path, budget int) {
	n := items.Len()
	if !o.length(at, n, budget) {
		return
	}
	if o.summing && at.depth <= 2 && len(o.lists) < mostMentions {
		o.lists = append(o.lists, find{role: at.role, value: items})
	}
	const fewRows = 20
	placed := false
	for i := max(n-mostItems, 0); i < n; i++ {
		item := items.Index(i)
		if placed = n <= mostItems && o.isMark(item); placed {
			o.walk(item, at.at(key(i)), 0)
		}
		if _, row := item.(*starlark.List); row && n <= fewRows {
			o.walk(item, at.at(key(i)), max(budget/n, leastForItems))
		} else {
			o.item(item, at, budget/n)
		}
	}
	if !placed {
		o.ends(items.Index(0), items.Index(n-1), n, at, budget)
	}
}

// isMark reports whether a value means something by its position, as on a board that is a plain list.
func (o *Observer) isMark(v starlark.Value) bool {
	switch v := v.(type) {
	case starlark.Int, starlark.Float, starlark.Bool, starlark.NoneType:
		return true
	case starlark.String:
		return len(v) <= 1 || o.wordOf(v).seat != none
	}
	return false
}

// ends tells the first and last of a row apart, as the card that was led and the top of a pile.
func (o *Observer) ends(first, last starlark.Value, n int, at path, budget int) {
	if n > 1 && o.summing && at.depth <= 2 && budget > fieldBudget/3 {
		outer := o.unplaced
		o.unplaced = true
		o.walk(first, at.to(firstKey), entryBudget)
		o.walk(last, at.to(lastKey), entryBudget)
		o.unplaced = outer
	}
}

// tuple reads a short one as a record whose fields are numbered.
func (o *Observer) tuple(t starlark.Tuple, at path, budget int) {
	if len(t) > len(tupleFields) {
		o.list(t, at, budget*oneIf(len(t) <= 2*fewEntries)) // a long one is a fixed table
		return
	}
	if len(t) > 1 {
		o.word(o.asWord(t), at, 0)
	}
	o.record(nil, tupleFields[:len(t)], t, at, max(budget, len(t)))
}

var tupleFields = []string{"0", "1", "2"}

func (o *Observer) zone(z *luck.Zone, at path, budget int) {
	if !o.length(at, z.Len(), budget) {
		return
	}
	each, hidden := budget/max(len(z.Top)+len(z.Bottom), 1), 0
	var first, last starlark.Value
	for _, end := range [][]luck.Placed{z.Top, z.Bottom} {
		for _, placed := range end[:min(len(end), mostItems)] {
			if last = nil; !placed.SeenBy.Has(o.q.Seat) {
				hidden++
				continue
			}
			if last = placed.Item; first == nil && hidden == 0 {
				first = last
			}
			o.item(last, at, each)
		}
	}
	o.ends(first, last, z.Len(), at, budget)
	if mixed := z.Len() - len(z.Top) - len(z.Bottom); !z.MixSeenBy.Has(o.q.Seat) {
		hidden += mixed
	} else if mixed <= mostItems {
		for i, item := range z.Mixed {
			for range z.Counts[i] {
				o.item(item, at.to(hiddenKey), budget/(2*mixed))
			}
		}
	}
	if hidden > 0 {
		o.hide(at, hidden)
	}
}

func (o *Observer) dict(d *starlark.Dict, at path, budget int) {
	n := d.Len()
	if n == 0 || n > mostEntries || budget < leastForItems {
		o.length(at, n, 0)
		return
	}
	bySeat, start := false, len(o.pairs)
	d.Entries()(o.keepPair)
	for _, pair := range o.pairs[start:] {
		k, entry := pair[0], pair[1]
		w := o.asWord(k)
		switch {
		case w != nil && w.seat != none:
			bySeat = true
			o.seatEntry(w, entry, at, budget, n)
		case w != nil && w.cell != none:
			o.piece(w, entry, at, budget/n)
		case n > fewEntries: // an option or a field that names an entry reads it in full
			o.entry(k, w, entry, at, 0)
		default:
			o.entry(k, w, entry, at, budget/n)
		}
	}
	if o.pairs = o.pairs[:start]; !bySeat {
		o.length(at, n, 0)
	}
}

// seatEntry gives the asked seat's own entry at least half of the budget.
func (o *Observer) seatEntry(w *word, entry starlark.Value, at path, budget, seats int) {
	share := budget / 2
	if int(w.seat) != o.q.Seat {
		share /= max(seats-1, 1)
	}
	if o.summing {
		o.mention(w, at.role, entry, 0)
	}
	o.item(entry, at.to(o.relation(int(w.seat))), share)
}

func (o *Observer) entry(k starlark.Value, w *word, entry starlark.Value, at path, budget int) {
	if o.summing && w != nil {
		o.mention(w, at.role, entry, 0)
	} else if o.summing && len(o.things) < mostEntries {
		o.things = append(o.things, find{role: at.role, value: k, entry: entry})
	}
	o.walk(entry, at.at(o.identity(k)), budget)
}

// An outline is what stands out in a record.
type outline struct {
	owner, name, cell, facing *word
	number                    float32
	containers                int
}

func (o *Observer) outlineOf(values []starlark.Value) (out outline) {
	numbered := false
	for _, v := range values {
		switch v := v.(type) {
		case starlark.String:
			switch w := o.wordOf(v); {
			case w.seat != none && out.owner == nil:
				out.owner = w
			case w.cell != none && out.cell == nil:
				out.cell = w
			case w.direction != none && out.facing == nil:
				out.facing = w
			case out.name == nil && w.isPlain():
				out.name = w
			}
		case starlark.Int:
			if !numbered {
				out.number, numbered = float32(whole(v)), true
			}
		case starlark.Float, starlark.Bool, starlark.NoneType:
		default:
			out.containers++
		}
	}
	return out
}

// record reads a thing's fields under its owner, if it has one. With no budget, it reads only its name.
func (o *Observer) record(thing starlark.Value, names []string, values []starlark.Value, at path, budget int) {
	out, side := o.outlineOf(values), noneKey
	if out.owner != nil {
		if side = o.name(out.owner); thing != nil {
			at = at.to(side)
		} else {
			at = at.at(side)
		}
	}
	if out.name == nil || budget >= 2 {
		o.count(at.exact, 1)
	}
	if o.summing && thing != nil && o.meet(thing, at, len(values), budget) {
		budget = 0
	} else if out.cell != nil {
		o.addSpot(at.role, o.placeAt(out.cell.cell, directionOf(out.facing)), side, thing)
	}
	if budget < 2 {
		if out.name != nil {
			o.word(out.name, at, out.number)
		}
		return
	}
	share := max(budget-len(values), 0) / max(out.containers, 1)
	for i, v := range values[:min(len(values), 2*budget)] {
		field := at.to(hashText(names[i]))
		if text, ok := v.(starlark.String); !ok {
			o.walk(v, field, share)
		} else if w := o.wordOf(text); w != out.owner && (w != out.cell || !o.summing) {
			o.word(w, field, out.number)
		}
	}
}

// meet notes where a thing is, and reports whether it is a large one that has been read elsewhere.
func (o *Observer) meet(thing starlark.Value, at path, fields, budget int) (read bool) {
	const large = 8
	if len(o.things) == mostEntries {
		return false
	}
	for i := 0; fields > large && i < len(o.things) && !read; i++ {
		read = o.things[i].read && same(o.things[i].value, thing)
	}
	if record, ok := thing.(*value.Record); read && (!ok || record.Frozen()) {
		_, constant := o.rules.Constants.Path(thing) // one constant stands for all the copies of a card
		read = !constant
	}
	f := extend(&o.things)
	f.role, f.value, f.entry, f.own, f.read = at.role, thing, nil, at.own, budget >= 2
	return read
}

func directionOf(w *word) int32 {
	if w == nil {
		return none
	}
	return w.direction
}

func whole(n starlark.Int) float64 {
	small, ok := n.Int64()
	if !ok {
		return float64(n.Float())
	}
	return float64(small)
}

// same compares things by identity, and records without a call.
func same(a, b starlark.Value) bool {
	if record, ok := b.(*value.Record); ok {
		other, _ := a.(*value.Record)
		return other == record
	}
	return a == b
}
