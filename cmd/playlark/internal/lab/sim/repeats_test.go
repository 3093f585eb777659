package sim

import (
	"slices"
	"strings"
	"testing"
)

const walks = `
STEPS = param("steps", 4)
def play(g):
    end(scores = {p: len([i for i in range(STEPS) if ask(p, "Which way?", ["left", "on", "right"]) == "left"]) for p in g.players})
def steady(g, question):
    return "left"
def varied(g, question):
    return pick(question.options)
game(name = "Walks", players = 2, start = play, bots = [steady, varied])`

func TestAStudyOfOneGameManyTimesOverSaysSo(t *testing.T) {
	for _, c := range []struct {
		steps, second string
		want          bool
	}{
		{"4", "steady", true},
		{"4", "varied", false}, // 81 ways, all as likely
		{"4", "random", false},
		{"1", "steady", false}, // too short to have many ways
	} {
		found := reportOn(studyOf(written(walks, map[string]string{"steps": c.steps}), 500, "p1=steady", "p2="+c.second)).Findings
		if slices.Contains(kindsOf(found), "repeats") != c.want || c.want && !strings.Contains(found[0].Text, "100.0%") {
			t.Errorf("with %s steps against %s, the findings are %v", c.steps, c.second, found)
		}
	}
	study := studyOf(written(walks, nil), 30, "all=steady")
	if found := must(Merge(shardsOf(study, 3))).Summary().(*Report).Findings; !slices.Contains(kindsOf(found), "repeats") {
		t.Errorf("merged shards find %v", found)
	}
	said := textsOf(sweepOf(walks, 50, "steps=1,4", "steady").Summary().(*Sweep).Findings)
	if strings.Count(said, "repeat themselves") != 1 || !strings.Contains(said, "of games of steps=4") {
		t.Errorf("a sweep finds:\n%s", said)
	}
}
