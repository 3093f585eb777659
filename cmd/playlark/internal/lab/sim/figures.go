package sim

import "playlark/cmd/playlark/internal/lab/stats"

// A figureTally is what was tracked under one name.
type figureTally struct {
	Course      [Stages]stats.Sum
	Total, Last stats.Sum // of the games that tracked it
}

func (f *figureTally) add(o *figureTally) {
	for i := range f.Course {
		f.Course[i].Add(&o.Course[i])
	}
	f.Total.Add(&o.Total)
	f.Last.Add(&o.Last)
}

// A tracked is the values of one name in one game. They wait for its end, as
// their stage depends on its length.
type tracked struct {
	name        string
	total, last float64
	moments     []moment
}

type moment struct {
	answers int
	value   float64
}

// A notebook gathers the tracked figures of a game.
type notebook struct {
	byName map[string]*tracked
	used   []*tracked // in the order first tracked
}

func (n *notebook) reset() {
	if n.byName == nil || len(n.byName) > mostFigures {
		n.byName = map[string]*tracked{}
	}
	for _, t := range n.used {
		t.total, t.moments = 0, t.moments[:0]
	}
	n.used = n.used[:0]
}

func (n *notebook) note(name string, value float64, answers int) {
	t := n.byName[name]
	if t == nil {
		t = &tracked{name: valid(name)}
		n.byName[name] = t
	}
	if len(t.moments) == 0 {
		n.used = append(n.used, t)
	}
	value = stats.Tame(value)
	t.total, t.last, t.moments = t.total+value, value, append(t.moments, moment{answers, value})
}

func (t *tally) putFigures(p *played) {
	for _, figure := range p.figures {
		row := t.Figures.row(figure.name, mostFigures)
		if row == nil {
			continue
		}
		row.Total.Put(figure.total)
		row.Last.Put(figure.last)
		for i, m := range figure.moments {
			stage := i * Stages / len(figure.moments) // all that a game with no questions has to go by
			if p.answers > 0 {
				stage = max(m.answers*Stages-1, 0) / p.answers
			}
			row.Course[stage].Put(m.value)
		}
	}
}

func (f *figureTally) figure(name string, games int64) Figure {
	var values, total stats.Sum
	figure := Figure{Name: name, Last: f.Last.Stats()}
	for i := range f.Course {
		values.Add(&f.Course[i])
		figure.Course = append(figure.Course, f.Course[i].Stats())
	}
	total.Add(&f.Total)
	total.Add(&stats.Sum{N: games - f.Total.N})
	figure.Values, figure.Total = values.Stats(), total.Stats()
	return figure
}
