package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

//go:embed lists/game.star
var listsScript []byte

// printBare plays the script with the least that can stand in for the engine.
func printBare(games int) error {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400) // as playlark does
	}
	var start starlark.Value
	draws, ended := 0, &starlark.EvalError{}
	stubs := starlark.StringDict{
		"game": stub(func(_ starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
			start = named[len(named)-1][1]
			return starlark.None, nil
		}),
		"ask": stub(func(args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			options := args[2].(*starlark.List)
			return options.Index(rand.IntN(options.Len())), nil
		}),
		"end": stub(func(_ starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
			if len(named) == 0 {
				draws++
			}
			return nil, ended
		}),
	}
	thread := new(starlark.Thread)
	if _, err := starlark.ExecFileOptions(&syntax.FileOptions{Recursion: true}, thread, listsFile, listsScript, stubs); err != nil {
		return err
	}
	players := starlark.Value(starlark.Tuple{starlark.String("p1"), starlark.String("p2")})
	for range games {
		args := starlark.Tuple{&state{append(make([]string, 0, 4), "players"), append(make([]starlark.Value, 0, 4), players)}}
		var err error
		for phase := start; err == nil; {
			phase, err = starlark.Call(thread, phase, args, nil)
		}
		if err != ended {
			return err
		}
	}
	fmt.Printf("%d games, %d drawn\n", games, draws)
	return nil
}

func stub(run func(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error)) starlark.Value {
	return starlark.NewBuiltin("stub", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		return run(args, named)
	})
}

// A state stands in for g.
type state struct {
	names  []string
	values []starlark.Value
}

func (s *state) String() string        { return "g" }
func (s *state) Type() string          { return "g" }
func (s *state) Freeze()               {}
func (s *state) Truth() starlark.Bool  { return true }
func (s *state) Hash() (uint32, error) { return 0, nil }
func (s *state) AttrNames() []string   { return s.names }

func (s *state) Attr(name string) (starlark.Value, error) {
	if i := slices.Index(s.names, name); i >= 0 {
		return s.values[i], nil
	}
	return nil, nil
}

func (s *state) SetField(name string, v starlark.Value) error {
	if i := slices.Index(s.names, name); i >= 0 {
		s.values[i] = v
	} else {
		s.names, s.values = append(s.names, name), append(s.values, v)
	}
	return nil
}
