// Package seer is the mind of the stronger Rocket Bots bosses. Before each shot it follows the
// rockets on the board (tracking.go), learns how the enemy flies (habits.go), plays the next
// turns out in 64 guessed futures (forecast.go), weighs the hits in them (threats.go), and fires
// along the path that is worth most across them (route.go).
//
// It sees only its rocket.View, draws only from its seat's stream, and counts in whole numbers.
package seer

import (
	"sync"

	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// Temper is what sets one seer apart from another. Each figure is out of 256.
type Temper struct {
	// Boldness is what an enemy slot is worth, against one of its own.
	Boldness int
	// Foresight is what stopping a rocket is worth while a later shot could still stop it.
	Foresight int
	// Wariness is how often it expects a rocket to waste a move, before it has seen any do so.
	// With none, it never expects that.
	Wariness int
	// Trust is the most that it relies on the enemy doing again what it did before.
	Trust int
}

// whole is certainty, or the worth of one slot.
const whole = 256

type seer struct {
	Temper
	random *rng.Stream
	board  tracker
}

// New is a bot for one duel.
func New(temper Temper, random *rng.Stream) rocket.Bot {
	s := &seer{Temper: temper, random: random}
	s.board.targets = [rocket.Slots]int{whole, whole, whole}
	return s
}

// forecasts are large, and hold nothing from one shot to the next.
var forecasts = sync.Pool{New: func() any { return new(forecast) }}

func (s *seer) Fire(view *rocket.View) rocket.Shot {
	s.board.look(view)
	future := forecasts.Get().(*forecast)
	defer forecasts.Put(future)
	future.make(s)
	slot, path := future.bestRoute(s)
	s.board.fired(path)
	return rocket.Fire(slot, directions(ownSlot(slot), path))
}

func (s *seer) chance(outOf256 int) bool { return int(s.random.Uint64()&255) < outOf256 }
