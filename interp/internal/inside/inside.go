// Package inside gives interp/bot what interp keeps from other programs, as every
// name that interp exports is a promise for good.
package inside

import (
	"playlark/interp/internal/builtin"
	"playlark/interp/internal/machine"
	"playlark/interp/internal/question"
	"playlark/interp/internal/search"
	"playlark/interp/internal/value"
	"playlark/runtime/chance"
)

// A Decision is an interp.Decision, with nothing masked.
type Decision struct {
	Machine  *machine.Machine
	G        *value.Record
	Question *question.Question
	Luck     *chance.Rand
	// Answers counts those before this one in the game.
	Answers int
	// Failure is where to put an error of the rules.
	Failure *error
	// Advice is nil unless a search is asking. A bot may fill it in, in place of an answer.
	Advice *Advice
}

// Advice is what a bot that can judge positions tells a search.
type Advice struct {
	search.Evaluation
	Utility func(result *builtin.Result, seat int) float64
	// ScoreOf is the inverse of Utility, or nil if that is the chance of winning.
	ScoreOf func(utility float64) float64
}

// Open takes an *interp.Decision. Package interp sets it.
var Open func(decision any) Decision
