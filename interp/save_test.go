package interp_test

import (
	"bytes"
	"strings"
	"testing"

	"playlark/interp"
)

func TestASaveKeepsBranchesMarksAndForcedLuck(t *testing.T) {
	m := start(t, load(t, duel), "strike", "take")
	m.Mark("here")
	marked := position(m)
	answer(t, m, "wait", "strike")
	ahead := position(m)
	must(t, m.Undo(3))
	force(m, "6")
	m, err := reopened(t, m).Open(interp.Options{})
	must(t, err)
	must(t, m.Redo(3))
	if position(m) != ahead {
		t.Errorf("got %s, want %s", position(m), ahead)
	}
	must(t, m.Goto("here"))
	if position(m) != marked || len(m.Forced().Dice) != 1 {
		t.Errorf("got %s with %v, want %s", position(m), m.Forced(), marked)
	}
}

func TestASaveOpensAfterAnyEdit(t *testing.T) {
	m := start(t, load(t, "load(\"lib/x.star\", \"X\")\n"+duel, "lib/x.star", "X = 1"), "strike")
	save := reopened(t, m)
	_, err := save.OpenWith(edited(t, duel, `"strike", "wait"`, `"wait"`))
	says(t, err, "no longer legal")
	held, err := save.Open(interp.Options{})
	must(t, err)
	if position(held) != position(m) {
		t.Errorf("got %s, want %s", position(held), position(m))
	}
}

func TestAJournalCutAnywhereOpensAtItsLastWholeLine(t *testing.T) {
	m := start(t, load(t, duel))
	var file bytes.Buffer
	var journal interp.Journal
	var positions []string
	for _, label := range []string{"strike", "take", "wait", "wait"} {
		answer(t, m, label)
		must(t, journal.Write(&file, m))
		positions = append(positions, position(m))
	}
	whole := file.Bytes()
	for size := 1; size <= len(whole); size += 7 {
		lines := bytes.Count(whole[:min(size+1, len(whole))], []byte("\n"))
		save, err := interp.ReadSave(whole[:size])
		if lines == 0 {
			if err == nil {
				t.Fatalf("the first %d bytes were taken for a save", size)
			}
			continue
		}
		must(t, err)
		opened, err := save.OpenWith(m.Game())
		must(t, err)
		if position(opened) != positions[lines-1] {
			t.Fatalf("cut at %d bytes, it opens at %s", size, position(opened))
		}
	}
}

func TestBadSavesGetClearErrors(t *testing.T) {
	var file bytes.Buffer
	must(t, start(t, load(t, duel), "strike").Save(&file))
	good := file.String()
	for data, want := range map[string]string{
		"":                    "empty",
		"hello":               "not a Playlark save",
		`{"level": 3}`:        "not a Playlark save",
		`[1, 2]`:              "not a Playlark save",
		good[:len(good)/2]:    "cut off",
		good + "garbage here": "damaged",
		strings.Replace(good, `"version":2`, `"version":3`, 1): "newer Playlark",
		strings.Replace(good, `"head":2`, `"head":9`, 1):       "damaged",
	} {
		_, err := interp.ReadSave([]byte(data))
		says(t, err, want)
	}
}

func TestAJournalThatEndsInNULBytesOpens(t *testing.T) {
	m := start(t, load(t, duel), "strike")
	var file bytes.Buffer
	must(t, m.Save(&file))
	for _, lost := range []string{"", `{"head":3,"ste`} {
		save, err := interp.ReadSave([]byte(file.String() + lost + strings.Repeat("\x00", 4096)))
		must(t, err)
		if save.Steps() != 1 {
			t.Errorf("it opens at step %d", save.Steps())
		}
	}
}

func FuzzSaves(f *testing.F) {
	for _, m := range []*interp.Match{start(f, load(f, duel), "strike", "take", "wait"), start(f, load(f, cards), "both"), start(f, load(f, auction), "1")} {
		var file bytes.Buffer
		must(f, m.Save(&file))
		f.Add(file.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		save, err := interp.ReadSave(data)
		if err != nil {
			return
		}
		m, err := save.Open(interp.Options{Limits: interp.Limits{Steps: 100_000}})
		if err == nil {
			_, _ = m.History(interp.Designer, 0)
			_, _ = m.View(interp.Designer)
			_, _, _ = m.Repeatable()
			err = m.Seek(0)
		}
		if err != nil && strings.Contains(err.Error(), "playlark itself failed") {
			t.Error(err)
		}
	})
}
