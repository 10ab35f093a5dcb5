//go:build !starter

package rocketgame

import (
	"fmt"

	"botarena/engine/record"
	"botarena/engine/rocket"
	"botarena/internal/game"
)

func (Game) Summarise(played *record.Match) game.Summary {
	replay := played.Replay.(*rocket.Replay)
	count := func(label string, counts func(rocket.Flight) bool) game.Tally {
		counted := game.Tally{Label: label}
		for _, flight := range replay.Flights {
			if counts(flight) {
				counted.Values[flight.Side]++
			}
		}
		return counted
	}
	met := func(fate rocket.Fate) func(rocket.Flight) bool {
		return func(f rocket.Flight) bool { return f.Fate == fate }
	}
	shots := count("Shots", func(rocket.Flight) bool { return true })
	hits := count("Hits", func(f rocket.Flight) bool { return f.Destroyed && f.Hit.Side != f.Side })
	spent := count("Ran out of path", met(rocket.Spent))
	duel := game.SummaryOf(
		shots,
		hits,
		count("Own goals", func(f rocket.Flight) bool { return f.Destroyed && f.Hit.Side == f.Side }).
			Advising("You destroyed a slot of your own. A path does that if it is empty, or starts sideways or with a number outside 0 to 7."),
		count("Collisions", met(rocket.Collided)),
		count("Lost in a fire", met(rocket.Burned)),
		spent,
		count("Hit a wreck", func(f rocket.Flight) bool { return f.Fate == rocket.HitSlot && !f.Destroyed }),
		count("Left the field", met(rocket.LeftField)).
			Advising("A rocket left the field. The enemy's slots are ten moves up, in columns 6, 7 and 8."),
		droppedShots(replay).Advising("You fired from a wrecked slot, which loses the shot. getSlot(i) tells you whether slot i is alive."),
	)
	for side, fired := range shots.Values {
		if fired == 0 {
			duel.Advice[side] = []string{"Your bot never fired. It needs a method fireRocket(Rocket[][] grid) that returns a path."}
		} else if hits.Values[side] == 0 && spent.Values[side] > 0 {
			duel.Advice[side] = append(duel.Advice[side], "A rocket ran out of path, and none hit. It takes ten moves up to reach the enemy's slots, in columns 6, 7 and 8.")
		}
	}
	for _, flight := range replay.Flights {
		duel.Flights = append(duel.Flights, FlightOf(flight))
	}
	return duel
}

// FlightOf puts a rocket's path and fate in words.
func FlightOf(flight rocket.Flight) game.Flight {
	return game.Flight{Side: flight.Side, Slot: flight.Slot, Fired: flight.Fired, Path: arrowsAlong(flight.Route), Fate: fateOf(flight)}
}

func droppedShots(replay *rocket.Replay) game.Tally {
	dropped := game.Tally{Label: "Tried a wrecked slot"}
	for side, played := range replay.Record.Sides {
		for _, shot := range played.Shots {
			if shot.Fired {
				dropped.Values[side]++
			}
		}
	}
	for _, flight := range replay.Flights {
		dropped.Values[flight.Side]--
	}
	return dropped
}

func arrowsAlong(route []rocket.Point) string {
	byStep := []rune("↙↓↘←·→↖↑↗")
	var arrows []rune
	for i := 1; i < len(route); i++ {
		arrows = append(arrows, byStep[3*(route[i].Y-route[i-1].Y+1)+route[i].X-route[i-1].X+1])
	}
	return string(arrows)
}

func fateOf(flight rocket.Flight) string {
	at := flight.At(flight.Ended)
	var fate string
	switch {
	case flight.Fate == rocket.Flying:
		fate = "Is still flying when the duel ends"
	case flight.Fate == rocket.Spent:
		fate = fmt.Sprintf("Explodes on tile %d,%d", at.X, at.Y)
	case flight.Fate == rocket.Collided:
		fate = fmt.Sprintf("Collides on tile %d,%d", at.X, at.Y)
	case flight.Fate == rocket.Burned:
		fate = fmt.Sprintf("Flies into the fire on tile %d,%d", at.X, at.Y)
	case flight.Fate == rocket.LeftField:
		fate = "Leaves the field"
	case !flight.Destroyed:
		fate = "Hits a slot that is already wrecked"
	case flight.Hit.Side == flight.Side:
		fate = fmt.Sprintf("Destroys its own slot %d", flight.Hit.Slot)
	default:
		fate = fmt.Sprintf("Destroys enemy slot %d", flight.Hit.Slot)
	}
	return fmt.Sprintf("%s on turn %d.", fate, flight.Ended)
}
