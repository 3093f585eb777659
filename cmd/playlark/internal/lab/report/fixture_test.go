package report

import (
	"context"
	"encoding/xml"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"playlark/cmd/playlark/internal/lab/odds"
	"playlark/cmd/playlark/internal/lab/sim"
	"playlark/interp"
	"playlark/interp/bot"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func written(source string, params map[string]string) *interp.Game {
	files := fstest.MapFS{"test/game.star": {Data: []byte(source)}}
	return must(interp.LoadFS(files, "test", interp.Options{Params: params, Limits: interp.Limits{Answers: 50}}))
}

// studyPage plays a variant for each game. One that has the parameter n is labelled by it.
func studyPage(t *testing.T, study sim.Study, games ...*interp.Game) (*node, sim.Summary) {
	t.Helper()
	for _, game := range games {
		seats, label := must(game.Seats(0)), ""
		if n, ok := game.Options().Params["n"]; ok {
			label = "n=" + n
		}
		study.Variants = append(study.Variants, sim.NewVariant(label, game, seats, slices.Repeat(bot.Table{bot.Random{}}, len(seats))))
		study.Variants[len(study.Variants)-1].Source = "mine"
	}
	results := must(sim.Run(context.Background(), study, sim.Work{Shard: sim.Whole, Jobs: 1}))
	return parsed(t, Of(results, Options{Games: games}).WriteHTML), results.Summary()
}

func pageOfOdds(t *testing.T, result *odds.Result) *node {
	t.Helper()
	return parsed(t, result.Document([]string{"odds", result.Expression}).WriteHTML)
}

type node struct {
	name, text string // text is all that is within it
	attrs      map[string]string
	within     []*node // at any depth
}

// parsed reads a page as strict XML, and checks what must hold of every page.
func parsed(t *testing.T, write func(io.Writer) error) *node {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	for _, slip := range []string{"NaN", "Inf", "ZgotmplZ", "%!", "url(", "@import", "\x1b", "\u202e"} {
		if at := strings.Index(out.String(), slip); at >= 0 {
			t.Fatalf("the page has %q after %q", slip, out.String()[max(0, at-80):at])
		}
	}
	open := []*node{{}}
	for decoder := xml.NewDecoder(strings.NewReader(out.String())); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return open[0]
		} else if err != nil {
			t.Fatalf("the page is not well formed: %v", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			n := &node{name: token.Name.Local, attrs: map[string]string{}}
			for _, a := range token.Attr {
				name := a.Name.Local
				if n.attrs[name] = a.Value; name == "src" || strings.HasPrefix(name, "on") || name == "href" && !strings.HasPrefix(a.Value, "#") {
					t.Errorf("<%s> has %s=%q", n.name, name, a.Value)
				}
			}
			if slices.Contains([]string{"script", "img", "link", "iframe"}, n.name) {
				t.Errorf("the page has a <%s>", n.name)
			}
			for _, outer := range open {
				outer.within = append(outer.within, n)
			}
			open = append(open, n)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			for _, outer := range open[min(4, len(open)):] { // not the whole page's, which is slow
				outer.text += string(token)
			}
		}
	}
}

// all finds elements by name, .class or #id.
func (n *node) all(what string) (found []*node) {
	for _, inner := range n.within {
		if inner.name == what || "."+inner.attrs["class"] == what || "#"+inner.attrs["id"] == what {
			found = append(found, inner)
		}
	}
	return found
}

func (n *node) first(t *testing.T, path ...string) *node {
	t.Helper()
	for _, what := range path {
		found := n.all(what)
		if len(found) == 0 {
			t.Fatalf("there is no %s in %v", what, path)
		}
		n = found[0]
	}
	return n
}

func (n *node) says(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(n.text, text) {
			t.Errorf("<%s> does not say %q: %.400q", n.name, text, n.text)
		}
	}
}

func number(text string) float64 { return must(strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)) }

// reading turns a place into a value as a reader would: by the first and last labels of an axis.
func reading(labels []*node, attr string, place float64) float64 {
	a, b := labels[0], labels[len(labels)-1]
	from, to := number(a.attrs[attr]), number(b.attrs[attr])
	return number(a.text) + (place-from)/(to-from)*(number(b.text)-number(a.text))
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, not %v", what, got, want)
	}
}
