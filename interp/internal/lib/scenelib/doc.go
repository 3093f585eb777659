// Package scenelib gives a game's view the means to draw.
//
// Each show_ built-in makes a part: a finished board or panel, along with the
// script's values that it shows. [Build] joins the parts into a scene, settles
// the seats' colours, and links the pending question's options to those values.
package scenelib
