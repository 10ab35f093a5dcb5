package bosses

import (
	"strings"

	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/internal/bosses/seer"
)

// challengers are written to beat a seer. The raiders leave to chance something that it would like to learn,
// and the last is a seer that seldom attacks.
func challengers() []rocket.Entrant {
	return []rocket.Entrant{
		raiding("Rusher", raider{}),
		raiding("Dawdler", raider{wait: func(r *raider) int { return r.random.IntN(5) }}),
		raiding("Lurker", raider{wait: func(r *raider) int { return 4 * r.random.IntN(4) }}),
		raiding("Salvo", raider{wait: func(r *raider) int { return 2 * (2 - r.shots%3) }}),
		raiding("Storm", raider{wait: func(r *raider) int { return 2 * (4 - r.shots%5) }}),
		raiding("Flanker", raider{wide: true}),
		raiding("Fencer", raider{parries: true, wait: func(r *raider) int { return r.random.IntN(2) }}),
		{Name: "Miser", New: seeing(seer.Temper{Boldness: 18, Foresight: 29})},
	}
}

// raider attacks the slots that stand in turn, by a random way through a gate that is not burning.
type raider struct {
	// wait is how many moves the next rocket wastes.
	wait          func(*raider) int
	wide, parries bool

	random  *rng.Stream
	shots   int
	target  int
	wrecked [rocket.Slots]bool
}

func raiding(name string, model raider) rocket.Entrant {
	return rocket.Entrant{Name: name, New: func(seat *match.Seat) rocket.Bot {
		r := model
		r.random, r.target = &seat.Random, seat.Random.IntN(rocket.Slots)
		return &r
	}}
}

func (r *raider) Fire(view *rocket.View) rocket.Shot {
	for slot := range rocket.Slots {
		x := rocket.FirstSlotColumn + slot
		r.wrecked[slot] = r.wrecked[slot] || view.At(x, rocket.Rows) == rocket.Explosion
		if r.parries && view.SlotAlive(slot) && view.At(x, 1) == rocket.Enemy && view.At(x, 0) == rocket.Empty {
			return block(view, slot)
		}
	}
	for r.target = (r.target + 1) % rocket.Slots; r.wrecked[r.target]; {
		r.target = (r.target + 1) % rocket.Slots
	}
	wait := 0
	if r.wait != nil {
		wait = r.wait(r)
	}
	r.shots++
	gate := r.clearGate(view, r.target, rocket.Rows-1)
	if r.wide && r.target != 1 {
		gate = 2*r.target - 1
	}
	slot := nearestSlot(view, r.random.IntN(rocket.Slots))
	return rocket.Fire(slot, r.wander(slot, r.clearGate(view, slot, 0), gate, wait)+climb(1, r.target-gate))
}

func (r *raider) clearGate(view *rocket.View, slot, row int) (gate int) {
	for range 4 {
		if gate = slot - 1 + r.random.IntN(3); view.At(rocket.FirstSlotColumn+gate, row) != rocket.Explosion {
			break
		}
	}
	return gate
}

// wander is a way from a slot, out by one gate and in at another, that wastes so many moves in the last rows.
func (r *raider) wander(slot, exit, gate, wait int) string {
	path, x, waitsOn := climb(1, exit-slot), exit, rocket.Rows-2-r.random.IntN(3)
	for row := 1; row < rocket.Rows; row++ {
		turn := r.random.IntN(3) - 1
		if r.wide && row < 4 {
			turn = min(max(gate-1, -1), 1)
		}
		left := rocket.Rows - 1 - row
		for abs(x+turn-gate) > left || abs(x+turn-1) > rocket.Columns/2-1 {
			turn = r.random.IntN(3) - 1
		}
		x += turn
		path += climb(1, turn)
		if row == waitsOn && wait > 0 {
			// It takes a triangle to waste an odd number, so a wait of one is three.
			path += strings.Repeat([]string{"26", "62", "40"}[r.random.IntN(3)], max(wait/2-wait%2, 0)) + strings.Repeat("360", wait%2)
		}
	}
	return path
}
