package guard

// Pause is for a script that will wait inside [Guard.Run]. Until resume is
// called it is not watched, and each Run on its thread starts afresh.
func (g *Guard) Pause() (resume func()) {
	memory.forget(g)
	g.running = false
	return func() {
		_ = g.Run(func() error { return nil }) // clears what the other runs left
		g.running = true
		memory.watch(g)
	}
}

// Persist ignores the user's interrupt until the result is called.
func (g *Guard) Persist() (restore func()) {
	interrupted := g.interrupted
	g.interrupted = nil
	return func() { g.interrupted = interrupted }
}
