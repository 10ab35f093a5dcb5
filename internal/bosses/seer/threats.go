package seer

import "botarena/engine/rocket"

const lastTurn = 200

// hit is the slot, at either end, that a flight reaches within the forecast and the duel.
func (f *flight) hit(now int) (slot int, reached bool) {
	slot = f.last().x() - firstSlotX
	return slot, !onField[f.last()] && uint(slot) < rocket.Slots && f.in != 0 && f.end <= horizon && now+f.end <= lastTurn
}

// toll is the futures in which each of a side's slots has been hit by each turn.
type toll [rocket.Slots][horizon + 1]futures

func (t *toll) add(slot int, r *flight) {
	for turn := r.end; turn <= horizon; turn++ {
		t[slot][turn] |= r.in
	}
}

// wipedOut is where all the slots that may stand have been hit by a turn.
func (t *toll) wipedOut(standing [rocket.Slots]int, turn int) futures {
	in := allFutures
	for slot, sureness := range standing {
		if sureness > 0 {
			in &= t[slot][turn]
		}
	}
	return in
}

// weighHits notes the slots that fall, and marks the ways by which the seer's own are reached.
func (f *forecast) weighHits(s *seer, hunches [gates]int) {
	b := &s.board
	var fallen, lost toll
	// A slot is beset by two rockets that one shot can hardly stop.
	var aimedAt, beset [rocket.Slots]futures
	for i := range f.flights {
		r := &f.flights[i]
		if slot, reached := r.hit(b.turn); reached && r.own {
			fallen.add(slot, r)
			f.doomed[slot] |= r.in
		} else if reached {
			if lost.add(slot, r); r.end <= 3 {
				beset[slot] |= aimedAt[slot] & r.in
				aimedAt[slot] |= r.in
			}
		}
	}
	for i := range f.flights {
		r := &f.flights[i]
		slot, reached := r.hit(b.turn)
		if !reached || r.own || r.end == 1 || !b.mayStand(slot) {
			continue
		}
		atGate := r.end - 1
		won := r.in &^ lost[slot][1] & fallen.wipedOut(b.targets, atGate)
		paired := r.in &^ lost[slot][1] &^ won & beset[slot]
		first := r.in &^ lost[slot][atGate] &^ won &^ paired
		saved := first.count()*whole + won.count()*(whole-wonDiscount) + paired.count()*(whole-besetDiscount)
		harm := saved * int32(s.urgency(atGate)*hunches[r.path[atGate].x()-firstGateX]/whole) / whole
		for turn := r.start; turn < r.end; turn++ {
			f.threat[turn][r.path[turn]] += harm
		}
	}
}

// mayStand is whether a hit in an own slot's column can do harm.
func (b *tracker) mayStand(slot int) bool {
	return b.alive[slot] || b.classic && b.alive[rocket.Slots-1-slot]
}

// urgency is how much it matters to stop now a rocket that will be at the gates on a turn.
func (s *seer) urgency(turn int) int {
	switch {
	case turn <= 2:
		return whole
	case turn <= 4:
		return nextShotUrgency
	}
	return s.Foresight * foresightHalfLife / (foresightHalfLife + turn - 5)
}
