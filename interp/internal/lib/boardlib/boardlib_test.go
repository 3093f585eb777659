package boardlib_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/lib/boardlib"
	"playlark/interp/internal/scripttest"
	"playlark/interp/internal/value"
)

func TestDrawingOf(t *testing.T) {
	boards := scripttest.Run(t, "boards", `
field = grid(map = "^ x\n. .", legend = {"^": "hill", ".": "field", "x": None}, edges = {"wall": [("b1", "a1")]}, pieces = {"a2": "king"})
sea = graph("A - B: 2\nB -> C", positions = {"A": (0, 0), "B": (4, 1), "C": (2, 3)})`)
	for name, want := range map[string]*boardlib.Drawing{
		"field": {
			Kind: boardlib.Squares, Columns: 2, Rows: 2, ColumnNames: []string{"a", "b"}, RowNames: []string{"1", "2"},
			Cells: []boardlib.Cell{
				{Name: "a1", Y: 1, Terrain: "field", Symbol: "."},
				{Name: "b1", Column: 1, X: 1, Y: 1, Terrain: "field", Symbol: "."},
				{Name: "a2", Row: 1, Terrain: "hill", Symbol: "^", Piece: starlark.String("king")},
			},
			Edges: []boardlib.Edge{{From: 0, To: 1, Feature: "wall"}},
		},
		"sea": {
			Kind:   boardlib.Graph,
			Cells:  []boardlib.Cell{{Name: "A", Symbol: "."}, {Name: "B", X: 4, Y: 1, Symbol: "."}, {Name: "C", X: 2, Y: 3, Symbol: "."}},
			Routes: []boardlib.Route{{From: 0, To: 1, Cost: 2}, {From: 1, To: 2, Cost: 1, OneWay: true}},
		},
	} {
		if got, _ := boardlib.DrawingOf(boards[name]); !reflect.DeepEqual(got, want) {
			t.Errorf("%s is drawn as\n%+v, want\n%+v", name, got, want)
		}
	}
}

func TestADiffNamesOnlyTheCellsThatChanged(t *testing.T) {
	boards := scripttest.Run(t, "boards", `before, after = grid(3, 3), grid(3, 3, pieces = {"b2": "x"})`)
	leaves := func(name string) []value.Leaf {
		return value.Leaves(value.Child{Step: "g.board", Value: boards[name]}, nil)
	}
	if got, want := value.Diff(leaves("before"), leaves("after")), []string{`g.board["b2"]: now "x"`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	for _, board := range []string{
		``, `,1`, `,["tuple"]`, `,["tuple","maze"]`, `,["tuple","grid",3]`, `,["tuple","graph",7]`,
		`,["tuple","grid",3,3,["tuple"],null,null,null,null]`,
		`,["tuple","grid",3,3,4,null,null,["tuple",1],null]`,
		`,["tuple","grid",3,3,4,null,null,["@",1],null]`,
		`,["tuple","grid",99999,99999,4,null,null,null,null]`,
		`,["tuple","grid",3,3,4,null,null,null,null],"z9","x"`,
		`,["tuple","grid",3,3,4,null,null,null,null],"a1"`,
	} {
		if _, err := value.Decode([]byte(`[["g","board",["@",1]],["board"`+board+`]]`), nil); err == nil {
			t.Errorf("%s was accepted", board)
		}
	}
}

func TestTheSaveFormatStays(t *testing.T) {
	g, err := value.Decode([]byte(`[["g","board",["@",1]],["board",["tuple","grid",2,1,4,null,null,null,null],"b1","x"]]`), nil)
	if want := "2 by 1 squares\n1 . x\n  a b"; err != nil || g.Field("board").String() != want {
		t.Errorf("got %v, %v; want %s", g, err, want)
	}
}

func TestACopyFollowsItsConstantThroughAReload(t *testing.T) {
	rules := func(drawn string) (starlark.Value, *value.Constants) {
		globals, constants := scripttest.Run(t, "rules", `MAP = grid(map = "`+drawn+`")`), value.NewConstants()
		if err := constants.Add("rules", globals); err != nil {
			t.Fatal(err)
		}
		return globals["MAP"], constants
	}
	model, before := rules("...")
	board := value.NewCopier(nil).Copy(model).(starlark.HasSetKey)
	if err := board.SetKey(starlark.String("c1"), starlark.String("x")); err != nil {
		t.Fatal(err)
	}
	g, _ := value.Decode([]byte(`[["g","board",null]]`), nil)
	if err := g.SetField("board", value.NewCopier(before).Copy(board)); err != nil {
		t.Fatal(err)
	}
	saved, err := value.Encode(g, before)
	if err != nil {
		t.Fatal(err)
	}

	_, wider := rules("^..~")
	g, err = value.Decode(saved, wider)
	if want := "4 by 1 squares\n1 ^ . x ~\n  a b c d"; err != nil || g.Field("board").String() != want {
		t.Errorf("got %v, %v; want %s", g, err, want)
	}
	_, narrower := rules("..")
	if _, err = value.Decode(saved, narrower); err == nil || !strings.Contains(err.Error(), `stands on "c1"`) {
		t.Errorf("with the piece's cell gone, got %v", err)
	}
}

// BenchmarkCalls times whole calls from a script; "nothing" is the script's own share.
func BenchmarkCalls(b *testing.B) {
	const boards = `
small = grid(3, 3, pieces = {"a1": "x", "b2": "x", "c1": "o", "a3": "o"})
tall = grid(7, 6, pieces = {"d1": "x", "d2": "o", "c1": "x", "e1": "x"})
TOP = tall.area("a6", "g6")
MAP = "..^..~~........\n" * 15
field = grid(map = MAP, neighbours = 8, pieces = {"g7": "x", "i9": "o"})
COST = {"^": 3, "~": 2}
land = hexes(40, 30)
def place(): small["c3"] = "x"
`
	for _, call := range []struct{ name, code string }{
		{"nothing", `None`},
		{"new", `grid(3, 3)`},
		{"new from a map", `grid(map = MAP, neighbours = 8)`},
		{"place", `place()`},
		{"empty", `small.empty()`},
		{"empty among", `tall.empty(TOP)`},
		{"in_a_row", `tall.in_a_row("d1")`},
		{"slide", `tall.slide("d6", "s")`},
		{"step", `field.step("h8", "ne")`},
		{"arc", `field.arc("h8", "ne", 2)`},
		{"reach", `field.reach("h8", 4, cost = COST, blocked = field)`},
		{"path", `land.path("0505", "1510")`},
		{"sees", `land.sees("0505", "1510", blocked = land)`},
	} {
		b.Run(call.name, func(b *testing.B) {
			run := scripttest.Run(b, "bench", boards+"run = lambda: "+call.code)["run"]
			env := builtin.NewEnv(nil)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := env.Apply(run); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
