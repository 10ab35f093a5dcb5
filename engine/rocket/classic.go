package rocket

// The 2015 controller keeps exploded rockets in its list, in firing order, and
// ages each as it walks the list. That comes to this: an explosion shows for 6
// turns, and for 7 if its rocket was the first on the tile, since that one is
// marked by a later rocket, after the walk has passed it.
const classicBurnTurns = 6

// firstOnTile reports whether no wreck that was fired before a rocket lies on its tile.
func (b *board) firstOnTile(id uint8, here *cell) bool {
	// Wrecks are in order of their last turn, give or take one.
	for wreck := here.lastWreck; wreck != noWreck && b.ends[wreck].burnsUntil+1 >= b.turn; wreck = b.ends[wreck].earlierWreck {
		if wreck < id && b.ends[wreck].burnsUntil >= b.turn {
			return false
		}
	}
	return true
}
