package chance

// A Stream is the luck of one match. An outcome depends only on the seed, the
// number of answers given so far, the event's kind, and how many events of
// that kind have followed the last answer. So an undone roll comes out the
// same again, and a roll added to the rules shifts no other.
type Stream struct {
	seed    uint64
	answers int
	counts  []Count
}

// A Count is how many events of one kind have followed the last answer.
type Count struct {
	Kind string `json:"kind"`
	N    int    `json:"n"`
}

// Seek puts the stream at a place that [Stream.Place] returned. With no
// answers and no counts, that is the start of a match.
func (s *Stream) Seek(seed uint64, answers int, counts []Count) {
	s.seed, s.answers, s.counts = seed, answers, append(s.counts[:0], counts...)
}

// Place returns where the stream stands. The caller may keep counts.
func (s *Stream) Place() (answers int, counts []Count) {
	return s.answers, append([]Count(nil), s.counts...)
}

// Answers returns the number of answers so far.
func (s *Stream) Answers() int { return s.answers }

// Advance moves the stream past n answers.
func (s *Stream) Advance(n int) {
	s.answers += n
	s.counts = s.counts[:0]
}

// Choose decides an event. It never fails.
func (s *Stream) Choose(e Event) (int, error) {
	key := Derive(s.seed, uint64(s.answers))
	return outcome(Derive(key^hashKind(e.Kind), uint64(s.count(e.Kind))), &e), nil
}

// count returns how many events of a kind came before this one.
func (s *Stream) count(kind string) int {
	for i := range s.counts {
		if c := &s.counts[i]; c.Kind == kind {
			c.N++
			return c.N - 1
		}
	}
	s.counts = append(s.counts, Count{kind, 1})
	return 0
}

// hashKind is FNV-1a, written out because hash/fnv would allocate on every roll.
func hashKind(kind string) uint64 {
	hash := uint64(14695981039346656037)
	for i := range len(kind) {
		hash = (hash ^ uint64(kind[i])) * 1099511628211
	}
	return hash
}
