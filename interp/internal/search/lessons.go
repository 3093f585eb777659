package search

import (
	"sync"

	"playlark/interp/internal/machine"
	"playlark/interp/internal/score"
	"playlark/runtime/chance"
)

// Lessons keeps what searches have learnt about one edition of the rules. None
// of it depends on a match. The zero value is ready for any number of goroutines.
type Lessons struct {
	mutex    sync.Mutex
	scorings map[int]score.Scoring // by the number of seats
}

// scoring plays a few random games from the start, always with the same luck, to see how they end.
func (l *Lessons) scoring(m *machine.Machine) (score.Scoring, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if known, ok := l.scorings[len(m.Seats)]; ok {
		return known, nil
	}
	const games, steps = 24, usualSteps / 3
	s := &searcher{Machine: m, luck: new(chance.Rand), begun: true, cutAt: m.Thread.Steps + steps}
	defer m.Guard.Forget() // a search must go the same way whether or not it is the first
	var finder score.Finder
	for i := 0; i < games && m.Thread.Steps < s.cutAt; i++ {
		m.Host, m.G, s.result = s, m.NewState(), nil
		m.Guard.Rest()
		_ = m.Play(m.Rules.Start, nil) // a game that fails teaches nothing
		if err := m.Guard.Forgive(); err != nil {
			return score.Scoring{}, err
		}
		if s.result != nil {
			finder.Add(m.G, m.Seats, s.result)
		}
	}
	if l.scorings == nil {
		l.scorings = map[int]score.Scoring{}
	}
	l.scorings[len(m.Seats)] = finder.Scoring()
	return finder.Scoring(), nil
}
