package seer

import (
	"slices"

	"botarena/engine/rocket"
)

// tracker works out what happened on the board, which a bot sees only every second turn.
type tracker struct {
	// turn is the one whose end is in view.
	turn   int
	shots  int
	marks  [256]rocket.Mark
	fires  [256]fire
	alive  [rocket.Slots]bool
	own    []ownRocket
	enemy  []track
	habits habits
	// classic hides the enemy's slots, and may swap the seer's outer two.
	classic bool
	// targets is how sure it is that each enemy slot stands.
	targets [rocket.Slots]int
	// repelled is how often its rockets have lately died at each enemy gate, on even and odd turns.
	repelled [gates][2]int
}

// fire has bounds on the last turn on which a tile burns.
type fire struct {
	atLeast, atMost int
	// lit is the turn on which it was first seen, and struck the latest on which an own rocket died there.
	lit, struck int
}

type ownRocket struct {
	// path[0] is where it is on turn fired.
	path  []tile
	fired int
}

// track is an enemy rocket: where it is, and where it was two turns before.
type track struct{ before, now tile }

func (b *tracker) fired(path []tile) { b.own = append(b.own, ownRocket{path, b.turn + 1}) }

func (b *tracker) look(view *rocket.View) {
	b.turn, b.classic = 2*b.shots, view.Rows() == rocket.Rows
	b.shots++
	var sighted []tile
	for _, t := range field {
		mark := view.At(t.x(), t.y())
		switch {
		case mark == rocket.Enemy:
			sighted = append(sighted, t)
			fallthrough
		case mark != rocket.Explosion:
			b.fires[t] = fire{}
		case b.marks[t] != rocket.Explosion:
			b.fires[t] = fire{atLeast: b.turn + burnTurns - 2, atMost: b.turn + burnTurns - 1, lit: b.turn}
		case b.fires[t].atMost < b.turn: // something unseen has fed it
			b.fires[t].atLeast, b.fires[t].atMost = b.turn, b.turn+burnTurns-1
		}
		b.marks[t] = mark
	}
	for slot := range rocket.Slots {
		b.alive[slot] = view.SlotAlive(slot)
		if view.At(firstSlotX+slot, rocket.Rows) == rocket.Explosion {
			b.targets[slot] = 0
		}
	}
	b.own = slices.DeleteFunc(b.own, b.hasEnded)
	if b.turn > 0 {
		b.follow(sighted)
	}
}

// hasEnded follows an own rocket through the last two turns.
func (b *tracker) hasEnded(r ownRocket) bool {
	for turn := b.turn - 1; turn <= b.turn; turn++ {
		move := turn - r.fired
		if move == len(r.path) {
			b.ignite(r.path[move-1], turn)
			return true
		}
		here := r.path[move]
		if !onField[here] {
			b.noteAttack(r, 0)
			b.doubtTarget(here.x() - firstSlotX)
			return true
		}
		survived := b.turn-r.fired < len(r.path) && b.marks[r.path[b.turn-r.fired]] == rocket.Own
		if b.marks[here] == rocket.Explosion && !survived && (move+1 < len(r.path) || turn == b.turn) {
			b.ignite(here, turn)
			b.noteAttack(r, whole)
			return true
		}
	}
	return false
}

func (b *tracker) ignite(t tile, turn int) {
	if f := &b.fires[t]; b.marks[t] == rocket.Explosion {
		f.atLeast, f.atMost, f.struck = turn+burnTurns-1, turn+burnTurns-1, turn
	}
}

// noteAttack remembers how a rocket fared that ended at the enemy's gates.
func (b *tracker) noteAttack(r ownRocket, repelled int) {
	last := len(r.path) - 1
	if onField[r.path[last]] || r.fired+last > b.turn+2 {
		return
	}
	record := &b.repelled[r.path[last-1].x()-firstGateX][(r.fired+last)%2]
	*record += (repelled - *record) / 3
}

// doubtTarget stands in for seeing a slot fall, where the rules do not show it.
func (b *tracker) doubtTarget(slot int) {
	if !b.classic {
		return
	}
	b.targets[slot] /= 4
	if surest := slices.Max(b.targets[:]); surest > 0 {
		for i := range b.targets {
			b.targets[i] = max(1, b.targets[i]*whole/surest)
		}
	}
}

// follow gives each enemy rocket in view the likeliest past, and learns from it.
func (b *tracker) follow(sighted []tile) {
	// The last of these is the rocket that the enemy may have just fired.
	earlier := append(b.enemy, track{})
	next := pairUp(earlier, sighted, b.surprise)
	b.enemy = make([]track, len(sighted))
	for i, t := range sighted {
		b.enemy[i] = track{before: t + 2*stride, now: t}
	}
	launch := leg{}
	for i, r := range earlier {
		switch {
		case next[i] >= 0:
			b.enemy[next[i]].before = r.now
			if flown := (leg{end: sighted[next[i]]}); r.now == nowhere {
				launch = flown
			} else {
				b.habits.learn(r, flown)
			}
		case r.now != nowhere:
			b.explainLoss(r)
		default:
			launch = b.shortShot()
		}
	}
	b.habits.launches = append(b.habits.launches, launch)
}

