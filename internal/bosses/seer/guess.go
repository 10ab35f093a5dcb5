package seer

import "botarena/engine/rocket"

// guesser draws ways in which the enemy's rockets might fly.
type guesser struct {
	*seer
	// wastes is the chance of a wasted move, by gait, and doubt how little one sighting of a habit proves.
	wastes           [gaits]int
	doubt            int
	period, sureness int
	// erratic is how little a rocket's course says of its next move.
	erratic int
}

func newGuesser(s *seer) guesser {
	habits := &s.board.habits
	g := guesser{seer: s, doubt: whole - habits.repeats.rate(whole*3/4, 4)}
	for gait, seen := range habits.dawdles {
		if expected := [gaits]int{2 * s.Wariness, s.Wariness, 4 * s.Wariness}[gait]; expected > 0 {
			g.wastes[gait] = min(max(seen.rate(expected, 9)*wasteWeight/whole, s.Wariness/4), whole/2)
		}
	}
	g.erratic = min(habits.swerves.rate(whole/8, 2)*swerveWeight/whole, whole)
	g.period, g.sureness = habits.rhythm()
	return g
}

// hunches weigh the seer's own gates by chance, so that no way in is always the one left open.
func (g *guesser) hunches() (weights [gates]int) {
	spread := g.erratic * hunchSpread / whole
	for gate := range weights {
		weights[gate] = whole - spread + g.random.IntN(2*spread+1)
	}
	return weights
}

// launch fills in the flight of a shot that the enemy has yet to fire. It reports false for no shot.
func (g *guesser) launch(f *flight, shotsAhead int) bool {
	seen := g.board.habits.launches
	var first leg
	switch {
	case g.period > 0 && g.chance(min(g.sureness, g.Trust)):
		first = seen[len(seen)-g.period+shotsAhead%g.period]
	case g.chance(min(len(seen)*whole/(len(seen)+4), g.Trust)):
		first = seen[len(seen)-1-g.random.IntN(min(len(seen), 12))]
	default:
		first.end = at(firstSlotX-2+g.random.IntN(rocket.Slots+4), lastRow-1)
	}
	if first == (leg{}) {
		return false
	}
	x := max(first.via, first.end).x()
	from := at(min(max(x, firstSlotX), lastSlotX), rocket.Rows)
	if g.fly(f, track{nowhere, from}, first) {
		g.carryOn(f, track{nowhere, f.last()})
	}
	return true
}

// carryOn extends a flight leg by leg, to its end or to the horizon.
func (g *guesser) carryOn(f *flight, r track) {
	for f.end < horizon && g.fly(f, r, g.nextLeg(r)) {
		r = track{r.now, f.last()}
	}
}

func (g *guesser) nextLeg(r track) leg {
	if known := g.board.habits.after(r); len(known) > 0 {
		if g.chance(min(whole-whole*g.doubt/(g.doubt+len(known)*(whole-g.doubt)+1), g.Trust)) {
			return known[g.random.IntN(len(known))]
		}
	} else if again := r.now + r.now - r.before; g.Wariness > 0 && r.gait() == dawdling && onField[again] && g.chance(dawdlesOn) {
		return leg{end: again} // one that has dawdled may well go on so
	}
	return leg{}
}

// fly adds a leg to a flight, guessing whatever the leg leaves open, and reports whether the rocket flies on.
func (g *guesser) fly(f *flight, r track, next leg) bool {
	from, drift := r.now, 0
	if r.before != nowhere {
		drift = min(max(from.x()-r.before.x(), -1), 1)
	}
	switch {
	case next.spent && next.via == from:
		f.spent = true
		return false
	case next.via == nowhere && next.end != nowhere:
		next.via = g.between(from, next.end)
	case next.via == nowhere:
		next.via = g.step(from, drift, r.gait())
	}
	if f.add(next.via); next.spent || !onField[next.via] {
		f.spent = next.spent
		return false
	}
	if next.end == nowhere {
		next.end = g.step(next.via, next.via.x()-from.x(), r.gait())
	}
	f.add(next.end)
	return onField[next.end]
}

// between picks the unseen tile of a leg, and favours a straight line.
func (g *guesser) between(from, to tile) tile {
	middle := tile((int(from) + int(to)) / 2)
	if apart := movesBetween(from, to); apart == 2 && (from.x()+to.x())%2 == 0 && (from.y()+to.y())%2 == 0 && g.chance(whole*3/4) {
		return middle
	} else if apart == 0 && from.y() == lastRow-1 && g.chance(whole/2) {
		return from + stride // a sentry that steps back to its gate
	}
	first := g.random.IntN(len(moves))
	for i := range moves {
		if via := from + moves[(first+i*3)%len(moves)]; onField[via] && movesBetween(via, to) == 1 {
			return via
		}
	}
	return to
}

// step is the next move of a rocket of which nothing is known but that it wants a slot.
func (g *guesser) step(from tile, drift, gait int) tile {
	x, y := from.x(), from.y()
	inward := tile(1)
	if x > firstSlotX {
		inward = 256 - 1
	}
	if offCentre(x) > y+1 {
		return from + inward - tile(stride*min(y, g.random.IntN(2)))
	}
	if g.chance(g.wastes[gait]) {
		if offCentre(x) < y+1 && x > 0 && x < rocket.Columns-1 && g.chance(whole/2) {
			return from - inward
		}
		return from + inward
	}
	turns := [8]int{-1, -1, 0, 0, 1, 1, drift, drift}
	if g.chance(g.erratic) {
		turns[6], turns[7] = stride, stride // off the field, and so drawn again
	} else if g.chance(holdsCourse) {
		turns[0], turns[4] = drift, drift
	}
	for draws := g.random.Uint64(); draws > 0; draws >>= 3 {
		if to := x + turns[draws&7]; offCentre(to) <= y && uint(to) < rocket.Columns {
			return at(to, y-1)
		}
	}
	return from + inward - stride
}
