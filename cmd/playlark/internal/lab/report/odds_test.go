package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"playlark/cmd/playlark/internal/lab/odds"
	"playlark/interp"
)

func oddsOf(expr string) *odds.Result {
	return must(odds.WithoutGame(expr, interp.Options{}, odds.Sampling{Seed: 1, Samples: 200}))
}

func TestTwoDiceAreDrawnWithTheirFractions(t *testing.T) {
	page := pageOfOdds(t, oddsOf("2d6"))
	cards := page.first(t, "#chances").all("article")
	columns, dots, atLeast := cards[0].all(".column"), cards[1].all(".dot"), 100.0
	for i := range 11 {
		chance := 100 * (6 - math.Abs(float64(i-5))) / 36
		near(t, fmt.Sprint("the column of ", i+2), reading(cards[0].all(".y"), "y", number(columns[i].all("rect")[1].attrs["y"])), chance, 0.01)
		near(t, fmt.Sprint("at least ", i+2), reading(cards[1].all(".y"), "y", number(dots[i].attrs["cy"])), atLeast, 0.01)
		atLeast -= chance
	}
	columns[5].says(t, "7: 16.67% (1/6)")
	dots[5].says(t, "7 or more: 58.33% (7/12)")
	page.first(t, "#outcomes").says(t, "1/36", "35/36")
	page.first(t, ".tiles").says(t, "Mean7.00exactly 7", "Median7")
}

func TestHundredsOfOutcomesShareColumnsThatAddUp(t *testing.T) {
	page := pageOfOdds(t, oddsOf("d500"))
	histogram, total := page.first(t, "#chances", "article"), 0.0
	columns := histogram.all(".column")
	for _, c := range columns {
		total += reading(histogram.all(".y"), "y", number(c.all("rect")[1].attrs["y"]))
	}
	near(t, "the sum of the columns", total, 100, 0.1)
	if rows := len(page.first(t, "#outcomes", "tbody").all("tr")); len(columns) > 101 || rows != 500 {
		t.Errorf("there are %d columns and %d rows", len(columns), rows)
	}
}

func TestSamplesAreMarkedAndGetNoFractions(t *testing.T) {
	result := oddsOf("2d6")
	result.Exact, result.Samples = false, 36
	page := pageOfOdds(t, result)
	page.first(t, ".chips").says(t, "not exact", "36 random runs")
	page.first(t, "#chances").says(t, "Chance (not exact)", "7: about 16.67%")
	for _, where := range []string{".tiles", "#chances", "#outcomes"} {
		if text := page.first(t, where).text; strings.Contains(text, "/") || strings.Contains(text, "exactly") {
			t.Errorf("%s passes a sample off as exact: %s", where, text)
		}
	}
}

func TestOddsOfAnyValuesMakeAPage(t *testing.T) {
	for expr, want := range map[string]string{
		"pick([" + strconv.Quote(markupText) + ", None])": markupText,
		"d1":                 "100.00%",
		"d6!":                "<0.01%",
		"4dF":                "-4",
		`roll("d6") / 4`:     "1.25",
		`roll("d6") > 4`:     "2/3",
		`roll("d2") << 500`:  "1/2",
		`pick([0, 1 << 60])`: "1/2",
	} {
		pageOfOdds(t, oddsOf(expr)).first(t, "#outcomes").says(t, want)
	}
}
