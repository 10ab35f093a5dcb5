package rocket

import (
	"maps"
	"slices"
	"testing"

	"botarena/engine/rng"
)

// listed is a rocket in the list that the classic rules describe.
type listed struct {
	side, age int
	at        tile
	path      string
	exploded  bool
}

// walk resolves a turn word for word as those rules say, and gives what each tile shows.
func walk(list []*listed) (kept []*listed, shown map[tile]Mark) {
	first := map[tile]*listed{}
	for _, r := range list {
		if r.exploded = r.exploded || r.path == ""; !r.exploded {
			r.at, r.path = (rocket(r.side)<<sideBit | rocket(r.at)).along(r.path).at(), r.path[1:]
		}
		if groundAt[r.at] != open {
			continue
		}
		if holder := first[r.at]; holder == nil {
			first[r.at] = r
		} else {
			holder.exploded, r.exploded = true, true
		}
		if r.exploded {
			r.age++
		}
		if r.age <= 5 {
			kept = append(kept, r)
		}
	}
	shown = map[tile]Mark{}
	for at, r := range first {
		if shown[at] = [2]Mark{Own, Enemy}[r.side]; r.exploded {
			shown[at] = Explosion
		}
	}
	return kept, shown
}

// The board takes a short cut through the classic rules, which this holds to the long way.
func TestClassicShowsWhatWalkingTheListDoes(t *testing.T) {
	b := new(board)
	for seed := range rng.Seed(200) {
		dice := seed.Stream(0)
		var list []*listed
		for b.reset(Classic); int(b.turn) < Classic.Turns(); {
			for side := 0; side < 2 && isFiringTurn(int(b.turn)+1); side++ {
				path := slices.Repeat([]byte{'0'}, 1+dice.IntN(12))
				for i := range path[1:] {
					path[i+1] += byte(dice.IntN(2) * dice.IntN(8))
				}
				shot := Fire(dice.IntN(Slots), string(path))
				b.alive[side] = allSlots
				b.launch(side, shot)
				list = append(list, &listed{side: side, at: slotTile(side, shot.Slot), path: shot.Path})
			}
			b.advance(1)
			var want map[tile]Mark
			list, want = walk(list)
			got := map[tile]Mark{}
			for _, occupied := range b.frame().Tiles {
				got[tileAt(occupied.X, occupied.Y)] = occupied.Mark
			}
			if !maps.Equal(got, want) {
				t.Fatalf("seed %d, turn %d: the board shows %q, and the list %q", seed, b.turn, got, want)
			}
		}
	}
}
