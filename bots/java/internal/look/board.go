package look

import (
	"math"
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
	"botarena/engine/rocket"
)

// Board is a two-dimensional array the size of a rocket bot's grid, with or without the enemy's slot row.
type Board struct {
	// Tiles are by row and then column, as the bot sees them: its own side is row 0.
	Tiles [][]Tile `json:"tiles"`
	// ColumnsFirst is set for an array that is written [x][y].
	ColumnsFirst bool `json:"columnsFirst,omitempty"`
	// OfRockets is set for the grid itself, whose texts are the marks.
	OfRockets bool `json:"ofRockets,omitempty"`
}

// Tile is one element of a Board.
type Tile struct {
	Text string `json:"text"`
	// Heat runs from 0 for the lowest number to 1 for the highest. It goes by rank, since one
	// stand-in for infinity would flatten all the rest.
	Heat float64 `json:"heat"`
}

// Number reads a primitive number or a java.lang.Number. Neither infinity nor NaN counts as one.
func (r *Reader) Number(v Value) (n float64, ok bool) {
	switch {
	case v.Kind == ir.Boolean || v.Kind == ir.Char:
		return 0, false
	case v.Kind == ir.Float || v.Kind == ir.Double:
		n = v.Double()
	case v.Kind != ir.Ref:
		n = float64(v.N)
	case v.R != nil && v.R.Class.IsLibrary() && r.isA(v.R, numberClass):
		n = r.call("java.lang.Number", "doubleValue()", v.R).Double()
	default:
		return 0, false
	}
	return n, !math.IsNaN(n) && !math.IsInf(n, 0)
}

// Board is nil for a value of any other type or size.
func (r *Reader) Board(v Value) *Board {
	if v.Kind != ir.Ref || v.R == nil || v.R.Class.Element == nil || v.R.Class.Element.Element == nil {
		return nil
	}
	lines, element := v.R.Refs(), v.R.Class.Element.Element
	if len(lines) == 0 || len(lines) > rocket.Columns || slices.ContainsFunc(lines, func(line *vm.Object) bool { return line == nil || line.Len() != lines[0].Len() }) {
		return nil
	}
	board := &Board{ColumnsFirst: len(lines) == rocket.Columns, OfRockets: element == rocketClass.Get(r.aside)}
	rows, columns := len(lines), lines[0].Len()
	if board.ColumnsFirst {
		rows, columns = columns, rows
	}
	if columns != rocket.Columns || rows != rocket.Rows && rows != rocket.Rows+1 {
		return nil
	}
	tiles := make([]Tile, 0, rows*columns)
	for i := range cap(tiles) {
		line, at := i/columns, i%columns
		if board.ColumnsFirst {
			line, at = at, line
		}
		tiles = append(tiles, r.tile(Value{Value: lines[line].At(at), Kind: element.Kind}))
	}
	rank(tiles)
	board.Tiles = slices.Collect(slices.Chunk(tiles, columns))
	return board
}

// tile leaves the plain number in Heat.
func (r *Reader) tile(v Value) Tile {
	if v.Kind == ir.Ref && v.R != nil && r.isA(v.R, rocketClass) {
		v.R = v.R.Ref(0)
	}
	tile := Tile{Text: r.Plain(v)}
	switch n, isNumber := r.Number(v); {
	case isNumber || math.IsInf(n, 0):
		tile.Heat = n
	case v.Kind == ir.Boolean || v.Kind == ir.Char:
		tile.Heat = float64(v.N)
	case v.R != nil && tile.Text != "false":
		tile.Heat = 1
	}
	return tile
}

func rank(tiles []Tile) {
	levels := make([]float64, len(tiles))
	for i, tile := range tiles {
		levels[i] = tile.Heat
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	for i := range tiles {
		place, _ := slices.BinarySearch(levels, tiles[i].Heat)
		tiles[i].Heat = math.Round(100*float64(place)/float64(max(1, len(levels)-1))) / 100
	}
}
