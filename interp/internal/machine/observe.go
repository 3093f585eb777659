package machine

import (
	"errors"

	"go.starlark.net/starlark"

	"playlark/interp/internal/lib/scenelib"
	"playlark/interp/internal/question"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/value"
	"playlark/interp/scene"
	"playlark/runtime/chance"
	"playlark/runtime/seat"
)

// botKey sets bots' luck apart from the game's.
const botKey = 0x626f7473

// BotRand returns the luck of whatever bot answers for a seat after so many answers.
func BotRand(seed uint64, answers, asked int) chance.Rand {
	return chance.NewRand(chance.Derive(chance.Derive(seed^botKey, uint64(answers)), uint64(asked)))
}

// Consult returns the answer of one of the game's own bots.
func (m *Machine) Consult(bot starlark.Callable, g *value.Record, q *question.Question, rand *chance.Rand) (question.Answer, error) {
	defer m.StepAside("a bot", rand)()
	m.Guard.Rest()
	s := &shown{Question: q, machine: m, mask: value.NewMask(m.Rules.Constants, seat.Only(q.Seat)), rand: rand}
	v, err := m.Apply(bot, s.mask.Copy(g), s)
	if err != nil {
		return question.Answer{}, err
	}
	answer, err := s.accept(v)
	if refusal, ok := errors.AsType[*question.Refusal](err); ok {
		return answer, rules.At(bot, "the bot %s gave no legal answer to %q: %v", bot.Name(), q.Prompt, refusal)
	}
	return answer, err
}

// View returns the scene that a seat sees. If all is set, nothing is masked.
// q is the pending question, or nil.
func (m *Machine) View(g *value.Record, q *question.Question, viewer int, all bool) (*scene.Scene, error) {
	defer m.StepAside("a view", nil)()
	mask := value.NewMask(m.Rules.Constants, seat.Only(viewer))
	if all {
		mask = value.NewMask(m.Rules.Constants, seat.Nobody)
	}
	var pending starlark.Value = starlark.None
	var asked *scenelib.Asked
	if q != nil {
		s := &shown{Question: q, machine: m, mask: mask, private: q.Seat != viewer && !all}
		if pending = s; !s.private {
			labels, err := q.Space.Labels()
			if err != nil {
				return nil, err
			}
			asked = &scenelib.Asked{Options: value.Elements(s.listed()), Labels: labels, Space: q.Space}
		}
	}
	if m.Rules.View == nil {
		return scenelib.Default(m.Env, mask.Copy(g), asked)
	}
	viewed, err := m.Apply(m.Rules.View, mask.Copy(g), m.Seats[viewer], pending)
	if err != nil {
		return nil, err
	}
	drawn, err := scenelib.Build(m.Env, viewed, asked)
	if _, placed := errors.AsType[*starlark.EvalError](err); err != nil && !placed {
		return nil, rules.At(m.Rules.View, "%v", err)
	}
	return drawn, err
}
