package rocketbots

import (
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// lanes goes round five places, each tied to a slot, and skips those whose slot is wrecked.
type lanes struct{ next int }

// take relies on the duel being over once no slot is left.
func (l *lanes) take(view *rocket.View, slots *[5]int) int {
	for {
		lane := l.next
		if l.next++; l.next == len(slots) {
			l.next = 0
		}
		if view.SlotAlive(slots[lane]) {
			return lane
		}
	}
}

const across = "0000000000"

type moreDakka struct{ lanes }

var (
	dakkaSlots = [5]int{0, 0, 1, 2, 2}
	dakkaPaths = [5]string{"70000000001", across, across, across, "1000000007"}
)

func (b *moreDakka) Fire(view *rocket.View) rocket.Shot {
	lane := b.take(view, &dakkaSlots)
	return rocket.Fire(dakkaSlots[lane], dakkaPaths[lane])
}

// sniper's paths keep their own count, so they drift off their slots once one is lost.
type sniper struct {
	lanes
	shots uint
}

var (
	sniperSlots = [5]int{0, 2, 0, 1, 2}
	sniperPaths = [5]string{"7", "1", across, across, across}
)

func (b *sniper) Fire(view *rocket.View) rocket.Shot {
	b.shots++
	return rocket.Fire(sniperSlots[b.take(view, &sniperSlots)], sniperPaths[(b.shots-1)%5])
}

type sideShooter struct {
	lanes
	random *rng.Stream
	shots  int
}

var (
	sideSlots   = [5]int{0, 2, 1, 1, 1}
	sideRoutes  = [2][2]string{{"7700000011", "700000001"}, {"1100000077", "100000007"}}
	sideShields = [3]string{"0", "1", "7"}
)

func (b *sideShooter) Fire(view *rocket.View) rocket.Shot {
	b.shots++
	switch lane := b.take(view, &sideSlots); {
	case lane < len(sideRoutes):
		return rocket.Fire(sideSlots[lane], sideRoutes[lane][b.random.IntN(2)])
	case b.shots <= 30:
		return rocket.Fire(1, sideShields[lane-len(sideRoutes)])
	default:
		return rocket.Fire(1, across)
	}
}
