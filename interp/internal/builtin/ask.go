package builtin

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/question"
	"playlark/runtime/seat"
)

// AskParams ends the signature of every ask built-in.
const AskParams = "name: str = None, about = None, seen_by: seats = None"

// NewQuestion starts the question of a built-in whose second parameter is the
// prompt and whose [AskParams] start at position common. The caller sets its
// Space and passes it to [Call.Ask].
func (c *Call) NewQuestion(asked, common int) *question.Question {
	var q *question.Question
	if last := len(c.spare) - 1; last >= 0 {
		q, c.spare = c.spare[last], c.spare[:last]
	} else {
		q = new(question.Question)
	}
	q.Seat, q.Prompt = asked, c.Text(1)
	q.Name, q.About = c.Text(common), c.Value(common+1)
	q.SeenBy = c.SeenBy(common+2, seat.Everyone) | seat.Only(asked)
	q.Answer, q.Before = question.Answer{}, c.Recent
	return q
}

// Ask puts a question to its seat, and returns the value of the answer.
func (c *Call) Ask(q *question.Question) (starlark.Value, error) {
	c.asking[0] = q
	if err := c.Host.Ask(c.asking[:]); err != nil {
		return nil, err
	}
	c.Recent.Add(q)
	c.Withdraw(q)
	return q.Answer.Value, nil
}

// Withdraw keeps the storage of a question that is over, or was never put, for the next.
func (c *Call) Withdraw(q *question.Question) { c.spare = append(c.spare, q) }
