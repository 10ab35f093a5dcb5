package rocketbots

import (
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

type tortoise struct{ shots uint }

var shell = [5]rocket.Shot{rocket.Fire(0, "7"), rocket.Fire(0, "0"), rocket.Fire(1, "0"), rocket.Fire(2, "0"), rocket.Fire(2, "1")}

func (b *tortoise) Fire(*rocket.View) rocket.Shot {
	shot := b.shots
	b.shots++
	if shot < rocket.Slots {
		return rocket.Fire(int(shot), across+"0")
	}
	return shell[shot%5]
}

type wallE struct {
	random *rng.Stream
	shots  uint
}

var bricks = [3]rocket.Shot{rocket.Fire(2, "1"), rocket.Fire(0, "7"), rocket.Fire(1, "0")}

// Fire leaves out the entry's change of aim after 102 shots, which no duel reaches.
func (b *wallE) Fire(view *rocket.View) rocket.Shot {
	phase := b.shots % 4
	b.shots++
	if phase == 0 {
		if b.random.IntN(2) == 0 && view.SlotAlive(2) {
			return rocket.Fire(2, "0110000077")
		}
		return rocket.Fire(0, "0770000011")
	}
	for _, brick := range bricks[phase-1:] {
		if view.SlotAlive(brick.Slot) {
			return brick
		}
	}
	return rocket.Fire(1, "")
}
