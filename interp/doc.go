// Package interp loads a game's scripts and runs its matches.
//
// [Load] gives a [Game], which never changes and can be shared between
// goroutines. A [Match] is one game in progress, for people: it keeps its
// history, so it can be undone, saved, and moved to edited rules. A [Runner]
// plays whole games for bots, as fast as it can, and keeps nothing. Each is for
// one goroutine at a time, and with the same seed and answers they play alike.
//
// A method that fails leaves its match as it was, with two exceptions. Forced
// luck that proves impossible is dropped. And if an answer to a question from
// [Match.Do] fails, the whole statement is taken back.
//
// A mistake in the rules is an [*Error], whose text gives the file, the line and what to do.
package interp
