//go:build unix

package tests

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// tallyGame adds each answer to a total, so a match's total tells which match it is.
const tallyGame = `
BONUS = param("bonus", 0)
def setup(g):
    g.total = 0
    return turn
def turn(g):
    g.total += ask_number("p1", "Add?", 0, 99) + BONUS
    say("total", g.total)
    ask("p2", "Seen?", ["yes", "sure"])
    return turn
game(name = "Tally", players = 2, start = setup)
`

type keptMatch struct {
	Name, Game, File string
	Steps            int
}

func (d desk) kept(game ...string) (kept []keptMatch) {
	d.Helper()
	must(d, json.Unmarshal([]byte(d.run("", append([]string{"matches", "--json"}, game...)...)), &kept))
	return kept
}

func (d desk) keeps(game string, names ...string) {
	d.Helper()
	var got []string
	for _, match := range d.kept(game) {
		got = append(got, match.Name)
	}
	if !slices.Equal(got, names) {
		d.Errorf("the matches of %s are %q, want %q", game, got, names)
	}
}

func (d desk) rename(from, to string) { must(d, os.Rename(d.path(from), d.path(to))) }

// answerAt answers a link's question, and returns the state after that.
func (d desk) answerAt(link, answer string) string {
	d.Helper()
	var state struct{ Questions []struct{ ID string } }
	_, reply := d.request(link+"state", "")
	if json.Unmarshal(reply, &state); len(state.Questions) == 0 {
		d.Fatalf("nothing is asked: %s", reply)
	}
	if status, reply := d.request(link+"answer", fmt.Sprintf(`{"question": %q, "answer": %q}`, state.Questions[0].ID, answer)); status != http.StatusOK {
		d.Fatalf("%s was refused: %s", answer, reply)
	}
	_, reply = d.request(link+"state", "")
	return string(reply)
}

func TestFriendsMatchOutlastsKillsConsolesAndARename(t *testing.T) {
	d := newDesk(t)
	d.write("tally/game.star", tallyGame)
	server, _, seat := d.serve("tally", "--bot", "p2=random", "--set", "bonus=100")
	server.kill() // before any answer
	server, _, again := d.serve("tally", "--resume")
	if again != seat {
		t.Fatalf("the link was %s, and is now %s", seat, again)
	}
	says(t, d.answerAt(seat, "7"), "total 107")

	// More consoles than the first release kept, all at once, while the server runs.
	var consoles []*live
	for i := range 22 {
		consoles = append(consoles, d.onPipes("play", "tally"))
		consoles[i].press(fmt.Sprintln(i))
	}
	for i, console := range consoles {
		console.await(fmt.Sprintf("total %d\n", i))
	}
	consoles[5].press("yes\n50\n") // neither the first to start nor the last
	consoles[5].await("total 55\n")
	for _, args := range [][]string{{"play", "tally", "--match", "1"}, {"serve", "tally", "--resume"}, {"play", "tally", "--resume"}} {
		if out, status := d.try("99\n", args...); status != 1 || !strings.Contains(out, "open in another playlark") {
			t.Errorf("%v exited with %d: %s", args, status, out)
		}
	}
	for _, process := range append(consoles, server) {
		process.kill()
	}

	d.rename("tally", "sums")
	d.write("sums/game.star", d.edited("sums/game.star", `"Add?"`, `"Add what?"`))
	d.run("", "play", "sums") // somebody forgets --resume
	d.run(":expect g.total == 55 and BONUS == 0\n", "play", "sums", "--resume")
	d.onPipes("serve", "sums", "--resume").await(seat)
	says(t, d.answerAt(seat, "1"), "total 208", "Add what?", `"player":"random"`)

	kept := d.kept("sums")
	if friends := kept[0]; len(kept) != 24 || friends.Name != "1" || friends.Steps != 4 || !strings.HasSuffix(friends.Game, "sums") {
		t.Errorf("%d matches are kept, and the newest is %+v", len(kept), friends)
	}
}

func TestServeSaysWhatEditedOrBrokenFilesDoToAResumedMatch(t *testing.T) {
	d := newDesk(t)
	d.write("tally/game.star", tallyGame)
	d.run("7\n", "play", "tally", "--set", "bonus=100")
	doubled := strings.Replace(tallyGame, "+ BONUS", "* 2 + BONUS", 1)
	d.write("tally/game.star", doubled)
	server := d.onPipes("serve", "tally", "--resume", "--listen", "127.0.0.1:0")
	server.await("g.total: 107 → 114", "Open the designer's link")
	server.kill()

	d.write("tally/game.star", doubled+"def (")
	server, designer, _ := d.serve("tally", "--resume", "--set", "bonus=200")
	faults := func() string {
		var state struct {
			Designer struct{ Errors []struct{ Text string } }
		}
		_, reply := d.request(designer+"state", "")
		must(t, json.Unmarshal(reply, &state))
		return fmt.Sprint(state.Designer.Errors)
	}
	says(t, faults(), "game.star:12:")
	d.write("tally/game.star", doubled)
	for deadline := time.Now().Add(patience); faults() != "[]"; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the page still shows %s", faults())
		}
	}
	server.kill()
	d.run(":expect g.total == 214\n", "play", "tally", "--resume")
}

