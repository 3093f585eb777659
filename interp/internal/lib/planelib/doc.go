// Package planelib gives scripts a table with a ruler: points, shapes,
// tabletops, regions, and the questions that are answered with a point or a direction.
package planelib

import (
	"slices"

	"playlark/interp/internal/builtin"
	"playlark/interp/internal/value"
)

var pointType, shapeType, tabletopType, regionType builtin.Type

func init() {
	pointType, shapeType, tabletopType, regionType = declarePoint(), declareShape(), declareTabletop(), declareRegion()
	value.Register(func() value.Part { return new(point) })
	value.Register(func() value.Part { return new(shape) })
	value.Register(func() value.Part { return new(tabletop) })
	builtin.Register(&builtin.Family{
		Name:  "tabletops",
		Title: "Points, shapes and tabletops",
		Doc: "For games played with a ruler. Lengths are plain numbers in the game's own unit, kept to four decimals. " +
			"`x` runs east and `y` runs south from the table's top left corner. " +
			"Directions are compass degrees: 0 is north and 90 is east. Wherever a point is wanted, `(x, y)` will do.\n\n" +
			"Two shapes **touch** if the gap between them is at most 0.001, and **overlap** if one reaches more than 0.001 into the other.",
		Funcs: slices.Concat([]*builtin.Func{pointFunc()}, shapeFuncs(), []*builtin.Func{tabletopFunc(), regionFunc(), askPointFunc(), askDirectionFunc(), pickPointFunc()}),
		Types: []*builtin.Type{&pointType, &shapeType, &tabletopType, &regionType},
	})
}
