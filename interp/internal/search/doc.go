// Package search is Monte Carlo tree search that sees only what its seat does.
//
// It works in two stages. First it imagines some worlds that fit all that the
// seat has seen: story.go and redeal.go pick that out of the match's history,
// and nothing else here reads the match. recall.go replays a part of the story with the
// hidden events drawn afresh, imagine.go retries and repairs such replays
// until they fit, exchange.go aims those repairs, and graft.go is the last resort.
//
// Then it plays on from those worlds many times (playout.go). Each seat's
// statistics are filed under what that seat has seen on the way (tree.go), so
// no seat's plan can depend on another's secrets. reward.go values the results,
// compass.go learns which way the scores go, and proof.go settles the parts of
// the tree that are small enough.
//
// Work is counted in Starlark's steps, never by the clock, so that a search
// gives the same answer on every computer.
package search
