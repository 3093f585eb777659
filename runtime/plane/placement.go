package plane

// A Test is one way in which a [Rule] compares a placed shape with others.
type Test uint8

const (
	// OnTable wants it wholly on the table.
	OnTable Test = iota
	// NearEdge wants it within the distance of an edge of the table.
	NearEdge
	// Travel wants its position within the distance of where it was.
	Travel
	// Within wants it within the distance of any of the others.
	Within
	// Inside wants it wholly in any one of the others.
	Inside
	// Beyond wants it at least the distance from all the others.
	Beyond
	// ClearOf wants it to touch none of the others.
	ClearOf
	// Outside wants it to overlap none of the others.
	Outside
	// NotCrossing wants its [Move] from where it was to meet none of the others.
	NotCrossing
)

// A Rule limits where a shape may go. The others that it is compared with are
// the items of some Kinds, and some Shapes.
type Rule struct {
	Test     Test
	Distance Length
	Kinds    Kinds
	Shapes   []*Shape
}

// A Placement tries a shape in one place after another, without allocating.
type Placement struct {
	Layout *Layout // may be nil if no rule needs it
	Shape  *Shape  // as it stands now
	Self   int     // its item, which rules ignore, or NoItem
	Turn   bool    // whether it ends facing the way it went

	trial Shape
	move  Move
}

// Try puts the shape at a point. The result is good until the next call.
func (p *Placement) Try(at Point) *Shape {
	facing := p.Shape.facing
	if p.Turn {
		facing = p.Shape.Heading(at)
	}
	p.trial.Set(p.Shape, at, facing)
	return &p.trial
}

// Obeys checks the last place tried against a rule. If another shape decided
// it, by is its item, or else the complement (^) of one more than its index in
// the rule's Shapes. Otherwise by is [NoItem].
func (p *Placement) Obeys(r *Rule) (ok bool, by int) {
	s := &p.trial
	around := s.bounds.Grown(r.Distance)
	switch r.Test {
	case OnTable:
		return p.Layout.Bounds().Grown(Tolerance).Contains(s.bounds), NoItem
	case NearEdge:
		return !p.Layout.Bounds().Grown(-Tolerance - 1).Contains(around), NoItem
	case Travel:
		return p.Shape.at.Distance(s.at) <= r.Distance+Tolerance, NoItem
	case NotCrossing:
		p.move.Set(p.Shape, s.at, p.Turn)
		around = p.move.bounds
	}
	wanted := r.Test == Within || r.Test == Inside
	for i, other := range r.Shapes {
		if p.relates(r, other) {
			return wanted, ^(i + 1)
		}
	}
	if r.Kinds != 0 {
		for i := range p.Layout.Around(around, r.Kinds) {
			if i != p.Self && p.relates(r, p.Layout.items[i].shape) {
				return wanted, i
			}
		}
	}
	return !wanted, NoItem
}

func (p *Placement) relates(r *Rule, other *Shape) bool {
	switch s := &p.trial; r.Test {
	case Inside:
		return other.Contains(s)
	case Beyond:
		return r.Distance > Tolerance && s.Within(r.Distance-2*Tolerance-1, other)
	case Outside:
		return s.Overlaps(other)
	case NotCrossing:
		_, met := p.move.meets(other)
		return met || p.Turn && s.Overlaps(other) // a short move may not clear what it brushed in turning
	default:
		return s.Within(r.Distance, other)
	}
}

// Everywhere holds every point within the [Limit].
func Everywhere() Box { return Box{}.Grown(Limit) }

// Bounds returns a box that holds every position at which the shape obeys a rule.
func (p *Placement) Bounds(r *Rule) Box {
	switch r.Test {
	case OnTable:
		return p.positionsIn(p.Layout.Bounds())
	case Travel:
		return Box{p.Shape.at, p.Shape.at}.Grown(r.Distance + Tolerance)
	case Within:
		return p.othersBounds(r).Grown(r.Distance + p.Shape.Reach() + Tolerance)
	case Inside:
		return p.positionsIn(p.othersBounds(r))
	}
	return Everywhere()
}

func (p *Placement) positionsIn(box Box) Box {
	s := p.Shape
	if p.Turn {
		return box.Grown(s.Reach() + Tolerance)
	}
	return Box{box.Min.Sub(s.bounds.Min).Add(s.at), box.Max.Sub(s.bounds.Max).Add(s.at)}.Grown(Tolerance)
}

func (p *Placement) othersBounds(r *Rule) Box {
	box := Box{}.Grown(-100 * Limit) // stays empty however it is grown
	for _, other := range r.Shapes {
		box = box.Union(other.bounds)
	}
	if r.Kinds != 0 {
		for i := range p.Layout.All(r.Kinds) {
			box = box.Union(p.Layout.items[i].shape.bounds)
		}
	}
	return box
}
