package rocket

import "math/bits"

// board is a duel's whole position, in flat arrays so that a turn allocates nothing.
type board struct {
	rules   Rules
	classic bool
	fuel    int
	turn    uint8
	alive   [2]uint8 // a bit for each slot

	// rockets[:listed] are in firing order. Under classic, exploded ones stay among them.
	listed  uint8
	fired   uint8
	rockets [256]rocket
	paths   [256]string // by rocket id
	endings [256]ending // by rocket id

	cells [256]cell
	// burnsUntil is the last turn on which each tile burns, under standard.
	burnsUntil [256]uint8
}

type rocket struct {
	id    uint8
	side  uint8
	at    tile
	moves uint8
}

// cell is the first rocket to reach a tile on a turn. Older turns count as
// empty, so nothing has to be cleared.
type cell struct {
	turn uint8
	id   uint8
	side uint8
	_    uint8
}

// ending is how a rocket's flight ended; its zero is a rocket still in flight.
type ending struct {
	fate Fate
	turn uint8
	// age counts the turns for which it has shown as an explosion, under classic.
	age uint8
	_   uint8
}

const allSlots = 1<<Slots - 1

func (b *board) reset(rules Rules) {
	b.rules, b.classic, b.fuel = rules, rules == Classic, rules.Fuel()
	b.turn, b.listed, b.fired = 0, 0, 0
	b.alive = [2]uint8{allSlots, allSlots}
	clear(b.cells[:])
	clear(b.burnsUntil[:])
}

// launch puts a rocket on its slot. A shot from a destroyed slot is dropped.
func (b *board) launch(side int, shot Shot) {
	if !shot.Fired || b.alive[side&1]>>uint(shot.Slot)&1 == 0 {
		return
	}
	id := b.fired
	b.paths[id] = shot.Path[:min(len(shot.Path), b.fuel)]
	b.endings[id] = ending{}
	b.rockets[b.listed] = rocket{id: id, side: uint8(side), at: slotTile(side, shot.Slot)}
	b.fired++
	b.listed++
}

// nextStep is what the rocket's next move adds to its tile, or 0 if it has none.
func (b *board) nextStep(r rocket) tile {
	if path := b.paths[r.id]; int(r.moves) < len(path) {
		return stepFor[r.side&1][path[r.moves]]
	}
	return 0
}

// advance moves every rocket and resolves the turn.
func (b *board) advance() {
	if b.classic {
		b.advanceClassic()
	} else {
		b.advanceStandard()
	}
}

// end notes a rocket's fate, unless it already has one.
func (b *board) end(id uint8, fate Fate) {
	if e := &b.endings[id]; e.fate == Flying {
		e.fate, e.turn = fate, b.turn
	}
}

func (b *board) hitSlot(r rocket) {
	hit := b.rules.slotHitAt(r.at)
	b.alive[hit.Side] &^= 1 << hit.Slot
	b.endings[r.id] = ending{fate: HitSlot, turn: b.turn}
}

func (b *board) over() bool { return b.alive[Bottom] == 0 || b.alive[Top] == 0 }

func (b *board) score() [2]int {
	bottom := Slots + bits.OnesCount8(b.alive[Bottom]) - bits.OnesCount8(b.alive[Top])
	return [2]int{bottom, TotalScore - bottom}
}

// markAt is what the tile showed when the last turn ended.
func (b *board) markAt(t tile) Mark {
	here := b.cells[t]
	switch {
	case b.turn == 0:
		return Empty
	case b.burnsUntil[t] >= b.turn:
		return Explosion
	case here.turn != b.turn:
		return Empty
	case b.endings[here.id].fate != Flying:
		return Explosion
	case here.side == Bottom:
		return Own
	default:
		return Enemy
	}
}
