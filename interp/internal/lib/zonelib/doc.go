// Package zonelib gives scripts decks, bags and other piles.
package zonelib
