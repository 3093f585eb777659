package bot_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"playlark/interp"
	"playlark/interp/bot"
	"playlark/scripts"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func script(text string) *interp.Game {
	return must(interp.LoadFS(fstest.MapFS{"g/game.star": {Data: []byte(text)}}, "g", interp.Options{}))
}

// oneShot is a game of one phase, given its body.
func oneShot(players int, body string) *interp.Game {
	return script(fmt.Sprintf("def play(g):\n    %s\ngame(name = \"Test\", players = %d, start = play)", strings.ReplaceAll(strings.TrimSpace(body), "\n", "\n    "), players))
}

func train(game *interp.Game, games int64, training bot.Training) *bot.Learned {
	trainer := must(bot.NewTrainer(game, training))
	for played, last := int64(0), int64(1); last > 0; played += last {
		var err error
		if last, _, err = trainer.Round(float64(played)/float64(games), games-played); err != nil {
			panic(err)
		}
	}
	return trainer.Bot()
}

// wins returns how often the first seat wins.
func wins(game *interp.Game, table ...bot.Bot) float64 {
	const games = 1000
	runner, won := must(bot.Table(table).NewRunner(game)), 0.0
	for seed := range uint64(games) {
		if must(runner.Play(seed)).Winners.Has(0) {
			won++
		}
	}
	return won / games
}

const verdict = "\nend(winners = g.players if right else [], draw = False)"

// Random play wins each of these a third of the time or less, and right play always.
func TestItLearnsEveryKindOfQuestion(t *testing.T) {
	for kind, body := range map[string]string{
		"one":       `g.wanted = pick(["red", "green", "blue", "white"])` + "\n" + `right = ask("p1", "Which?", ["red", "green", "blue", "white"]) == g.wanted`,
		"number":    `g.n = roll("d3")` + "\n" + `right = ask_number("p1", "Twice?", 0, 7) == 2 * g.n`,
		"wide":      `right = 600 < ask_number("p1", "How many?", 0, 1000)` + "\n" + `right = right and ask_number("p1", "And now?", 0, 1000) < 100`,
		"text":      `right = ask_text("p1", "Password?", ["open", "shut", "please", "now"]) == "please"`,
		"some":      `g.keys = shuffled(["a", "b", "c", "d", "e"])[:2]` + "\n" + `right = ask_some("p1", "Which?", ["a", "b", "c", "d", "e"]) == sorted(g.keys)`,
		"prompt":    `n = roll("d4")` + "\n" + `right = ask("p1", "Say %d" % n, [1, 2, 3, 4]) == n`,
		"memory":    `first = ask("p1", "First?", ["a", "b", "c", "d"])` + "\n" + `right = ask("p1", "Again?", ["a", "b", "c", "d"]) == first`,
		"cell":      `g.board = grid(12, 12)` + "\n" + `goal = pick(g.board.cells())` + "\n" + `g.board[goal] = "flag"` + "\n" + `right = g.board.distance(ask("p1", "Where?", g.board.empty()), goal) == 1`,
		"point":     `g.t = tabletop(20, 20)` + "\n" + `g.t.place("well", circle(1), (roll("d18"), roll("d18")), kind = "well")` + "\n" + `right = ask_point("p1", "Where?", g.t).distance(g.t["well"].at) < 8`,
		"direction": `g.t = tabletop(20, 20)` + "\n" + `way = roll("d360")` + "\n" + `g.t.place("elk", circle(1), point(10, 10).moved(way, 6), kind = "elk")` + "\n" + `right = abs((ask_direction("p1", "Aim?", (10, 10), on = g.t) - way + 180) % 360 - 180) < 60`,
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			game := oneShot(1, body+verdict)
			if rate, blind := wins(game, train(game, 6000, bot.Training{})), wins(game, bot.Random{}); rate < 0.85 || blind > 0.42 {
				t.Errorf("it wins %.2f, and random %.2f", rate, blind)
			}
		})
	}
}