const impossible = 1000

// surprise is how odd it would be for a rocket to have flown to a tile in two moves.
func (b *tracker) surprise(r track, to tile) int {
	if r.now == nowhere {
		if to.y() < lastRow-1 || offCentre(to.x()) > 2 {
			return impossible
		}
		return 3 + 3*(to.y()-lastRow+1)
	}
	if movesBetween(r.now, to) > 2 {
		return impossible
	}
	if slices.Contains(b.habits.after(r), leg{end: to}) {
		return 0
	}
	straight := 1 + abs(to.x()-r.now.x()) + 3*(to.y()-r.now.y()+2)
	if r.before == nowhere {
		return straight
	}
	return min(straight, 1+2*movesBetween(r.now+r.now-r.before, to)+(to.y()-r.now.y()+2)/2)
}

// pairUp gives each track the index of a sighting or -1. It takes the least surprising pairs
// first, and then moves a track on where that leaves one more sighting explained.
func pairUp(tracks []track, sighted []tile, surprise func(track, tile) int) []int {
	type pair struct{ track, sighting, surprise int }
	var pairs []pair
	for i, r := range tracks {
		for j, t := range sighted {
			if odd := surprise(r, t); odd < impossible {
				pairs = append(pairs, pair{i, j, odd})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.surprise - b.surprise })
	next, taken := slices.Repeat([]int{-1}, len(tracks)), make([]bool, len(sighted))
	for _, p := range pairs {
		if next[p.track] < 0 && !taken[p.sighting] {
			next[p.track], taken[p.sighting] = p.sighting, true
		}
	}
	for _, p := range pairs {
		if taken[p.sighting] {
			continue
		}
		heir := slices.IndexFunc(pairs, func(q pair) bool { return q.sighting == next[p.track] && next[q.track] < 0 })
		if heir >= 0 {
			next[pairs[heir].track], next[p.track], taken[p.sighting] = next[p.track], p.sighting, true
		}
	}
	return next
}

// explainLoss looks for the fire in which an enemy rocket ended.
func (b *tracker) explainLoss(r track) {
	var fresh, old []tile
	for _, t := range field {
		if b.marks[t] != rocket.Explosion || movesBetween(r.now, t) > 2 {
			continue
		}
		if f := b.fires[t]; f.lit == b.turn && (f.struck == 0 || t.y() <= r.now.y()) {
			fresh = append(fresh, t)
		} else if t.y() < r.now.y() && (t.y() > 0 || movesBetween(r.now, t) == r.now.y()) {
			old = append(old, t)
		}
	}
	if len(fresh) > 0 {
		t := slices.MinFunc(fresh, func(p, q tile) int { return b.misfit(r, p) - b.misfit(r, q) })
		if len(old) == 0 || b.misfit(r, t) <= 2 {
			b.habits.learn(r, b.endingAt(r, t))
			b.fires[t].lit = -1 // explained
			return
		}
	}
	for _, t := range old {
		b.fires[t].atMost = b.turn + burnTurns - 1
	}
	if len(old) == 1 && (r.now.y() > 1 || b.alive == [rocket.Slots]bool{true, true, true}) {
		b.fires[old[0]].atLeast = max(b.fires[old[0]].atLeast, b.turn+burnTurns-2)
		b.habits.learn(r, b.endingAt(r, old[0]))
	}
}

// misfit is how ill a new fire suits the end of a rocket.
func (b *tracker) misfit(r track, t tile) int {
	distance := movesBetween(r.now, t)
	if struck := b.fires[t].struck; struck > 0 && distance > struck-b.turn+2 {
		return impossible
	}
	return distance
}

func (b *tracker) endingAt(r track, t tile) leg {
	switch f, distance := b.fires[t], movesBetween(r.now, t); {
	case f.lit == b.turn && f.struck == 0 && distance <= 1:
		return leg{via: t, spent: true}
	case distance == 1 && f.struck != b.turn:
		return leg{via: t}
	default:
		return leg{end: t}
	}
}

// shortShot finds the enemy's latest shot where it has exploded at the gates, unseen in flight.
func (b *tracker) shortShot() leg {
	for gate := range gates {
		if t := at(firstGateX+gate, lastRow); b.fires[t].lit == b.turn {
			return leg{via: t, spent: true}
		}
	}
	return leg{}
}
