package rocket

// rocket is one in flight. It is a single word, so that a move is one addition.
type rocket uint64

// These are where its fields start, above its tile.
const (
	sideBit  = 8
	idBit    = 16
	flownBit = 24
)

func (r rocket) at() tile    { return tile(r) }
func (r rocket) side() uint8 { return uint8(r >> sideBit) }
func (r rocket) id() uint8   { return uint8(r >> idBit) }
func (r rocket) flown() uint { return uint(r >> flownBit) }

// onSlot is a new rocket, still without an id, by side and slot.
var onSlot = func() (rockets [2][4]rocket) {
	for side := range rockets {
		for slot := range Slots {
			rockets[side][slot] = rocket(side)<<sideBit | rocket(slotTile(side, slot))
		}
	}
	return rockets
}()

// step is what a direction digit adds to the rocket, and 0 for any other byte.
func (r rocket) step(digit byte) rocket { return steps[r&(Top<<sideBit)|rocket(digit)] }

// No step borrows from the side or carries into it, as the field has a margin.
var steps = func() (table [2 << sideBit]rocket) {
	clockwise := [8]Point{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}
	for direction, move := range clockwise {
		digit, offset := '0'+direction, move.Y*stride+move.X
		table[Bottom<<sideBit|digit] = rocket(1<<flownBit + offset)
		table[Top<<sideBit|digit] = rocket(1<<flownBit - offset)
	}
	return table
}()