// Each game hides one of two words from p1, who wins by naming it. So a bot that wins more than half has looked.
func TestItCannotLearnWhatItsSeatCannotSee(t *testing.T) {
	const guess = `right = ask("p1", "Which?", ["x", "y"]) == word`
	for hiding, body := range map[string]string{
		"secret": `word = pick(["x", "y"], seen_by = [SEER])` + "\n" + `g.kept = secret(word, seen_by = [SEER])` + "\n" + guess,
		"hand":   `g.deck, g.hand = deck(["x", "y"]), hand(seen_by = [SEER])` + "\n" + `word = g.deck.draw(to = g.hand)` + "\n" + guess,
		"die":    `g.die = die(["x", "y"])` + "\n" + `word = g.die.roll(seen_by = [SEER])` + "\n" + guess,
		"answer": `word = ask("p2", "Hide which?", ["x", "y"], seen_by = [SEER])` + "\n" + guess,
		"about":  `word = pick(["x", "y"], seen_by = [SEER])` + "\n" + `right = ask("p1", "Which?", ["x", "y"], about = secret(word, [SEER])) == word`,
		"label":  `doors = shuffled(["car", "goat"])` + "\n" + `right = ask("p1", "Which?", dict(zip(doors if SEER == "p1" else ["left", "right"], doors))) == "car"`,
	} {
		t.Run(hiding, func(t *testing.T) {
			t.Parallel()
			for seer, within := range map[string][2]float64{`"p1"`: {0.9, 1}, `"p2"`: {0.44, 0.56}} {
				game := oneShot(2, strings.ReplaceAll(body, "SEER", seer)+"\n"+`end(winners = ["p1" if right else "p2"])`)
				if rate := wins(game, train(game, 3000, bot.Training{Against: bot.Random{}}), bot.Random{}); rate < within[0] || rate > within[1] {
					t.Errorf("when %s sees, p1 wins %.2f", seer, rate)
				}
			}
		})
	}
}

// Each rival holds a word, and p1 must say that of the one before it. The other four are no help.
func TestItTellsRivalsApartAtATableOfSix(t *testing.T) {
	t.Parallel()
	game := oneShot(6, `g.words = {p: pick(["x", "y", "z"]) for p in g.players}
end(winners = ["p1" if ask("p1", "Which?", ["x", "y", "z"]) == g.words["p6"] else "p2"])`)
	table := slices.Repeat(bot.Table{bot.Random{}}, 6)
	table[0] = train(game, 6000, bot.Training{})
	if rate := wins(game, table...); rate < 0.9 {
		t.Errorf("it wins %.2f", rate)
	}
}

type always string

func (a always) Decide(d *interp.Decision) error { return d.Give(string(a)) }

const hands = `shown = ask_all(g.players, "Show?", [0, 1, 2])
lead = (shown["p1"] - shown["p2"]) % 3
end(winners = [g.players[lead - 1]] if lead else [])`

func TestItMixesSealedAnswersUnlessItsRivalDoesNot(t *testing.T) {
	t.Parallel()
	game := oneShot(2, hands)
	mixer := train(game, 30_000, bot.Training{})
	for _, hand := range []always{"0", "1", "2"} {
		if rate := wins(game, mixer, hand); rate < 0.22 || rate > 0.45 {
			t.Errorf("it beats %s %.2f of the time, and not a third", hand, rate)
		}
	}
	if rate := wins(game, train(game, 3000, bot.Training{Against: always("1")}), always("1")); rate < 0.9 {
		t.Errorf("it beats a rival that never changes only %.2f of the time", rate)
	}
}

func TestRivalsDoNotSettleForATie(t *testing.T) {
	t.Parallel()
	// A duel won three times in four is worth more than half a win, though a truce always "wins".
	duel := oneShot(2, `if ask("p1", "Fight?", ["truce", "duel"]) == "truce":
    end(winners = g.players)
end(winners = ["p1" if roll("d4") > 1 else "p2"])`)
	if rate := wins(duel, train(duel, 4000, bot.Training{}), bot.Random{}); rate > 0.8 {
		t.Errorf("p1 wins %.2f, so it settles for the tie", rate)
	}
}

