package main

import (
	"strings"
	"testing"
)

func TestEachRowIsJudgedByTheMedianOfItsRounds(t *testing.T) {
	of := func(readings ...float64) *gauge { return &gauge{readings: readings} }
	for want, r := range map[string]row{
		"| 123,000 | peer: 2,000 | 61.7 × | at least 60 × | met |":    {"", of(1, 123_456, 9e9), of(1000, 2000, 3000), "peer", 60, 0},
		"| 20.0 | peer: 2.00 | 20.0 × | at least 15 × | met |":        {"", of(20, 10, 40, 0), of(1, 2, 2, 0), "peer", 15, 0},
		"| 59.0 | peer: 1.00 | 59.0 × | at least 60 × | **missed** |": {"", of(59), of(1), "peer", 60, 0},
		"| 1.60 × | at most 1.5 × | **missed** |":                     {"", of(16), of(10), "bare", 0, 1.5},
		"| 48.6 |  |  | at most 200 | met |":                          {"", of(48.6), nil, "", 0, 200},
		"| peer: none |  | at least 2 × | not measured |":             {"", of(5), of(), "peer", 2, 0},
		"| none |  |  | at most 200 | not measured |":                 {"", of(), nil, "", 0, 200},
	} {
		var got strings.Builder
		if report(&got, []row{r}); !strings.Contains(got.String(), want) {
			t.Errorf("wanted %s in\n%s", want, &got)
		}
	}
}
