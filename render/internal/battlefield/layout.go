package battlefield

import (
	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// Sizes in tiles.
const (
	baseDepth  = 1.42 // of the strip that holds a side's launchers
	sideMargin = 0.2
	minWing    = 1.9 // the least room beside the field that holds a scoreboard
	minBar     = 1.1 // the least room above it that holds a name
)

// layout fits the field to a canvas, and the lettering into whatever is left:
// beside the launchers always, and in wings or bars where there is room.
type layout struct {
	size  kit.Vec
	tile  float64
	field kit.Rect // the rows in which rockets fly
	// plates hold each side's name, and tallies what its score is made of.
	plates, tallies [2]kit.Rect
	clock, rules    kit.Rect
	// scoreboard and legend are empty unless the canvas has wings.
	scoreboard, legend kit.Rect
}

func newLayout(size kit.Vec) layout {
	tile := min(size.X/(rocket.Columns+2*sideMargin), size.Y/(rocket.Rows+2*baseDepth))
	l := layout{size: size, tile: tile, field: kit.Around(size.Times(0.5), rocket.Columns*tile, rocket.Rows*tile)}
	var left, right [2]kit.Rect
	for side := range left {
		y := l.baseMiddle(side) - 0.5*tile
		left[side] = kit.Rect{X: l.field.X, Y: y, W: 5.45 * tile, H: tile}
		right[side] = kit.Rect{X: l.field.X + 9.55*tile, Y: y, W: 5.45 * tile, H: tile}
	}
	l.plates, l.tallies = left, right
	switch wing, bar := l.field.X, l.field.Y-baseDepth*tile; {
	case wing >= minWing*tile:
		l.useWings(min(wing, 3.3*tile) - 0.5*tile)
	case bar >= minBar*tile:
		l.clock, l.rules = left[rocket.Top], left[rocket.Bottom]
		height := min(bar-0.25*tile, 1.8*tile)
		for side := range l.plates {
			y := l.baseMiddle(side) + outward(side)*(0.75*tile+height/2)
			l.plates[side] = kit.Around(kit.V(size.X/2, y), l.field.W, height)
		}
	default:
		for side, corner := range [2]*kit.Rect{&l.rules, &l.clock} {
			l.tallies[side].W = 3.3 * tile
			*corner = right[side]
			corner.X, corner.W = corner.X+3.45*tile, 2*tile
		}
	}
	return l
}

func (l *layout) useWings(width float64) {
	gap := 0.25 * l.tile
	l.scoreboard = kit.Rect{X: l.field.X - gap - width, Y: l.field.Y, W: width, H: l.field.H}
	l.legend = kit.Rect{X: l.field.X + l.field.W + gap, Y: l.field.Y, W: width, H: l.field.H}
	for side, corner := range [2]*kit.Rect{&l.rules, &l.clock} {
		l.plates[side].X -= gap + width
		l.plates[side].W += gap + width
		*corner = kit.Rect{X: l.legend.X, Y: l.plates[side].Y, W: width, H: l.tile}
	}
}

func (l *layout) hasWings() bool { return l.scoreboard.W > 0 }

// outward is the way, down the screen, from the field to a side's base.
func outward(side int) float64 { return float64(1 - 2*side) }

func (l *layout) baseMiddle(side int) float64 {
	return l.size.Y/2 + outward(side)*(l.field.H/2+0.73*l.tile)
}

// spotOf is a tile's centre in tiles from the field's centre, with y downward.
func spotOf(p rocket.Point) kit.Vec {
	return kit.V(float64(p.X-rocket.Columns/2), float64(rocket.Rows/2-p.Y))
}

// at is a spot's place on the canvas.
func (l *layout) at(spot kit.Vec) kit.Vec { return l.size.Times(0.5).Plus(spot.Times(l.tile)) }

// scoreAt is where a side's score stands.
func (l *layout) scoreAt(side int) kit.Vec {
	if l.hasWings() {
		return l.scoreboard.Centre().Plus(kit.V(0, outward(side)*3.2*l.tile))
	}
	plate := l.plates[side]
	return kit.V(plate.X+plate.W-0.55*plate.H, plate.Centre().Y)
}
