package seer

import (
	"math"

	"botarena/engine/rocket"
)

// worthless keeps a route off a tile, and leaves room for sums.
const worthless = math.MinInt32 / 256

// bestRoute works back from the horizon to what a rocket is worth on each tile at each turn:
// the enemy rockets that it stops there, and then the best of flying on, exploding and hitting a slot.
// One path can therefore stand guard for a while, and attack if it is still there.
func (f *forecast) bestRoute(s *seer) (slot int, path []tile) {
	risks := s.risks()
	for turn := horizon; turn >= 1; turn-- {
		worth := &f.worth[turn]
		for t := range worth {
			worth[t] = worthless
		}
		for target := range rocket.Slots {
			worth[enemySlot(target)] = f.prize(s, target, turn)
		}
		for y := range min(turn, rocket.Rows) {
			for t := at(max(0, firstSlotX-turn), y); t <= at(min(rocket.Columns-1, lastSlotX+turn), y); t++ {
				_, onward := f.bestMove(t, turn)
				lost := (f.taken[turn][t] | f.burning[turn][t]).count()
				worth[t] = f.stopped(t, turn) + (futureCount-lost)*(onward*(whole-risks[turn%2][t])/whole)/futureCount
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
	for here := first; here != nowhere; here, _ = f.bestMove(here, len(path)) {
		if path = append(path, here); !onField[here] {
			break
		}
	}
	return slot, path
}

// bestMove is where a rocket should go after a turn, or nowhere if it should explode.
func (f *forecast) bestMove(from tile, turn int) (to tile, worth int32) {
	worth = f.stopped(from, turn+1) + f.blaze(from, turn+1)
	if turn == horizon {
		return nowhere, worth
	}
	next := &f.worth[turn+1]
	for _, move := range moves {
		if next[from+move] > worth {
			to, worth = from+move, next[from+move]
		}
	}
	return to, worth
}

// stopped is the worth of all that a rocket or a fire on a tile would stop on one turn.
func (f *forecast) stopped(t tile, turn int) int32 {
	if friends := f.friends[turn][t]; friends != 0 {
		return f.threat[turn][t] - friends.count()*int32(Knobs[4])
	}
	return f.threat[turn][t]
}

// blaze is the worth of a fire, after the turn of its explosion.
func (f *forecast) blaze(t tile, turn int) (worth int32) {
	for later := 1; later < burnTurns; later++ {
		worth += f.stopped(t, turn+later)
	}
	return worth
}

// prize is the worth of reaching an enemy slot on a turn. Sooner is better, and a little chance keeps the timing unforeseeable.
func (f *forecast) prize(s *seer, slot, turn int) int32 {
	b := &s.board
	if b.turn+turn > lastTurn || b.targets[slot] == 0 {
		return worthless
	}
	// Later chances to attack run out with the duel.
	boldness := s.Boldness + (whole-s.Boldness)*b.turn/lastTurn*b.turn/lastTurn*Knobs[8]/128
	// The last slot ends the duel, and every threat with it.
	others := allFutures
	for other, sureness := range b.targets {
		if other != slot && sureness > 0 {
			others &= f.doomed[other]
		}
	}
	boldness += Knobs[9] * int(others.count()) / futureCount
	needed := futureCount - int(f.doomed[slot].count())*Knobs[6]/whole
	return int32(boldness * needed * b.targets[slot] / whole * (whole - Knobs[7]*turn - s.random.IntN(Knobs[5]+1)) / whole)
}

// risks is the chance, beyond the forecast, that the enemy stops a rocket on a tile, on even and odd turns ahead.
func (s *seer) risks() (risks [2][256]int32) {
	for parity := range risks {
		for _, t := range field {
			if t.y() > 2 {
				risks[parity][t] = int32(s.random.IntN(2 * t.y()))
			}
		}
		for gate, repelled := range s.board.repelled {
			risks[parity][at(firstGateX+gate, lastRow)] += int32(repelled[1-parity]/2 + s.random.IntN(whole/6))
		}
	}
	return risks
}
