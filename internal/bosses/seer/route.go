package seer

import (
	"math"
	"slices"

	"botarena/engine/rocket"
)

// worthless keeps a route off a tile, and leaves room for sums.
const worthless = math.MinInt32 / 256

var offLimits = [256]int32(slices.Repeat([]int32{worthless}, 256))

// bestRoute works back from the horizon to what a rocket is worth on each tile at each turn:
// the enemy rockets that it stops there, and then the best of flying on, exploding and hitting a slot.
// One path can therefore stand guard for a while, and attack if it is still there.
func (f *forecast) bestRoute(s *seer) (slot int, path []tile) {
	risks := s.risks()
	for turn := 1; turn <= horizon+1; turn++ {
		f.worth[turn] = offLimits
	}
	for turn := horizon; turn >= 1; turn-- {
		worth := &f.worth[turn]
		for target := range rocket.Slots {
			worth[enemySlot(target)] = f.prize(s, target, turn)
		}
		for y := range min(turn, rocket.Rows) {
			for t := at(max(0, firstSlotX-turn), y); t <= at(min(rocket.Columns-1, lastSlotX+turn), y); t++ {
				onward := f.onward(t, turn)
				lost := (f.taken[turn][t] | f.burning[turn][t]).count()
				worth[t] = f.threat[turn][t] + (futureCount-lost)*(onward*(whole-risks[turn%2][t])/whole)/futureCount
				if lost > 0 {
					worth[t] += lost * f.blaze(t, turn) / futureCount
				}
			}
		}
	}
	best, first := int32(worthless), nowhere
	for from, alive := range s.board.alive {
		for _, move := range [3]tile{stride - 1, stride, stride + 1} {
			if gate := ownSlot(from) + move; alive && (f.worth[1][gate] > best || first == nowhere) {
				slot, first, best = from, gate, f.worth[1][gate]
			}
		}
	}
	for here := first; here != nowhere; here = f.bestMove(here, len(path)) {
		if path = append(path, here); !onField[here] {
			break
		}
	}
	return slot, path
}

// onward is the most that a rocket can go on to be worth after a turn, by exploding or by moving.
func (f *forecast) onward(t tile, turn int) int32 {
	next := &f.worth[turn+1]
	return max(f.threat[turn+1][t]+f.blaze(t, turn+1), next[t-1], next[t+1],
		next[t+stride-1], next[t+stride], next[t+stride+1], next[t-stride-1], next[t-stride], next[t-stride+1])
}

// bestMove is where a rocket should go after a turn, or nowhere if it should explode.
func (f *forecast) bestMove(from tile, turn int) tile {
	if best := f.onward(from, turn); best > f.threat[turn+1][from]+f.blaze(from, turn+1) {
		for _, move := range moves {
			if f.worth[turn+1][from+move] == best {
				return from + move
			}
		}
	}
	return nowhere
}

// blaze is the worth of a fire, after the turn of its explosion.
func (f *forecast) blaze(t tile, turn int) int32 {
	later := f.threat[turn+1 : turn+burnTurns]
	return later[0][t] + later[1][t] + later[2][t] + later[3][t]
}

// prize is the worth of reaching an enemy slot on a turn. Sooner is better, and a little chance keeps the timing unforeseeable.
func (f *forecast) prize(s *seer, slot, turn int) int32 {
	b := &s.board
	if b.turn+turn > lastTurn || b.targets[slot] == 0 {
		return worthless
	}
	// Later chances to attack run out with the duel.
	boldness := s.Boldness + (whole-s.Boldness)*b.turn/lastTurn*b.turn/lastTurn*lateBoldness/whole
	// The last slot ends the duel, and every threat with it.
	others := allFutures
	for other, sureness := range b.targets {
		if other != slot && sureness > 0 {
			others &= f.doomed[other]
		}
	}
	boldness += lastSlotBonus * int(others.count()) / futureCount
	needed := futureCount - int(f.doomed[slot].count())*doomedDiscount/whole
	return int32(boldness * needed * b.targets[slot] / whole * (whole - delayCost*turn - s.random.IntN(prizeNoise+1)) / whole)
}

// risks is the chance, beyond the forecast, that the enemy stops a rocket on a tile, on even and odd turns ahead.
func (s *seer) risks() (risks [2][256]int32) {
	for parity := range risks {
		for _, t := range field {
			if t.y() > 2 {
				risks[parity][t] = int32(s.random.IntN(t.y()))
			}
		}
		for gate, repelled := range s.board.repelled {
			risks[parity][at(firstGateX+gate, lastRow)] += int32(gateRisk + repelled[1-parity]*repelledWeight/whole + s.random.IntN(gateNoise+1))
		}
	}
	// Most defences watch the columns of their slots, and see the board only as even turns leave it.
	for x := firstSlotX; x <= lastSlotX; x++ {
		for y := lastRow - 3; y < lastRow; y++ {
			risks[0][at(x, y)] += int32(s.random.IntN(watchedNoise + 1))
		}
	}
	return risks
}
