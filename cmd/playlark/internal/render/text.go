// Package render draws scenes, as text for a terminal and as SVG.
package render

import (
	"html"

	"playlark/interp/scene"
	"playlark/runtime/text"
)

// TextOptions describe the terminal.
type TextOptions struct {
	Colour bool
	Width  int // in columns; 0 means 80
}

// Text draws a scene for a terminal. Every line ends with a newline.
func Text(s *scene.Scene, options TextOptions) string {
	out := ""
	for _, p := range s.Panels {
		out += text.Plain(p.Text) + "\n"
	}
	return out
}

// SVG draws a whole scene as a self-contained picture.
func SVG(s *scene.Scene) string {
	return `<svg xmlns="http://www.w3.org/2000/svg"><text y="20">` + html.EscapeString(Text(s, TextOptions{})) + "</text></svg>\n"
}
