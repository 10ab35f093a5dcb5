package rocketbots

import "botarena/engine/rocket"

type hatTrick struct{ shots uint }

// hatTricks has a volley for each set of live slots, slot 0 being the lowest bit.
// The entry mixes up left and right, so several volleys fire from wrecks.
var hatTricks = [8][3]rocket.Shot{
	0b111: {rocket.Fire(0, "770002000020"), rocket.Fire(2, "11000060007"), rocket.Fire(1, across)},
	0b101: {rocket.Fire(0, "770002000020"), rocket.Fire(2, "11000060007"), rocket.Fire(0, "0000000001")},
	0b110: {rocket.Fire(0, "770002000020"), rocket.Fire(1, "11000060000"), rocket.Fire(0, "0000000001")},
	0b011: {rocket.Fire(2, "777702000020"), rocket.Fire(1, "11000060000"), rocket.Fire(1, across)},
	0b100: {rocket.Fire(0, across), rocket.Fire(0, "0000000001"), rocket.Fire(0, "0000000011")},
	0b010: {rocket.Fire(1, across), rocket.Fire(1, "0000000010"), rocket.Fire(1, "0000000700")},
	0b001: {rocket.Fire(2, across), rocket.Fire(2, "0000007000"), rocket.Fire(2, "0000077000")},
}

func (b *hatTrick) Fire(view *rocket.View) rocket.Shot {
	alive := 0
	for slot := range rocket.Slots {
		if view.SlotAlive(slot) {
			alive |= 1 << slot
		}
	}
	b.shots++
	return hatTricks[alive][(b.shots-1)%3]
}
