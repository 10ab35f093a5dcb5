package rocket

// The 2015 controller keeps exploded rockets in its list, in firing order, and
// ages each as it walks the list. That comes to this: an explosion shows for 6
// turns, and for 7 if its rocket was the first on the tile, since that one is
// marked by a later rocket, after the walk has passed it.
const classicBurnTurns = 6

// wreck is an exploded rocket, which under classic still has its place in the firing order.
type wreck struct {
	id    uint8
	at    tile
	until uint8
	_     uint8
}

// wreckClassic notes an explosion, and gives the last turn on which it shows.
func (b *board) wreckClassic(r rocket, struck bool) (until uint8) {
	until = b.turn + classicBurnTurns - 1
	if struck && b.firstOnTile(r) {
		until++
	}
	b.wrecks[b.wrecked] = wreck{id: r.id, at: r.at, until: until}
	b.wrecked++
	return until
}

// firstOnTile reports whether no wreck that was fired before the rocket lies on its tile.
func (b *board) firstOnTile(r rocket) bool {
	if b.burnsUntil[r.at] < b.turn {
		return true
	}
	// Wrecks are in order of their last turn, give or take one.
	for i := b.wrecked; i > 0 && b.wrecks[i-1].until+1 >= b.turn; i-- {
		if w := &b.wrecks[i-1]; w.at == r.at && w.id < r.id && w.until >= b.turn {
			return false
		}
	}
	return true
}
