package bosses

import (
	"strings"

	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// gunner is a rocket boss that needs to remember only how many shots it has fired.
type gunner struct {
	aim    func(g *gunner, view *rocket.View) rocket.Shot
	random *rng.Stream
	shots  int
}

func (g *gunner) Fire(view *rocket.View) rocket.Shot {
	shot := g.aim(g, view)
	g.shots++
	return shot
}

// A gate is one of the five tiles in front of a side's slots. Both are numbered
// as slots are, from the boss's left, so the gates run from -1 to 3.
const leftGate, rightGate = -1, rocket.Slots

// nearestSlot is the live slot that is closest to a gate.
func nearestSlot(view *rocket.View, gate int) int {
	nearest := -1
	for slot := range rocket.Slots {
		if view.SlotAlive(slot) && (nearest < 0 || abs(slot-gate) < abs(nearest-gate)) {
			nearest = slot
		}
	}
	return nearest
}

func abs(n int) int { return max(n, -n) }

// climb is so many moves up the field that end so many columns to the right, turning first.
func climb(moves, right int) string {
	return strings.Repeat("7", max(-right, 0)) + strings.Repeat("1", max(right, 0)) + strings.Repeat("0", moves-abs(right))
}

// block sets a gate on fire, or the nearest that a live slot can reach.
func block(view *rocket.View, gate int) rocket.Shot {
	slot := nearestSlot(view, gate)
	return rocket.Fire(slot, climb(1, min(max(gate-slot, -1), 1)))
}

// strike flies through an enemy gate into a slot, and leaves by an own gate that is clear if there is one.
// It spends any moves to spare, two at least, on the way.
func (g *gunner) strike(view *rocket.View, gate, target, spare int) rocket.Shot {
	slot, exit := nearestSlot(view, gate), 0
	for _, turn := range [3]int{1, -1, 0} {
		if view.At(rocket.FirstSlotColumn+slot+turn, 0) == rocket.Empty {
			exit = turn
		}
	}
	const approach = 3
	return rocket.Fire(slot, climb(1, exit)+climb(rocket.Rows-1-approach, gate-slot-exit)+
		strings.Repeat("40", spare/2)+climb(approach, 0)+climb(1, target-gate))
}

// slotBehind is a slot that can be reached from a gate.
func (g *gunner) slotBehind(gate int) int {
	first, last := max(gate-1, 0), min(gate+1, rocket.Slots-1)
	return first + g.random.IntN(last-first+1)
}

func metronome(g *gunner, view *rocket.View) rocket.Shot {
	swing := [4]int{0, 1, 2, 1}[g.shots/2%4]
	if g.shots%2 == 1 {
		return block(view, swing)
	}
	return rocket.Fire(nearestSlot(view, swing), climb(rocket.Rows+1, swing-nearestSlot(view, swing)))
}

func portcullis(g *gunner, view *rocket.View) rocket.Shot {
	if gate := g.shots % 4; gate < rocket.Slots {
		return block(view, gate)
	}
	gate := leftGate + g.random.IntN(rightGate-leftGate+1)
	return g.strike(view, gate, g.slotBehind(gate), 0)
}

// sidewinder blocks what comes straight at it, and attacks only from the sides.
func sidewinder(g *gunner, view *rocket.View) rocket.Shot {
	for slot := range rocket.Slots {
		x := rocket.FirstSlotColumn + slot
		if view.SlotAlive(slot) && view.At(x, 0) == rocket.Empty && (view.At(x, 1) == rocket.Enemy || view.At(x, 2) == rocket.Enemy) {
			return block(view, slot)
		}
	}
	gate := [4]int{leftGate, rightGate, 0, 2}[g.shots%4]
	return g.strike(view, gate, [4]int{0, 2, 1, 1}[g.shots%4], 0)
}

// hailstorm holds each rocket back so that a volley of five comes through all the gates on one turn.
func hailstorm(g *gunner, view *rocket.View) rocket.Shot {
	volley := [5]int{leftGate, rightGate, 0, 2, 1}
	place := g.shots % len(volley)
	return g.strike(view, volley[place], g.slotBehind(volley[place]), 2*(len(volley)-1-place))
}
