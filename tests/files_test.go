package tests

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

var cleanGame = map[string]string{
	"game.star": `load("carte é.star", "MAP")
UNITS = table("unités.csv")

def setup(g):
    g.board = grid(map = MAP, legend = {".": "plaine", "é": "forêt"})
    g.unit = ask("p1", "Qui?", UNITS)
    say(g.unit, g.unit.speed, g.board.cells("forêt"))
    end()

game(name = "Épée", players = 1, start = setup)
`,
	"carte é.star": "MAP = \"\"\"\n    . é .\n    é . .\n\"\"\"\n",
	"unités.csv":   "name,speed\nÉclaireur,2.5\nGéant,1\n",
	"a.scenario":   "== Éclaireur\np1> éclaireur\n:expect said == ['Éclaireur 2.5 [\"a1\", \"b2\"]']\n",
}

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		out, _ := e.NewEncoder().String(text)
		return out
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for way, save := range map[string]func(string) string{
		"clean":             func(text string) string { return text },
		"a byte order mark": func(text string) string { return "\ufeff" + text },
		"CRLF":              crlf,
		"UTF-16": func(text string) string {
			return encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))(crlf(text))
		},
		"big-endian UTF-16":      encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Windows-1252":           encoded(charmap.Windows1252),
		"no last newline":        func(text string) string { return strings.TrimSuffix(text, "\n") },
		"trailing spaces":        strings.NewReplacer("\n", "  \t\n").Replace,
		"decomposed accents":     norm.NFD.String,
		"a European spreadsheet": strings.NewReplacer("name,speed\n", "Mes unités;\n;\nname;speed\n", ",2.5\n", ";2,5\n;\n", "t,1\n", "t;1\n").Replace,
	} {
		t.Run(way, func(t *testing.T) {
			d := newDesk(t)
			for name, text := range cleanGame {
				d.write("mon jeu préféré/"+name, save(text))
			}
			says(t, d.run("", "test", "mon jeu préféré"), "1 passed")
			if way == "Windows-1252" {
				return // a pipe has no way to say so
			}
			says(t, d.run(save("géant\n"), "play", "mon jeu préféré"), "Géant 1")
		})
	}
}

func TestASaveThatAnEditorHasTouchedStillOpens(t *testing.T) {
	d := newDesk(t)
	d.run(":dice 5\nroll\nhold\n:save a.json\n", "play", "pig")
	d.write("b.json", encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))(strings.ReplaceAll(d.read("a.json"), "\n", "\r\n")))
	d.run(":expect g.score['p1'] == 5\n", "play", "pig", "--load", "b.json")
}

func TestAScriptsTextCannotSteerTheTerminal(t *testing.T) {
	d := newDesk(t)
	d.write("game.star", `BAD = "\x1b]0;owned\x07\x1b[2J"
param("x", BAD, doc = BAD)
def setup(g):
    g.text = BAD
    say(BAD)
    print(BAD)
    ask("p1", BAD, [BAD])
    fail(BAD)
game(name = BAD, players = 1, start = setup)`)
	d.write("a.scenario", "== \x1b[2J\n1\n")
	for _, args := range [][]string{{"play", "."}, {"check", "."}, {"test", "."}, {"sim", ".", "-n", "2"}, {"fuzz", ".", "-n", "2"}} {
		if out, _ := d.try(":where\n:set\n:log\n:print BAD\n1\n", args...); strings.ContainsAny(out, "\x1b\x07") || !strings.Contains(out, "owned") {
			t.Errorf("%s printed %q", args[0], out)
		}
	}
}
