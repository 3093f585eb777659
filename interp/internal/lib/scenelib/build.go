package scenelib

import (
	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/question"
	"playlark/interp/internal/value"
	"playlark/interp/scene"
)

// Asked is the pending question, with its options masked as g was.
type Asked struct {
	Options []starlark.Value
	Labels  []string
	Space   question.Space
}

// Build makes a scene of what a view returned. asked is nil if the viewing
// seat has no question to answer.
func Build(env *builtin.Env, viewed starlark.Value, asked *Asked) (*scene.Scene, error) {
	return &scene.Scene{Panels: []scene.Panel{{Kind: scene.Text, Text: value.Text(viewed)}}}, nil
}

// Default shows any g readably, for a game that has no view.
func Default(env *builtin.Env, g starlark.Value, asked *Asked) (*scene.Scene, error) {
	return &scene.Scene{Panels: []scene.Panel{{Kind: scene.Text, Text: value.Show(g)}}}, nil
}
