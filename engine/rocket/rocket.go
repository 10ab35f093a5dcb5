package rocket

// rocket is one in flight. It is a single word, so that a move is one addition.
type rocket uint64

// These are where its fields start, above its tile.
const (
	sideBit  = 8
	idBit    = 16
	spentBit = 24
	flownBit = 32
)

func (r rocket) at() tile    { return tile(r) }
func (r rocket) side() uint8 { return uint8(r >> sideBit) }
func (r rocket) tag() tag    { return tag(r >> sideBit) }
func (r rocket) id() uint8   { return uint8(r >> idBit) }
func (r rocket) spent() bool { return r&(1<<spentBit) != 0 }
func (r rocket) flown() uint { return uint(r >> flownBit) }

// tag is a rocket's side and, in its upper byte, its id.
type tag uint16

// onSlot is a new rocket, still without an id, by side and slot.
var onSlot = func() (rockets [2][4]rocket) {
	for side := range rockets {
		for slot := range Slots {
			rockets[side][slot] = rocket(side)<<sideBit | rocket(slotTile(side, slot))
		}
	}
	return rockets
}()

// along moves the rocket by the next digit of its path. Without one it stays where it is, spent.
func (r rocket) along(path string) rocket {
	if r.flown() < uint(len(path)) {
		return r + steps[r&(Top<<sideBit)|rocket(path[r.flown()])]
	}
	return r + 1<<spentBit
}

// steps is by side and byte. None borrows from the side or carries into it, as the field has a margin.
var steps = func() (table [2 << sideBit]rocket) {
	for i := range table {
		table[i] = 1 << spentBit
	}
	clockwise := [8]Point{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}
	for direction, move := range clockwise {
		digit, offset := '0'+direction, rocket(move.Y*stride+move.X)
		table[Bottom<<sideBit|digit] = 1<<flownBit + offset
		table[Top<<sideBit|digit] = 1<<flownBit - offset
	}
	return table
}()
