// Package dicelib gives scripts dice and other luck.
package dicelib
