// Package corelib gives scripts questions, records, secrets, the log and the end of the game.
package corelib
