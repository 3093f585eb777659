package observe

import (
	"math/bits"
	"slices"

	"go.starlark.net/starlark"

	"playlark/interp/internal/lib/boardlib"
	"playlark/interp/internal/rules"
	"playlark/interp/internal/value"
	"playlark/runtime/grid"
)

// An atlas is what has been worked out about the game's main board.
type atlas struct {
	chart     boardlib.Chart
	distances [][]uint8 // from each cell to each, made when needed
	ways      [][]uint8 // from each cell to each: one more than the direction, or 0 if that is not yet known
	turning   [compass][compass]uint8
	measured  int
	terrains  []key // by cell
	landmarks []landmark
	lines     [][]int32 // straight runs of cells
	through   [][]int32 // the lines through each cell
}

// A landmark is a terrain that few cells have.
type landmark struct {
	key      key
	distance []uint8
}

const (
	compass       = 8
	unreachable   = 255
	mostLandmarks = 6
	mostMeasured  = 32 << 20
	// On a small board, each cell is learned by name.
	smallBoard = 128
	linedBoard = 400
	lineLength = 4
)

func largestConstantChart(r *rules.Rules) (largest boardlib.Chart) {
	for _, name := range r.Names.Keys() {
		if chart, _, ok := boardlib.ChartOf(r.Names[name]); ok && chart.Len() > largest.Len() {
			largest = chart
		}
	}
	return largest
}

// chooseChart takes the largest board in g, or else in the rules, and reports whether that is a new one.
func (o *Observer) chooseChart(g *value.Record) bool {
	var largest boardlib.Chart
	_, values := g.Contents()
	for _, v := range values {
		if chart, _, ok := boardlib.ChartOf(v); ok && chart.Len() > largest.Len() {
			largest = chart
		}
	}
	if largest.Len() == 0 {
		largest = o.constantChart
	}
	if largest == o.chart {
		return false
	}
	o.atlas = atlas{chart: largest, distances: make([][]uint8, largest.Len()), ways: make([][]uint8, largest.Len())}
	o.findTurnings()
	o.findLandmarks()
	o.findLines()
	return true
}

func (a *atlas) from(cell int32) []uint8 {
	if a.distances[cell] == nil {
		a.makeRoom()
		a.distances[cell] = a.flood([]int{int(cell)})
	}
	return a.distances[cell]
}

func (a *atlas) findTurnings() {
	if a.chart.Len() == 0 || a.chart.Grid() == nil {
		return
	}
	for from := range grid.Direction(compass) {
		for to := range grid.Direction(compass) {
			steps, _ := a.chart.Grid().Shape().Turning(from, to)
			a.turning[from][to] = uint8(max(steps, -steps))
		}
	}
}

// turns counts how far something must turn to face a cell.
func (a *atlas) turns(p place, cell int32) key {
	if a.ways[p.cell] == nil {
		a.makeRoom()
		a.ways[p.cell] = make([]uint8, a.chart.Len())
	}
	way := &a.ways[p.cell][cell]
	if *way == 0 {
		direction, _ := a.chart.Grid().Towards(int(p.cell), int(cell))
		*way = uint8(direction) + 1
	}
	return key(a.turning[p.facing][*way-1])
}

func (a *atlas) makeRoom() {
	if a.measured += a.chart.Len(); a.measured > mostMeasured {
		clear(a.distances)
		clear(a.ways)
		a.measured = 0
	}
}

func (a *atlas) flood(queue []int) []uint8 {
	distance := slices.Repeat([]uint8{unreachable}, a.chart.Len())
	for _, start := range queue {
		distance[start] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range a.chart.Routes().From(queue[0]) {
			if distance[step.To] == unreachable {
				distance[step.To], queue = min(distance[step.From]+1, unreachable-1), append(queue, step.To)
			}
		}
	}
	return distance
}

func (a *atlas) findLandmarks() {
	var kinds []key
	cells := map[key][]int{}
	for cell := range a.chart.Len() {
		k := hashText(a.chart.Terrain(cell))
		if a.terrains = append(a.terrains, k); cells[k] == nil {
			kinds = append(kinds, k)
		}
		cells[k] = append(cells[k], cell)
	}
	slices.SortStableFunc(kinds, func(x, y key) int { return len(cells[x]) - len(cells[y]) })
	for _, k := range kinds[:min(len(kinds), mostLandmarks)] {
		if len(cells[k]) <= a.chart.Len()/10 {
			a.landmarks = append(a.landmarks, landmark{k, a.flood(cells[k])})
		}
	}
}

func (a *atlas) next(cell, direction int32) int32 {
	if cell == none || direction == none {
		return none
	}
	return int32(a.chart.Grid().Next(int(cell), grid.Direction(direction)))
}

