package interp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/history"
	"playlark/interp/internal/inside"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
	"playlark/runtime/text"
)

// A Decision is a question as a bot gets it, at a [Match] or a [Runner]. It shows
// only what the asked seat can see, and holds good until the bot returns. If a rule
// or a script's bot fails within one of its methods, the game fails.
type Decision struct {
	game    *Game
	seats   []string
	machine *machine.Machine
	past    func() (origin *history.Checkpoint, at *history.Position, err error)
	seed    uint64
	memo    question.Memo

	g       *value.Record
	answers int
	q       *question.Question
	rand    chance.Rand
	failure error
	advice  *inside.Advice
}

func init() {
	inside.Open = func(decision any) inside.Decision {
		d := decision.(*Decision)
		return inside.Decision{Machine: d.machine, G: d.g, Question: d.q, Luck: d.luck(), Answers: d.answers, Failure: &d.failure, Advice: d.advice}
	}
}

func noPast() (*history.Checkpoint, *history.Position, error) {
	return nil, nil, errors.New("a bot that guides a search cannot search")
}

// Decide returns the answer that a bot would give for a seat, without giving it.
// It is the one that the bot gives in a [Runner]. "" stands for the first seat that is asked.
func (m *Match) Decide(seat string, decide func(*Decision) error) (label string, err error) {
	return m.label(seat, func(q *question.Question) (question.Answer, error) {
		asked := *q // the match's own stays unanswered
		asked.Answer = question.Answer{}
		d := &Decision{
			game: m.game, seats: m.seats, machine: m.at.Asker, seed: m.Seed(),
			g: m.at.G, answers: m.at.Answers, q: &asked,
			past: func() (*history.Checkpoint, *history.Position, error) {
				return m.beginning(m.replayer, nil).Checkpoint, m.at, nil
			},
		}
		err := d.ask(decide)
		return asked.Answer, cmp.Or(d.failure, err)
	})
}

// ask answers at random if there is no bot, or if it gives no answer.
func (d *Decision) ask(decide func(*Decision) error) error {
	if decide != nil {
		if err := decide(d); err != nil || d.q.Answer.Value != nil {
			return err
		}
	}
	return d.Random()
}

// Seat returns the index of the seat that is asked.
func (d *Decision) Seat() int { return d.q.Seat }

// Name returns what reports group the question by: its name, or else its prompt.
func (d *Decision) Name() string { return cmp.Or(d.q.Name, d.q.Prompt) }

// Kind is "one", "number", "text", "some", "point" or "direction".
func (d *Decision) Kind() string { return d.q.Space.Kind() }

// Sealed reports whether other seats may be answering at the same time.
func (d *Decision) Sealed() bool { return d.q.Sealed }

// Len counts the listed options. For the kind "one", they are all the answers.
func (d *Decision) Len() int { return d.q.Space.Len() }

// Range bounds a number, the length of a text, or how many options to choose.
func (d *Decision) Range() (least, most int) {
	if ranged, ok := d.q.Space.(question.Ranged); ok {
		return ranged.Range()
	}
	return 0, 0
}

// State returns g, and what the rule passed as about, as a script's bot gets them:
// read-only, with HIDDEN in place of all that the seat cannot see.
func (d *Decision) State() (g starlark.HasAttrs, about starlark.Value) {
	mask := value.NewMask(d.machine.Rules.Constants, seat.Only(d.q.Seat))
	return mask.Copy(d.g).(*value.Record), mask.Copy(d.q.About)
}

// Option returns a listed option, counted from 0, masked as [Decision.State] is.
func (d *Decision) Option(option int) starlark.Value {
	return value.NewMask(d.machine.Rules.Constants, seat.Only(d.q.Seat)).Copy(d.q.Space.Option(option))
}

// Labels names the listed options. Do not change the result.
func (d *Decision) Labels() ([]string, error) {
	if d.game.options.Coverage == nil { // coverage counts each call of a label
		if labels := d.memo.Recall(d.q.Space); labels != nil {
			return labels, nil
		}
	}
	defer d.machine.Inspect()()
	labels, err := d.memo.Label(d.q.Space)
	return labels, d.note(err)
}

// Pick answers a question of the kind "one" with an option, counted from 0.
func (d *Decision) Pick(option int) { d.q.Answer = d.q.One.Pick(option) }

// Random answers as the bot "random" does.
func (d *Decision) Random() error { return d.Sample(d.luck()) }

func (d *Decision) luck() *chance.Rand {
	d.rand = machine.BotRand(d.seed, d.answers, d.q.Seat)
	return &d.rand
}

// Sample answers at random, with the caller's luck.
func (d *Decision) Sample(rand *chance.Rand) (err error) {
	if one, listed := d.q.Space.(*question.One); listed {
		d.Pick(rand.IntN(one.Len()))
		return nil
	}
	defer d.machine.Inspect()()
	d.q.Answer, err = d.q.Space.Sample(rand)
	return d.note(err)
}

// Consult answers with one of the game's own bots.
func (d *Decision) Consult(bot string) (err error) {
	m := d.machine
	fn := m.Rules.Bot(bot)
	if fn == nil {
		return fmt.Errorf("%s has no bot %s%s", m.Rules.Name, bot, text.Hint(bot, d.game.Bots()))
	}
	d.q.Answer, err = m.Consult(fn, d.g, d.q, d.luck())
	return d.note(err)
}

// Give answers with a label, as [Decision.Given] writes it. Its error is
// [ErrIllegal] if the question does not allow that, and the game can go on.
func (d *Decision) Give(label string) (err error) {
	defer d.machine.Inspect()()
	d.q.Answer, err = d.q.Space.Parse(label, true)
	if refusal, refused := err.(*question.Refusal); refused {
		return errorOf(ErrIllegal, "%s", refusal.Reason)
	}
	return d.note(err)
}

// Given returns the label of the answer that has been chosen.
func (d *Decision) Given() (string, error) {
	defer d.machine.Inspect()()
	label, err := d.q.Space.Format(d.q.Answer)
	return label, d.note(err)
}

// Took reports whether the answer that has been chosen is, or holds, a listed option.
func (d *Decision) Took(option int) bool {
	if _, listed := d.q.Space.(*question.One); listed {
		return d.q.Answer.Option == option
	}
	if kind := d.Kind(); kind == "point" || kind == "direction" {
		// A sampled answer may be a target without saying which.
		return value.Equal(d.q.Answer.Value, d.q.Space.Option(option))
	}
	items, several := d.q.Answer.Value.(starlark.Iterable)
	if !several || d.Kind() != "some" {
		return d.q.Answer.Option == option
	}
	return slices.ContainsFunc(value.Elements(items), func(item starlark.Value) bool { return value.Equal(item, d.q.Space.Option(option)) })
}

// Point returns the answer that has been chosen for a question of the kind "point".
func (d *Decision) Point() (x, y float64, ok bool) {
	if d.Kind() != "point" || d.q.Answer.Value == nil {
		return 0, 0, false
	}
	point := d.q.Answer.Value.(starlark.HasAttrs)
	across, _ := point.Attr("x")
	down, _ := point.Attr("y")
	x, hasX := starlark.AsFloat(across)
	y, hasY := starlark.AsFloat(down)
	return x, y, hasX && hasY
}

// note keeps a failure of the rules, so that it reaches Play with its place in the script.
func (d *Decision) note(err error) error {
	if d.failure == nil {
		d.failure = err
	}
	return err
}
