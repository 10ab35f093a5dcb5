package rocket

// Point is a tile in field coordinates: x from the left, y upward. The bottom
// bot's slots are at y = -1 and the top bot's at y = Rows.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// tile numbers the field and a margin around it, so that a move is one addition
// and a table of 256 needs no bounds check.
type tile uint8

const stride = Columns + 2

func tileAt(x, y int) tile { return tile((y+2)*stride + x + 1) }

func (t tile) point() Point { return Point{int(t)%stride - 1, int(t)/stride - 2} }

// SlotPoint is where a side's slot fires from.
func SlotPoint(side, slot int) Point {
	if side == Top {
		return Point{FirstSlotColumn + Slots - 1 - slot, Rows}
	}
	return Point{FirstSlotColumn + slot, -1}
}

func slotTile(side, slot int) tile {
	at := SlotPoint(side, slot)
	return tileAt(at.X, at.Y)
}

type ground uint8

const (
	outside ground = iota
	open
	slotGround
)

var groundAt = func() (table [256]ground) {
	for y := range Rows {
		for x := range Columns {
			table[tileAt(x, y)] = open
		}
	}
	for slot := range Slots {
		table[slotTile(Bottom, slot)] = slotGround
		table[slotTile(Top, slot)] = slotGround
	}
	return table
}()

// SlotID names one of the six slots by its owner's own numbering.
type SlotID struct {
	Side int `json:"side"`
	Slot int `json:"slot"`
}

// These give the slot that a rocket on a tile destroys. The top bot numbers its slots
// from the right. Classic forgets that, and so wrecks the slot in the mirrored column.
var standardHits, classicHits = func() (standard, classic [256]SlotID) {
	for slot := range Slots {
		bottom, top := slotTile(Bottom, slot), slotTile(Top, slot)
		standard[bottom], standard[top] = SlotID{Bottom, slot}, SlotID{Top, slot}
		classic[bottom], classic[top] = SlotID{Bottom, slot}, SlotID{Top, Slots - 1 - slot}
	}
	return standard, classic
}()
