package bot

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"playlark/interp"
	"playlark/interp/internal/builtin"
	"playlark/interp/internal/inside"
	"playlark/interp/internal/learn"
	"playlark/interp/internal/question"
	"playlark/interp/internal/search"
	"playlark/runtime/chance"
)

// Extension ends the name of a learned bot's file.
const Extension = ".bot"

// A Learned bot plays by a network that a [Trainer] made. With the same luck, it
// gives the same answers on every processor.
type Learned struct {
	// Name is what reports call it.
	Name string

	model   *learn.Model
	players sync.Pool
	known   atomic.Pointer[interp.Game] // the last game that it was found to know
}

// ReadLearned reads a file that [Learned.WriteTo] wrote. The bot may have learned
// other rules of the game, but not another game.
func ReadLearned(path string, game *interp.Game) (*Learned, error) {
	file, err := os.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read the bot %s: %w", path, failure.Err)
	}
	model, err := learn.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if model.Game != game.Name() {
		return nil, fmt.Errorf("%s: this bot learned to play %q, not %q: train one for this game", path, model.Game, game.Name())
	}
	return &Learned{Name: path, model: model}, nil
}

// WriteTo writes the bot's file.
func (l *Learned) WriteTo(w io.Writer) (int64, error) {
	n, err := w.Write(l.model.Bytes())
	return int64(n), err
}

func (l *Learned) String() string { return l.Name }

// Games counts the games that it has learned from.
func (l *Learned) Games() int64 { return l.model.Games }

// Players is how many it learned to play with.
func (l *Learned) Players() int { return l.model.Players }

// ForScore reports whether it plays for its score, and not to win: in a game for one, or for stakes that add up to nothing.
func (l *Learned) ForScore() bool { return l.model.ForScore }

// ForLowScore reports whether it plays for its score, and has found that a low one is good.
func (l *Learned) ForLowScore() bool { return l.model.ForScore && l.model.Scale < 0 }

// Knows reports whether it learned these very rules, with these parameters. If not, it is out of date, but still plays.
func (l *Learned) Knows(game *interp.Game) bool {
	if l.known.Load() != game && l.model.Rules == digest(game) {
		l.known.Store(game)
	}
	return l.known.Load() == game
}

func digest(game *interp.Game) string {
	hash, files := sha256.New(), game.Files()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %q\n", name, strings.ReplaceAll(files[name], "\r\n", "\n"))
	}
	for _, p := range game.Params() {
		fmt.Fprintf(hash, "%q %q\n", p.Name, p.Value)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// Outlook is how it expects the asked seat to do: its chance of winning, or its
// final score if [Learned.ForScore]. It gives no answer.
func (l *Learned) Outlook(d *interp.Decision) (float64, error) {
	player, asked := l.player(), inside.Open(d)
	defer l.players.Put(player)
	defer asked.Machine.Inspect()()
	player.Sharpness = 1
	_, _, outlook, err := player.Weigh(asked.Machine, asked.G, asked.Question, asked.Luck)
	if *asked.Failure = cmp.Or(*asked.Failure, err); err != nil {
		return 0, err
	}
	worth := float64(max(0, min(outlook[0], 1)))
	if l.model.ForScore {
		return learn.Aim{ForScore: true, Scale: l.model.Scale}.ScoreOf(worth), nil
	}
	return worth, nil
}

func (l *Learned) player() *learn.Player {
	if player, ok := l.players.Get().(*learn.Player); ok {
		return player
	}
	return &learn.Player{Network: &l.model.Network}
}

func (l *Learned) Decide(d *interp.Decision) error {
	player := l.player()
	defer l.players.Put(player)
	asked := inside.Open(d)
	if asked.Advice != nil {
		return l.advise(player, asked)
	}
	if player.Sharpness = l.sharpness(d, asked); l.model.Circles {
		player.Restless = 0.002
	}
	return answer(player, asked, question.Answer{})
}

// sharpness keeps the learned mix of answers where one guess by a rival could decide the game, and some
// of it where things are hidden. Where its favourite answers could go round in a circle, it has the mix now and then.
// With no luck it is loose for the first half of a usual game, or a study would be one game many times over.
func (l *Learned) sharpness(d *interp.Decision, asked inside.Decision) float32 {
	const fewAnswers, nowAndThen = 30, 8 // by a seat in a game; one answer in so many
	switch m := l.model; {
	case m.Mixes && (d.Sealed() || m.Answers < fewAnswers*m.Games*int64(m.Players)):
		return 1
	case m.Luckless && 2*int64(asked.Answers)*m.Games < m.Answers:
		return 0.75
	case m.Mixes:
		return 3
	case m.Circles && asked.Luck.IntN(nowAndThen) == 0:
		return 1
	}
	return 10
}

func answer(player *learn.Player, asked inside.Decision, lesson question.Answer) (err error) {
	defer asked.Machine.Inspect()()
	asked.Question.Answer, err = player.Answer(asked.Machine, asked.G, asked.Question, asked.Luck, lesson)
	*asked.Failure = cmp.Or(*asked.Failure, err)
	return err
}

func (l *Learned) advise(player *learn.Player, asked inside.Decision) error {
	player.Sharpness = 0.6 // a search wants second thoughts too
	answers, chances, outlook, err := player.Weigh(asked.Machine, asked.G, asked.Question, asked.Luck)
	if err != nil {
		return err
	}
	if l.model.Luckless {
		shake(chances, asked.Luck)
	}
	advice, seats := asked.Advice, len(asked.Machine.Seats)
	advice.Priors, advice.Values, asked.Question.Answer = advice.Priors[:0], advice.Values[:0], answers[0]
	for i, answer := range answers {
		advice.Priors = append(advice.Priors, search.Prior{Answer: answer, Probability: float64(chances[i])})
	}
	if l.model.Mixes || seats != l.model.Players { // it can speak only for the seat whose view it has
		outlook = outlook[:1]
	}
	for i, worth := range outlook {
		advice.Values = append(advice.Values, search.Value{Seat: (asked.Question.Seat + i) % seats, Worth: float64(max(0, min(worth, 1)))})
	}
	if aim := (learn.Aim{ForScore: l.model.ForScore, Scale: l.model.Scale}); advice.Utility == nil {
		advice.Utility = func(result *builtin.Result, seat int) float64 { return float64(aim.Utility(result, seat, seats)) }
		if aim.ForScore {
			advice.ScoreOf = aim.ScoreOf
		}
	}
	return nil
}

// shake weighs each chance by a random number. In a game with no luck, every search would otherwise go the same way.
func shake(chances []float32, luck *chance.Rand) {
	const heaviest = 15
	total := float32(0)
	for i := range chances {
		chances[i] = float32(chances[i] * float32(1+luck.IntN(heaviest))) // the conversion stops fused arithmetic
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
}
