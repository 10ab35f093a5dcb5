package seer

import "botarena/engine/rocket"

// tile numbers the field and a margin around it, from the seer's own side.
type tile uint8

const (
	stride = rocket.Columns + 2
	// nowhere is a corner of the margin, and stands for a place that is not known.
	nowhere tile = 0

	lastRow    = rocket.Rows - 1
	firstSlotX = rocket.FirstSlotColumn
	lastSlotX  = firstSlotX + rocket.Slots - 1
	// gates are the five tiles in front of a side's slots. No rocket leaves or reaches a slot but by one of them.
	gates      = rocket.Slots + 2
	firstGateX = firstSlotX - 1

	// burnTurns counts the turn of the explosion.
	burnTurns = 5
)

func at(x, y int) tile { return tile((y+2)*stride + x + 1) }

func (t tile) x() int { return int(t)%stride - 1 }
func (t tile) y() int { return int(t)/stride - 2 }

func ownSlot(slot int) tile   { return at(firstSlotX+slot, -1) }
func enemySlot(slot int) tile { return at(firstSlotX+slot, rocket.Rows) }

// field lists the tiles that a rocket can fly over, and onField marks them.
var field, onField = func() (list []tile, marked [256]bool) {
	for y := range rocket.Rows {
		for x := range rocket.Columns {
			list, marked[at(x, y)] = append(list, at(x, y)), true
		}
	}
	return list, marked
}()

// moves are what each direction adds to a tile.
var moves = [8]tile{stride, stride + 1, 1, 256 - stride + 1, 256 - stride, 256 - stride - 1, 256 - 1, stride - 1}

func abs(n int) int { return max(n, -n) }

func movesBetween(a, b tile) int { return max(abs(a.x()-b.x()), abs(a.y()-b.y())) }

// offCentre is how many columns lie between x and the nearest slot.
func offCentre(x int) int { return max(firstSlotX-x, x-lastSlotX, 0) }

func directions(from tile, path []tile) string {
	digits := make([]byte, len(path))
	for i, to := range path {
		for direction, move := range moves {
			if from+move == to {
				digits[i] = '0' + byte(direction)
			}
		}
		from = to
	}
	return string(digits)
}
