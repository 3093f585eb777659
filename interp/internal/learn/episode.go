package learn

import (
	"slices"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/learn/vector"
	"playlark/interp/internal/observe"
	"playlark/interp/internal/value"
	"playlark/runtime/seat"
)

// An Episode is the choices that a network made in one game, and how that ended.
type Episode struct {
	// Running are the running scores by seat, if the game has them. Set them before each choice, and at the end.
	Running []float64
	// Turn counts the times that play has passed to another seat. Set it before each choice.
	Turn int
	// G and Result are as the game ended. Result is nil if it was cut off.
	G      *value.Record
	Result *builtin.Result
	// Unseen is whether a seat chose without seeing everything.
	Unseen bool
	// Circles is whether a choice led back to the same place.
	Circles bool

	seats      int
	choices    []choice
	terms      []vector.Term
	candidates []candidate
	// By choice: the network's values, which become their targets, and the running scores.
	values   []float32
	standing []float32
	// strangers are the features that the state's and the options' tables have no row for.
	strangers [2][]uint32
}

// A choice is one answer, or one item of an answer that has several.
type choice struct {
	seat               int
	from, to           int32 // the state's terms
	first, last        int32 // its candidates
	taken              int
	taught             bool
	log                float32 // of the probability of what was taken
	scored             bool    // the running scores were known
	advantage, novelty float32
	// gist tells when the seat has come round to where it was. It is 0 within an answer of several items.
	gist  uint64
	topic uint32
	// idle is whether it led back to the same place.
	idle bool
	turn int
}

// Reset empties an episode, and keeps its room.
func (e *Episode) Reset(seats int) {
	*e = Episode{
		seats: seats, choices: e.choices[:0], terms: e.terms[:0], candidates: e.candidates[:0], values: e.values[:0], standing: e.standing[:0],
		strangers: [2][]uint32{e.strangers[0][:0], e.strangers[1][:0]},
	}
}

// Size is about how many bytes it takes.
func (e *Episode) Size() int { return 8*len(e.terms) + 12*len(e.candidates) + 100*len(e.choices) }

func noveltyValue(seats int) int { return min(firstOutlook+seats, mostValues-1) }

func (e *Episode) decided() bool { return e.Result != nil && e.Result.Winners != seat.Nobody }

func (e *Episode) valuesEach() int { return noveltyValue(e.seats) + 1 }

func (e *Episode) valuesOf(choice int) []float32 {
	return e.values[choice*e.valuesEach():][:e.valuesEach()]
}

func (e *Episode) write(t *table, which int, features []observe.Feature) (from, to int32) {
	first := len(e.terms)
	e.terms = slices.Grow(e.terms, len(features))
	terms, index, n := e.terms[first:][:len(features)], t.index, 0 // locals stay in registers
	for _, f := range features {
		if row := index.Find(f.Key); row >= 0 {
			terms[n], n = vector.Term{Row: row, X: f.X}, n+1
		} else {
			e.strangers[which] = append(e.strangers[which], f.Key)
		}
	}
	e.terms = e.terms[:first+n]
	return int32(first), int32(first + n)
}

func (e *Episode) add(c choice, values []float32) {
	c.scored, c.turn = e.Running != nil, e.Turn
	e.findCircle(&c)
	e.choices, e.values = append(e.choices, c), append(e.values, values[:e.valuesEach()]...)
	for seat := range e.seats {
		if e.standing = append(e.standing, 0); c.scored {
			e.standing[len(e.standing)-1] = float32(e.Running[seat])
		}
	}
}

// findCircle blames the choice that has led back to the same place, as turning a piece for nothing does.
func (e *Episode) findCircle(now *choice) {
	const longest = 6
	for i := len(e.choices) - 1; now.gist != 0 && i >= max(len(e.choices)-longest, 0) && e.choices[i].turn == now.turn; i-- {
		if e.choices[i].gist == now.gist {
			e.choices[i].idle, e.Circles = true, true
			return
		}
	}
}

// stuck reports whether a seat has gone round in circles for long enough to learn from.
func (e *Episode) stuck(gist uint64) bool {
	const enough = 24
	returns := 0
	for i := len(e.choices) - 1; e.Circles && i >= max(len(e.choices)-4*enough, 0) && e.choices[i].turn == e.Turn; i-- {
		if e.choices[i].gist == gist {
			returns++
		}
	}
	return returns >= enough
}
