package web

import (
	"crypto/rand"
	"errors"
	"reflect"

	"playlark/interp"
)

// A ticket is the id of a pending question. It lasts until the question is
// answered, or the match moves in any way but by another seat's sealed answer.
type ticket struct {
	id       string
	question interp.Question
	after    []interp.Step
}

// tickets are by seat.
type tickets map[string]ticket

// stepsCompared is enough of the past to tell one line of play from another.
const stepsCompared = 32

func (old tickets) renewed(m *interp.Match) tickets {
	questions, after := m.Questions(), stepsBeforeQuestion(m)
	renewed := tickets{}
	for _, q := range questions {
		kept, found := old[q.Seat]
		if !found || !reflect.DeepEqual(kept.question, q) || !reflect.DeepEqual(kept.after, after) {
			kept = ticket{rand.Text(), q, after}
		}
		renewed[q.Seat] = kept
	}
	return renewed
}

// stepsBeforeQuestion returns the last steps, less the sealed answers that are
// in: those alone have not been logged yet.
func stepsBeforeQuestion(m *interp.Match) []interp.Step {
	taken, _ := m.Steps()
	steps, _ := m.History(interp.Designer, taken-stepsCompared-len(m.Seats())) // the Designer is always a viewer
	end := len(steps)
	for end > 0 && steps[end-1].Kind == "answer" && len(steps[end-1].Log) == 0 {
		end--
	}
	return steps[max(end-stepsCompared, 0):end]
}

var errPassed = errors.New("that question has passed")

// question finds a pending question that a viewer may answer.
func (t *Table) question(v viewer, id string) (interp.Question, error) {
	for seat, ticket := range t.tickets {
		if ticket.id == id && (v.isDesigner() || v.seat == seat) {
			return ticket.question, nil
		}
	}
	return interp.Question{}, errPassed
}
