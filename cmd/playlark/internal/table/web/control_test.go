package web

import (
	"reflect"
	"testing"

	"playlark/interp"
)

func TestAControlDoesWhatTheCommandItShowsDoes(t *testing.T) {
	clicked, typed := serve(t, "pig").client(interp.Designer), serve(t, "pig").client(interp.Designer)
	clicked.command(":mark 1st")
	typed.command(":mark 1st")
	for _, c := range []struct {
		line string
		request
	}{
		{":step", request{Control: "step"}},
		{":turn", request{Control: "turn"}},
		{":undo", request{Control: "undo"}},
		{":redo", request{Control: "redo"}},
		{":goto 1st", request{Control: "goto", Name: "1st"}},
		{":goto 1", request{Control: "seek", Number: 1}},
		{":set target=20", request{Control: "set", Name: "target", Value: "20"}},
		{":as p2", request{Control: "as", Name: "p2"}},
		{":players 3", request{Control: "players", Number: 3}},
		{":bot p1 random", request{Control: "bot", Name: "p1", Value: "random"}},
		{":seed 7", request{Control: "seed", Value: "7"}},
		{":auto", request{Control: "auto"}},
		{"==", request{Control: "restart"}},
	} {
		clicked.post(ok, "control", c.request)
		typed.command(c.line)
		got, want := clicked.state(), typed.state()
		got.Designer.Links, want.Designer.Links = nil, nil
		if !reflect.DeepEqual(got.Designer, want.Designer) || !reflect.DeepEqual(got.Log, want.Log) {
			t.Fatalf("%s: the control gave %+v, and the command %+v", c.line, got.Designer, want.Designer)
		}
	}
	for _, bad := range []request{{Control: "quit"}, {Control: "seek", Number: -1}, {Control: "players", Number: -1}, {Control: "as", Name: "p9"}, {Control: "seed", Value: "x"}} {
		clicked.post(refused, "control", bad)
	}
}

func TestAParametersValueIsNotReadAsMoreSettings(t *testing.T) {
	boss := serve(t, "pig").client(interp.Designer)
	wantText(t, boss.post(refused, "control", request{Control: "set", Name: "target", Value: "20 target=30"}), "20 target=30")
}