func TestAMatchsFileCanBeMailedWithoutItsLinks(t *testing.T) {
	d := newDesk(t)
	d.write("tally/game.star", tallyGame)
	server, _, link := d.serve("tally", "--match", "Friday night", "--url", "https://table.example")
	server.kill()
	d.run("12\n", "play", "tally", "--match", "friday night")
	d.onPipes("serve", "tally", "--resume").await(link)
	says(t, link, "https://table.example/")

	file := d.kept()[0].File
	data, err := os.ReadFile(file)
	must(t, err)
	var settings struct{ Links struct{ Secret string } }
	private, err := os.ReadFile(strings.Replace(file, "Friday night.playlark", "private/friday night.json", 1))
	must(t, err)
	must(t, json.Unmarshal(private, &settings))
	if strings.Contains(string(data), settings.Links.Secret) || strings.Contains(string(data), d.folder) {
		t.Errorf("the file tells of this computer: %s", data)
	}
	friend := newDesk(t)
	friend.write("mailed.playlark", string(data))
	friend.run(":expect g.total == 12\nyes\n3\n", "play", "--load", "mailed.playlark", "--match", "theirs")
	friend.run(":expect g.total == 15\n", "play", "--match", "theirs")
}

func TestGamesAreNotConfused(t *testing.T) {
	d := newDesk(t)
	start := func(game, name string) {
		d.write(game+"/game.star", strings.Replace(tallyGame, "Tally", name, 1))
		d.keeps(game)
		d.run("1\n", "play", game, "--match", "of "+game)
	}
	start("a", "Tally")
	start("b", "Tally") // a copy is a game of its own
	d.rename("a", "c")
	d.rename("b", "a")
	d.keeps("a", "of b")
	d.keeps("c", "of a")

	start("b", "Tally") // in the place of one that was renamed
	must(t, os.RemoveAll(d.path("b")))
	start("b", "Other") // in the place of one that was deleted
	d.run("1\n", "play", "b", "--match", "second")

	// A move to another disk makes a new folder.
	d.write("far/b/game.star", d.read("b/game.star"))
	d.keeps("far/b")
	must(t, os.RemoveAll(d.path("b")))
	d.keeps("far/b", "second", "of b")
	d.keeps("a", "of b")
	if all := d.kept(); len(all) != 5 {
		t.Errorf("five matches were played, and these are kept: %v", all)
	}
}

func TestReleasedJournalsAreListedAndOpenInPlace(t *testing.T) {
	d := newDesk(t)
	installReleased(d)
	const name = "20261224-120000.000000-4242"
	// Five rolls and a hold led to its position.
	if all := d.kept(); len(all) != 1 || all[0].Name != name || all[0].Game != "pig" || all[0].Steps != 6 {
		t.Fatalf("it lists %+v", all)
	}
	d.run("hold\n", "play", "pig", "--match", name)
	_, _, seat := d.serve("pig", "--resume")
	says(t, seat, "/table/oibgzw4klt24adrbwaoymvic/")
	_, state := d.request(seat+"state", "")
	says(t, string(state), "p1> hold", "14")
	d.keeps("pig", name)
}

func TestWrongNamesOfMatches(t *testing.T) {
	d := newDesk(t)
	d.run(":save saved\n", "play", "pig", "--match", "taken")
	for _, flags := range []string{"--match=../up", "--match=.hidden", "--match=a/b", "--match=x --resume", "--match=taken --load=saved", "--match=x --bot=p9=random"} {
		if out, status := d.try("", append([]string{"play", "pig"}, strings.Fields(flags)...)...); status != 2 {
			t.Errorf("%s exited with %d: %s", flags, status, out)
		}
	}
	d.keeps("pig", "taken")
}

func TestALongLineDoesNotCostTheConsoleItsHistory(t *testing.T) {
	d := newDesk(t)
	long := ":print " + strings.Repeat("1", 5000)
	d.write(".home/history", long+"\n:print 6 * 7\n")
	l := d.inTerminal("play", "pig")
	l.await("p1> ")
	l.press("\x1b[A\r")
	l.await("42", "p1> ")
	l.press(":quit\r")
	must(t, l.cmd.Wait())
	says(t, d.read(".home/history"), long, ":print 6 * 7")
}
