package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// eachGame runs a test on every bundled game, given its name and its folder.
func eachGame(t *testing.T, test func(d desk, name, folder string)) {
	mains, _ := filepath.Glob("../scripts/*/game.star")
	if len(mains) == 0 {
		t.Fatal("no game is bundled")
	}
	for _, main := range mains {
		folder, err := filepath.Abs(filepath.Dir(main))
		must(t, err)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			test(newDesk(t), filepath.Base(folder), folder)
		})
	}
}

func TestEveryNumberedRuleHasAScenarioAndAllPass(t *testing.T) {
	numbered := regexp.MustCompile(`(?m)^(\d+)\. `)
	eachGame(t, func(d desk, name, folder string) {
		passed := d.run("", "test", name, "--verbose")
		rules, err := os.ReadFile(filepath.Join(folder, "RULES.md"))
		must(d, err)
		numbers := numbered.FindAllStringSubmatch(string(rules), -1)
		if len(numbers) == 0 {
			d.Error("RULES.md numbers no rule")
		}
		for _, number := range numbers {
			if !regexp.MustCompile(`(?m)^ok +` + number[1] + `\b`).MatchString(passed) {
				d.Errorf("no scenario's title starts with %s", number[1])
			}
		}
	})
}

func TestTheStandardLibrarysScenariosPass(t *testing.T) {
	folder, err := filepath.Abs("../stdlib")
	must(t, err)
	newDesk(t).run("", "test", folder)
	modules, _ := filepath.Glob(filepath.Join(folder, "*.star"))
	for _, module := range modules {
		name := strings.TrimSuffix(filepath.Base(module), ".star")
		if _, err := os.Stat(filepath.Join(folder, "testdata", name, "game.star")); err != nil {
			t.Errorf("%s has no test of its own", name)
		}
	}
}

func TestTwoProcessesWithOneSeedPrintTheSameLog(t *testing.T) {
	eachGame(t, func(d desk, name, _ string) {
		play := func(seed int) string {
			out := d.run(":as all\n:auto 150\n", "play", name, "--seed", fmt.Sprint(seed))
			_, log, _ := strings.Cut(out, "\n") // the first line names the seed
			return log
		}
		first := play(7)
		if play(7) != first {
			d.Error("one seed gave two logs")
		}
		if play(8) == first && play(9) == first {
			d.Error("three seeds gave one log")
		}
	})
}

func TestAnyMatchCanBeRecordedAndPasses(t *testing.T) {
	eachGame(t, func(d desk, name, _ string) {
		d.run("", "new", "copy", "--from", name)
		d.run(":auto 120\n:record played\n", "play", "copy", "--seed", "3")
		says(d, d.run("", "test", "copy/scenarios/played.scenario"), "1 passed")
	})
}
