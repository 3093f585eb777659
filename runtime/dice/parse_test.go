package dice_test

import (
	"errors"
	"strings"
	"testing"

	"playlark/runtime/chance"
	"playlark/runtime/dice"
)

var canonical = map[string]string{
	" 4 D6 KH 3 + 2 ": "4d6kh3+2", "1d%": "d100", "4dfdl": "4dFdl1", "((d4))×(1+2)": "d4*(1+2)",
	"1-(2-d6)": "1-(2-d6)", "-(2*d6)": "-(2*d6)", "5d10!RO<=2>=8": "5d10!ro<=2>=8", "dFrr-1": "dFrr-1",
	"5d10!10>=8": "5d10!>=8", "5d10ro1!!kh": "5d10ro1!!kh1", "6d6!!6>=8": "6d6!!>=8",
	"d10!10!": "d10!10!", "2d6!6!6!6kh": "2d6!6!6!kh1", "dF!1!": "dF!1!", "d6!6ro1!": "d6!ro1!",
}

var refusals = map[string]string{
	"": "column 1: expected a number", "2d": "column 3: expected the number of sides", "d0": "column 2: a die has from 1",
	"4d6r1":  "column 4: dice tools disagree on a bare r: write ro to reroll once, or rr",
	"5d6>4":  "column 4: dice tools disagree on a bare >: write >=4 for 4 or more, or >=5",
	"d6ro<3": "write ro<=3 for 3 or less, or ro<=2", "2d6>=7": `roll("2d6") >= 7`, "d20+5>=15": `roll("d20+5") >= 15`,
	"(d6": "column 1: this bracket is never closed", "d6)": "never opened", "d1!": "for ever", "d6rr<=6": "never stop",
	"d6ro7": "never shows 7", "1 2d6": "column 3: unexpected", "d6/2": "// 2", "4d6>=5kh2": "comes last", "99999999999d6": "too large",
	"2d6 > 2d8": `write roll("2d6") > roll("2d8")`, "2d6>=d8+1": `write roll("2d6") >= roll("d8+1")`, "1d6 == 1d6": `write roll("1d6") == roll("1d6")`,
	"2d6!=5": `write roll("2d6") != 5`, "d6+1 != d6": `write roll("d6+1") != roll("d6")`, "3+2d6>=7+1": `write roll("3+2d6") >= 7+1`, "2d6>7": `write roll("2d6") > 7`,
	"2*(d6=3)": `write roll("d6") == 3`, "d6/3": `write roll("d6") // 3,`, "d6+d8/3": "// outside the quotes", "d6" + strings.Repeat("=1", 400): "== ...",
	"d10!9": "only on its highest face", "d6!!!": "write ! for", "4d6kh3!!": "!! comes after", "d6!!ro1": "!! comes after", "d6!!<=0": "never shows 0",
}

func TestCanonicalSpelling(t *testing.T) {
	for notation, want := range canonical {
		if got := parse(t, notation).String(); got != want {
			t.Errorf("%q is spelt %q, want %q", notation, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for notation, want := range refusals {
		if _, err := dice.Parse(notation); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", notation, err, want)
		}
	}
}

func TestReading(t *testing.T) {
	want := "(roll 4 dice numbered 1 to 6, then keep the highest 3, then add them up) plus 2"
	if got := parse(t, "4d6kh3+2").Reading(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestNotationThatOtherToolsReadOtherwise(t *testing.T) {
	for notation, want := range map[string]string{"d10!>=5": "write !10>=5 if", "1+2d6!! <= 2": "write !!6<=2 if", "d10!10>=5": "", "4d6!kh3>=5": "", "d6>=5": ""} {
		if got := parse(t, notation).Doubt(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", notation, got, want)
		}
	}
}

func TestRollingAllocatesNothing(t *testing.T) {
	e, roller := parse(t, "4d6ro1!kh3+d8*2"), dice.Roller{Source: new(chance.Rand)}
	if n := testing.AllocsPerRun(100, func() { _, _ = roller.Total(e) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzParse(f *testing.F) {
	for _, seeds := range []map[string]string{canonical, refusals} {
		for notation := range seeds {
			f.Add(notation)
		}
	}
	f.Fuzz(func(t *testing.T, notation string) {
		e, err := dice.Parse(notation)
		if err != nil {
			if syntax, ok := errors.AsType[*dice.SyntaxError](err); !ok || syntax.Column < 1 || syntax.Column > len(notation)+1 {
				t.Fatalf("bad error: %v", err)
			}
			return
		}
		if len(e.String()) < 1000 && parse(t, e.String()).Reading() != e.Reading() {
			t.Fatalf("%s reads differently from %q", e, notation)
		}
		total, rollErr := (&dice.Roller{Source: new(chance.Rand), Limit: 100}).Total(e)
		if d, err := e.Distribution(); err == nil && rollErr == nil && !d.Truncated {
			if total < d.Outcomes[0].Value || total > d.Outcomes[len(d.Outcomes)-1].Value {
				t.Fatalf("rolled %d, which the odds rule out", total)
			}
		}
	})
}