func TestAloneItPlaysForItsScore(t *testing.T) {
	t.Parallel()
	// Staying always wins, with 1 point. The gamble is lost half of the time, and is worth 5.
	game := oneShot(1, `if ask("p1", "Go on?", ["stay", "gamble"]) == "stay":
    end(scores = {"p1": 1})
if roll("d2") == 1:
    end(scores = {"p1": 10})
end(winners = [], scores = {"p1": 0}, draw = False)`)
	if learned := train(game, 3000, bot.Training{}); !learned.ForScore() || wins(game, learned) > 0.56 {
		t.Error("it does not gamble")
	}
}

func TestItImitatesATeacher(t *testing.T) {
	t.Parallel()
	// One way in a million wins, so there is nothing to learn without the teacher.
	game := oneShot(1, `right = all([ask("p1", "Turn?", ["n", "e", "s", "w"]) == "s" for _ in range(10)])`+verdict)
	if taught, alone := wins(game, train(game, 6000, bot.Training{From: always("s")})), wins(game, train(game, 6000, bot.Training{})); taught < 0.9 || alone > 0.1 {
		t.Errorf("it wins %.2f with a teacher, and %.2f without", taught, alone)
	}
}

func TestItDoesNotRepeatAFreeMoveForEver(t *testing.T) {
	t.Parallel()
	game := oneShot(1, `while True:
    g.facing = ask("p1", "Turn?", ["n", "e", "s", "w", "up", "down", "done"])
    if g.facing == "done":
        end(scores = {"p1": -roll("d6")})`)
	runner, answers := must(bot.Table{train(game, 2000, bot.Training{})}.NewRunner(game)), 0
	for seed := range uint64(100) {
		must(runner.Play(seed))
		answers += runner.Answers()
	}
	if answers > 200 {
		t.Errorf("100 games took %d answers, and need 100", answers)
	}
}

func fileOf(learned *bot.Learned) []byte {
	var file bytes.Buffer
	must(learned.WriteTo(&file))
	return file.Bytes()
}

func TestTrainingRepeatsAndABotPlaysAlikeEverywhere(t *testing.T) {
	for name, games := range map[string]int64{"kuhn": 300, "connect4": 60, "dragon": 16, "brickarena": 16, "hypatia": 10, "zombie-pirates": 30, "pax-victoria": 10} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := must(interp.LoadFS(scripts.Files, name, interp.Options{}))
			learned, path := train(game, games, bot.Training{Jobs: 1}), filepath.Join(t.TempDir(), "a.bot")
			if !bytes.Equal(fileOf(learned), fileOf(train(game, games, bot.Training{Jobs: 3}))) {
				t.Error("three jobs taught it something else than one")
			}
			must(0, os.WriteFile(path, fileOf(learned), 0o666))
			read, match := must(bot.ReadLearned(path, game)), must(game.NewMatch(interp.Setup{Seed: 5}))
			runner := must(game.NewRunner(0))
			enough := fmt.Errorf("enough")
			runner.Decide = func(d *interp.Decision) error {
				must(0, learned.Decide(d))
				seat := match.Seats()[d.Seat()]
				if given, again := must(d.Given()), must(match.Decide(seat, read.Decide)); given != again {
					t.Fatalf("answer %d is %s at a runner, and from the file at a match %s", match.Answers(), given, again)
				}
				if must(0, match.Answer(seat, must(d.Given()))); match.Answers() == 150 {
					return enough
				}
				return nil
			}
			if _, err := runner.Play(5); err != nil && err != enough {
				t.Error(err)
			}
		})
	}
}

func TestABadFileGetsAClearError(t *testing.T) {
	t.Parallel()
	game := oneShot(2, hands)
	good, path := fileOf(train(game, 100, bot.Training{})), filepath.Join(t.TempDir(), "a.bot")
	flipped := bytes.Clone(good)
	flipped[len(flipped)/2] ^= 1
	for _, c := range []struct {
		file []byte
		game *interp.Game
		want string
	}{
		{nil, game, "empty"},
		{[]byte("Dear diary"), game, "not a bot file"},
		{good[:len(good)-9], game, "damaged"},
		{good[:60], game, "damaged"},
		{flipped, game, "damaged"},
		{bytes.Replace(good, []byte(`"version":1`), []byte(`"version":9`), 1), game, "newer Playlark"},
		{good, must(interp.LoadFS(scripts.Files, "pig", interp.Options{})), `learned to play "Test", not "Pig"`},
	} {
		must(0, os.WriteFile(path, c.file, 0o666))
		if _, err := bot.ReadLearned(path, c.game); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("wanted %q, and got %v", c.want, err)
		}
	}
}

