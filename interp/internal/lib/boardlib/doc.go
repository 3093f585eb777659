// Package boardlib gives scripts boards of squares, hexes and routes.
package boardlib
