// Package search is information set Monte Carlo tree search: it sees only what its seat does.
//
// Each iteration (iteration.go) plays on from a determinization that package
// belief sampled. Each seat's statistics are filed under what that seat has
// seen on the way (tree.go), so no seat's plan can depend on another's secrets.
// Plain search selects by UCB1 and rolls out at random; a [Guide] gives it a
// rollout policy, priors or values. reward.go values the results, lessons.go
// learns which way the scores go, and proof.go solves the parts of the tree
// that are small enough.
//
// Work is counted in Starlark's steps, never by the clock, so that a search
// gives the same answer on every computer.
package search
