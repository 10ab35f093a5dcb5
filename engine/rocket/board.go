package rocket

import "math/bits"

// board is a duel's whole position, in flat arrays so that a turn allocates nothing.
// An array of 256 that is indexed by a byte needs no bounds check.
type board struct {
	classic  bool
	fuel     int
	burnsFor uint8 // turns after that of the explosion
	hits     *[256]SlotID
	turn     uint8
	alive    [2]uint8 // a bit for each slot

	// rockets[:listed] are the ones in flight, in firing order. The first so many are underway, and are
	// kept a move ahead, so that the processor need not wait for a path to tell which cell is meant. The rest are on their slots.
	listed   uint8
	underway uint8
	fired    uint8
	rockets  [256]rocket
	// These are by rocket id.
	paths [256]string
	ends  [256]end

	cells [256]cell
}

// end is what became of a rocket. The wrecks on one tile make a list, the latest first.
type end struct {
	fate         Fate
	burnsUntil   uint8
	earlierWreck uint8
	_            uint8
}

// noWreck is an id that no rocket has.
const noWreck = 255

// cell lets one comparison tell whether a rocket may fly on. What was taken on
// an earlier turn counts as free, so nothing has to be cleared.
type cell struct {
	takenBy    tag // or nobody
	takenUntil uint8
	burnsUntil uint8
	collidedOn uint8
	lastWreck  uint8
	_          [2]uint8
}

const nobody = 2

// emptyCells has every tile but the open field taken for good.
var emptyCells = func() (cells [256]cell) {
	for t, ground := range groundAt {
		cells[t] = cell{takenBy: nobody, lastWreck: noWreck}
		if ground != open {
			cells[t].takenUntil = 255
		}
	}
	return cells
}()

const allSlots = 1<<Slots - 1

func (b *board) reset(rules Rules) {
	b.classic, b.fuel, b.burnsFor, b.hits = rules == Classic, rules.fuel(), burnTurns-1, &standardHits
	if b.classic {
		b.burnsFor, b.hits = classicBurnTurns-1, &classicHits
	}
	b.turn, b.listed, b.underway, b.fired = 0, 0, 0, 0
	b.alive = [2]uint8{allSlots, allSlots}
	b.cells = emptyCells
	clear(b.ends[:])
}

// launch puts a rocket on its slot. A shot from a destroyed slot is dropped.
func (b *board) launch(side int, shot Shot) {
	if shot.Fired && b.alive[side&1]>>(shot.Slot&3)&1 != 0 {
		id, listed := b.fired, b.listed
		b.fired, b.listed = id+1, listed+1
		b.rockets[listed] = rocket(id)<<idBit | onSlot[side&1][shot.Slot&3]
		b.paths[id] = shot.Path[:min(len(shot.Path), b.fuel)]
	}
}

func (b *board) moved(r rocket) rocket { return r.along(b.paths[r.id()]) }

// advance plays so many turns, unless the duel is over sooner. A tile counts as taken only by a rocket
// that has made this turn's move, so two that swap tiles pass unharmed.
//
// What it calls is small enough to be inlined, since calls are dear in WebAssembly.
func (b *board) advance(turns uint8) {
	for i := b.underway; i < b.listed; i++ {
		b.rockets[i] = b.moved(b.rockets[i])
	}
	for last := b.turn + turns; b.turn < last && !b.over(); {
		b.turn++
		turn, kept := b.turn, uint8(0)
		for i := range b.rockets[:b.listed] {
			r := b.rockets[i]
			here := &b.cells[r.at()]
			if !r.spent() && here.takenUntil < turn {
				here.takenUntil, here.takenBy = turn, r.tag()
				b.rockets[kept] = b.moved(r)
				kept++
				continue
			}
			switch groundAt[r.at()] {
			case outside:
				b.ends[r.id()].fate = LeftField
				continue
			case slotGround:
				b.hitSlot(r)
				continue
			}
			fate := Burned
			if here.takenUntil == turn && here.burnsUntil < turn {
				if !r.spent() {
					here.collidedOn, fate = turn, Collided
				}
				b.explode(b.unlist(here.takenBy, kept), here, fate, b.classic)
				kept--
			}
			switch {
			case r.spent():
				b.explode(r.id(), here, Spent, false)
			case here.collidedOn == turn:
				b.explode(r.id(), here, Collided, false)
			default:
				b.explode(r.id(), here, Burned, b.classic && b.firstOnTile(r.id(), here))
			}
		}
		b.listed, b.underway = kept, kept
	}
}

// unlist takes a rocket out of the first so many, and keeps the others in firing order.
func (b *board) unlist(which tag, count uint8) (id uint8) {
	i := uint8(0)
	for b.rockets[i].tag() != which {
		i++
	}
	id = b.rockets[i].id()
	for ; i+1 < count; i++ {
		b.rockets[i] = b.rockets[i+1]
	}
	return id
}

// explode ends a rocket, and burns its tile.
func (b *board) explode(id uint8, here *cell, fate Fate, longer bool) {
	until := b.turn + b.burnsFor
	if longer {
		until++
	}
	b.ends[id] = end{fate: fate, burnsUntil: until, earlierWreck: here.lastWreck}
	until = max(until, here.burnsUntil)
	here.takenUntil, here.burnsUntil, here.lastWreck = until, until, id
}

// hitSlot destroys the slot under the rocket. Classic leaves no explosion there.
func (b *board) hitSlot(r rocket) {
	hit := &b.hits[r.at()]
	b.alive[hit.Side&1] &^= 1 << (hit.Slot & 3)
	b.ends[r.id()].fate = HitSlot
	if !b.classic {
		b.cells[r.at()].burnsUntil = b.turn + b.burnsFor
	}
}

func (b *board) over() bool { return b.alive[Bottom] == 0 || b.alive[Top] == 0 }

func (b *board) score() [2]int {
	bottom := Slots + bits.OnesCount8(b.alive[Bottom]) - bits.OnesCount8(b.alive[Top])
	return [2]int{bottom, TotalScore - bottom}
}

// rocketMarks is by the side that looks, and then by the side whose rocket it is.
var rocketMarks = [2][4]Mark{Bottom: {Bottom: Own, Top: Enemy}, Top: {Bottom: Enemy, Top: Own}}

// mark is what the cell showed to a side when a turn ended, if that was the last.
func (c *cell) mark(turn uint8, side int) Mark {
	if c.burnsUntil >= max(turn, 1) {
		return Explosion
	}
	if c.takenUntil == turn {
		return rocketMarks[side&1][c.takenBy&3]
	}
	return Empty
}

// turnsLeft is how long the explosion on a tile shows, counting the present turn.
func (b *board) turnsLeft(t tile) int { return int(b.cells[t].burnsUntil) - int(b.turn) + 1 }
