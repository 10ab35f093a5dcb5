package rocket

import "math/bits"

// board is a duel's whole position, in flat arrays so that a turn allocates nothing.
// An array of 256 that is indexed by a byte needs no bounds check.
type board struct {
	rules   Rules
	classic bool
	fuel    int
	turn    uint8
	alive   [2]uint8 // a bit for each slot

	// rockets[:listed] are the ones in flight, in firing order.
	listed  uint8
	fired   uint8
	rockets [256]rocket
	fates   [256]Fate // by rocket id

	cells [256]cell
	// burnsUntil is the last turn on which each tile burns.
	burnsUntil [256]uint8
	// wrecks[:wrecked] are the rockets that have exploded under classic, oldest first.
	wrecked uint8
	wrecks  [256]wreck

	// paths[:pathsEnd] is every path fired, each closed by an InvalidDirection.
	pathsEnd uint16
	paths    [pathsSize]byte
}

const pathsSize = 256 * MaxPath

// rocket takes eight bytes, so that it is copied as one word.
type rocket struct {
	next uint32 // where its next direction is in paths
	id   uint8
	side uint8
	at   tile
	mark Mark
}

// cell lets one comparison tell whether a rocket may fly on. What was taken on
// an earlier turn counts as free, so nothing has to be cleared.
type cell struct {
	takenUntil uint8
	// mark is the rocket that took it.
	mark       Mark
	collidedOn uint8
	_          uint8
}

// emptyCells has every tile but the open field taken for good.
var emptyCells = func() (cells [256]cell) {
	for t, ground := range groundAt {
		if ground != open {
			cells[t].takenUntil = 255
		}
	}
	return cells
}()

// onSlot is a new rocket for each side's each slot.
var onSlot = func() (rockets [2][Slots]rocket) {
	for side, mark := range [2]Mark{Bottom: Own, Top: Enemy} {
		for slot := range Slots {
			rockets[side][slot] = rocket{side: uint8(side), at: slotTile(side, slot), mark: mark}
		}
	}
	return rockets
}()

const allSlots = 1<<Slots - 1

func (b *board) reset(rules Rules) {
	b.rules, b.classic, b.fuel = rules, rules == Classic, rules.fuel()
	b.turn, b.listed, b.fired, b.wrecked, b.pathsEnd = 0, 0, 0, 0, 0
	b.alive = [2]uint8{allSlots, allSlots}
	b.cells = emptyCells
	clear(b.burnsUntil[:])
	clear(b.fates[:])
}

// launch puts a rocket on its slot. A shot from a destroyed slot is dropped.
func (b *board) launch(side int, shot Shot) {
	if !shot.Fired || b.alive[side&1]>>uint(shot.Slot)&1 == 0 {
		return
	}
	r := &b.rockets[b.listed]
	*r = onSlot[side&1][shot.Slot]
	r.next, r.id = uint32(b.pathsEnd), b.fired
	b.fired++
	b.listed++
	path := shot.Path[:min(len(shot.Path), b.fuel)]
	start, end := b.pathsEnd, b.pathsEnd+uint16(len(path))
	b.paths[end], b.pathsEnd = InvalidDirection, end+1
	copy(b.paths[start:end], path)
}

// move takes the rocket's next direction, and reports whether it had one.
func (b *board) move(r *rocket) bool {
	step := stepFor[r.side&1][b.paths[r.next%pathsSize]]
	r.at += step
	r.next++
	return step != 0
}

// advance moves every rocket and resolves the turn. A tile counts as taken only
// by a rocket that has made this turn's move, so two that swap tiles pass unharmed.
func (b *board) advance() {
	for i, turn := uint8(0), b.turn; i < b.listed; {
		r := &b.rockets[i]
		moved := b.move(r)
		if here := &b.cells[r.at]; moved && here.takenUntil < turn {
			here.takenUntil, here.mark = turn, r.mark
			i++
		} else {
			i -= b.stop(i, moved)
		}
	}
}

// stop ends the flight of a listed rocket, and counts the earlier ones that it takes along.
func (b *board) stop(i uint8, moved bool) (earlier uint8) {
	r := b.unlist(i)
	switch groundAt[r.at] {
	case outside:
		b.fates[r.id] = LeftField
		return 0
	case slotGround:
		b.hitSlot(r)
		return 0
	}
	here := &b.cells[r.at]
	if here.takenUntil == b.turn && b.burnsUntil[r.at] < b.turn {
		if moved {
			here.collidedOn = b.turn
		}
		b.explode(b.unlist(b.holderOf(r.at)), true)
		earlier = 1
	}
	b.explode(r, moved)
	return earlier
}

// unlist takes a rocket out of the list, and keeps the others in firing order.
func (b *board) unlist(i uint8) rocket {
	r, last := b.rockets[i], b.listed-1
	for ; i < last; i++ {
		b.rockets[i] = b.rockets[i+1]
	}
	b.listed = last
	return r
}

func (b *board) holderOf(t tile) (i uint8) {
	for b.rockets[i].at != t {
		i++
	}
	return i
}

// explode burns the rocket's tile. One that has moved was struck; any other is spent.
func (b *board) explode(r rocket, moved bool) {
	here := &b.cells[r.at]
	switch {
	case !moved:
		b.fates[r.id] = Spent
	case here.collidedOn == b.turn:
		b.fates[r.id] = Collided
	default:
		b.fates[r.id] = Burned
	}
	until := b.turn + burnTurns - 1
	if b.classic {
		until = b.wreckClassic(r, moved)
	}
	until = max(until, b.burnsUntil[r.at])
	here.takenUntil, b.burnsUntil[r.at] = until, until
}

// hitSlot destroys the slot under the rocket. Classic leaves no explosion there.
func (b *board) hitSlot(r rocket) {
	hit := b.rules.slotHitAt(r.at)
	b.alive[hit.Side] &^= 1 << hit.Slot
	b.fates[r.id] = HitSlot
	if !b.classic {
		b.burnsUntil[r.at] = b.turn + burnTurns - 1
	}
}

func (b *board) over() bool { return b.alive[Bottom] == 0 || b.alive[Top] == 0 }

func (b *board) score() [2]int {
	bottom := Slots + bits.OnesCount8(b.alive[Bottom]) - bits.OnesCount8(b.alive[Top])
	return [2]int{bottom, TotalScore - bottom}
}

// markAt is what the tile showed when the last turn ended.
func (b *board) markAt(t tile) Mark {
	switch here := &b.cells[t]; {
	case b.burnsUntil[t] >= b.turn && b.turn > 0:
		return Explosion
	case here.takenUntil == b.turn:
		return here.mark
	default:
		return Empty
	}
}

// turnsLeft is how long the explosion on a tile shows, counting the present turn.
func (b *board) turnsLeft(t tile) int { return int(b.burnsUntil[t]) - int(b.turn) + 1 }
