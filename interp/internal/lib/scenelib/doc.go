// Package scenelib gives a game's view the means to draw.
package scenelib