func TestAGuidedSearchGivesEachAnswerItsChance(t *testing.T) {
	t.Parallel()
	game := script(`
def setup(g):
    g.needs = {"safe": 2, "even": 4, "wild": 6}[ask("p1", "Which way?", ["safe", "even", "wild"])]
    return throw
def throw(g):
    ask("p2", "Ready?", ["yes", "quite"])
    end(winners = ["p1" if roll("d6") >= g.needs else "p2"])
def wild(g, question):
    return question.options[-1]
game(name = "Ways", players = 2, start = setup, bots = [wild])`)
	match := must(game.NewMatch(interp.Setup{}))
	weigh := func(guide bot.Bot) (estimates []interp.Estimate) {
		must(match.Decide("", func(d *interp.Decision) (err error) {
			estimates, err = bot.Search{Iterations: 3000, Guide: guide}.Weigh(d)
			return err
		}))
		return estimates
	}
	estimates := weigh(train(game, 4000, bot.Training{}))
	for _, e := range estimates {
		if want := map[string]float64{"safe": 5.0 / 6, "even": 3.0 / 6, "wild": 1.0 / 6}[e.Answer]; *e.Chance < want-0.1 || *e.Chance > want+0.1 {
			t.Errorf("%s is given %.2f, and has %.2f", e.Answer, *e.Chance, want)
		}
	}
	if scripted := weigh(bot.Script("wild")); len(estimates) != 3 || estimates[0].Answer != "safe" || scripted[0].Answer != "safe" {
		t.Errorf("a learned guide gives %v, and one that is wrong %v", estimates, scripted)
	}
}

// The file is never made again: it shows that features still mean what they did.
func TestABotOfVersion1StillPlaysWell(t *testing.T) {
	t.Parallel()
	game := must(interp.LoadFS(scripts.Files, "kuhn", interp.Options{}))
	learned := must(bot.ReadLearned("testdata/kuhn.v1.bot", game))
	for card, want := range map[string]string{"K": "call", "J": "fold"} {
		right := 0
		for seed := range uint64(50) {
			match := must(game.NewMatch(interp.Setup{Seed: seed, Forced: interp.Forced{Draws: []string{"Q", card}}}))
			if must(0, match.Answer("p1", "bet")); must(match.Decide("p2", learned.Decide)) == want {
				right++
			}
		}
		if right < 47 {
			t.Errorf("with a %s it would %s only %d times in 50", card, want, right)
		}
	}
}

// With perfect play tic-tac-toe is drawn, after any of the nine first moves.
func TestWithNoLuckItStillPlaysManyDifferentGames(t *testing.T) {
	t.Parallel()
	game := must(interp.LoadFS(scripts.Files, "tictactoe", interp.Options{}))
	learned := train(game, 60_000, bot.Training{})
	for _, b := range []bot.Bot{learned, bot.Search{Iterations: 50, Guide: learned}} {
		const games = 200
		runner, answers := must(bot.Table{b, b}.NewRunner(game)), ""
		runner.Decide = func(d *interp.Decision) error {
			err := b.Decide(d)
			answers += must(d.Given())
			return err
		}
		played, commonest, draws := map[string]int{}, 0, 0
		for seed := range uint64(games) {
			if answers = ""; must(runner.Play(seed)).Draw {
				draws++
			}
			played[answers]++
			commonest = max(commonest, played[answers])
		}
		if commonest > games/5 || draws < games*4/5 {
			t.Errorf("%v: of %d games, %d are one and the same, and %d are drawn", b, games, commonest, draws)
		}
	}
}