func (a *atlas) findLines() {
	if n := a.chart.Len(); n == 0 || n > linedBoard || a.chart.Grid() == nil {
		return
	}
	columns, rows := a.chart.Grid().Size()
	length := min(lineLength, max(columns, rows))
	a.through = make([][]int32, a.chart.Len())
	for start := range int32(a.chart.Len()) {
		for d := grid.North; d < grid.South; d++ {
			var line []int32
			for cell := start; cell != none && len(line) < length && a.chart.Grid().Shape().Has(d); cell = a.next(cell, int32(d)) {
				line = append(line, cell)
			}
			if len(line) == length {
				for _, cell := range line {
					a.through[cell] = append(a.through[cell], int32(len(a.lines)))
				}
				a.lines = append(a.lines, line)
			}
		}
	}
}

func (o *Observer) board(board starlark.Value, at path, budget int) {
	chart, pieces, _ := boardlib.ChartOf(board)
	start := len(o.occupied)
	o.occupied = boardlib.Occupied(o.occupied, board)
	cells, plain := o.occupied[start:], chart == o.chart && o.lines != nil && len(o.marks) == 0
	if !o.length(at, len(cells), budget) {
		return
	}
	each := budget / len(cells)
	for _, cell := range cells {
		piece := pieces[cell]
		_, isWord := piece.(starlark.String)
		if plain = plain && isWord; chart == o.chart {
			o.piece(o.cellWords[cell], piece, at, each)
		} else if w := o.wordOf(starlark.String(chart.Name(cell))); w.cell != none {
			o.piece(w, piece, at, each)
		} else {
			o.entry(nil, w, piece, at.at(w.key), each)
		}
	}
	if plain {
		o.readLines(pieces)
	}
}

// piece reads what is on a cell, whether a board or a dict holds it.
func (o *Observer) piece(cell *word, piece starlark.Value, at path, budget int) {
	if !o.summing {
		return
	}
	o.mention(cell, at.role, piece, 0)
	side, name, facing := o.sideOf(piece)
	if o.chart.Len() <= smallBoard {
		o.count(join(join(at.exact, cell.key), join(side, name)), 1)
	}
	o.addSpot(join(at.role, side), o.placeAt(cell.cell, facing), side, piece)
	if _, plain := piece.(starlark.String); !plain && budget >= leastForItems {
		outer := o.unplaced
		o.unplaced = true
		o.walk(piece, at, budget)
		o.unplaced = outer
	}
}

// sideOf says whose a piece or a stack is, or failing that what it is.
func (o *Observer) sideOf(piece starlark.Value) (side, name key, facing int32) {
	switch piece := firstOf(piece).(type) {
	case starlark.String, starlark.Bool:
		return o.identity(piece), 0, none
	case starlark.Int:
		return numberKey, o.identity(piece), none
	case *value.Record:
		_, values := piece.Contents()
		if o.chart.Len() > smallBoard { // there an owned piece needs no name
			if owner, facing := o.stanceOf(values); owner != nil {
				return o.name(owner), 0, directionOf(facing)
			}
		}
		out := o.outlineOf(values)
		if out.name != nil {
			side, name = out.name.key, out.name.key
		}
		if out.owner != nil {
			side = o.name(out.owner)
		}
		return side, name, directionOf(out.facing)
	}
	return noneKey, 0, none
}

// stanceOf is the part of an outline that can be found without looking up most words.
func (o *Observer) stanceOf(values []starlark.Value) (owner, facing *word) {
	const longestDirection = 2
	for _, v := range values {
		if s, ok := v.(starlark.String); ok && (len(s) <= longestDirection || o.seatInitials[s[0]]) {
			if w := o.wordOf(s); w.seat != none && owner == nil {
				owner = w
			} else if w.direction != none && facing == nil {
				facing = w
			}
		}
	}
	return owner, facing
}

// readLines finds the straight runs of cells that hold one side's pieces and no other's.
func (o *Observer) readLines(pieces []starlark.Value) {
	o.marks, o.patterns = o.marks[:0], o.patterns[:0]
	for _, piece := range pieces {
		if o.marks = append(o.marks, 0); piece != nil {
			o.marks[len(o.marks)-1] = o.identity(piece)
		}
	}
	for i, line := range o.lines {
		var side, sum, filled key
		for j, cell := range line { // this has no branch, as each would be a surprise
			mark := o.marks[cell]
			side, sum, filled = max(side, mark), sum+mark, filled|key(oneIf(mark != 0))<<(j%lineLength)
		}
		count := bits.OnesCount8(uint8(filled))
		if o.patterns = append(o.patterns, 0); oneIf(count == 0)|oneIf(sum != side*key(count)) != 0 {
			continue
		}
		o.patterns[i] = join(side, lineKey+key(count))
		if o.count(o.patterns[i], 1); count > 1 && o.chart.Len() <= smallBoard {
			o.count(join(o.patterns[i], key(i)<<lineLength|filled), 1)
		}
	}
}
