package mission

import (
	"fmt"
	"slices"

	"botarena/engine/rocket"
)

var duels = kind{
	measures: map[string]measure{
		"hits":    {"Destroy", "enemy slot", "", flights(destroys(theirs), tellFlight), whyNoHit},
		"losses":  {"Lose", "slot", "", flights(destroys(mine), tellFlight), nil},
		"shots":   {"Fire", "rocket", "", shots, nil},
		"dropped": {"Try", "shot", " from a wrecked slot", dropped, nil},
		"crashes": {"Lose", "rocket", " in a fire or a collision", flights(crashes(mine), tellFlight), nil},
		"repeats": {"Land", "rocket", " on a slot that is wrecked already", flights(hitsWreck, tellFlight), nil},
		"stops":   {"Stop", "enemy rocket", "", flights(crashes(theirs), tellFlight), whyNoStop},
	},
	whyNotWon: func(p played, until int) event {
		if lost := flights(destroys(mine), tellFlight)(p); len(lost) > 0 && lost[0].turn <= until {
			return lost[0]
		}
		return whyNoHit(p, 0, until)
	},
}

func duelOf(p played) *rocket.Replay { return p.replay.(*rocket.Replay) }

func destroys(side int) func(rocket.Flight) bool {
	return func(f rocket.Flight) bool { return f.Destroyed && f.Hit.Side == side }
}

func hitsWreck(f rocket.Flight) bool {
	return f.Side == mine && f.Fate == rocket.HitSlot && !f.Destroyed
}

func crashes(side int) func(rocket.Flight) bool {
	return func(f rocket.Flight) bool {
		return f.Side == side && (f.Fate == rocket.Collided || f.Fate == rocket.Burned)
	}
}

func flights(counts func(rocket.Flight) bool, tell func(rocket.Flight) event) func(played) []event {
	return func(p played) (events []event) {
		for _, flight := range duelOf(p).Flights {
			if counts(flight) {
				events = append(events, tell(flight))
			}
		}
		slices.SortStableFunc(events, func(a, b event) int { return a.turn - b.turn })
		return events
	}
}

func shots(p played) (events []event) {
	for _, f := range duelOf(p).Flights {
		if f.Side == mine {
			events = append(events, eventf(f.Fired, "On turn %d you fired rocket number %d.", f.Fired, len(events)+1))
		}
	}
	return events
}

func dropped(p played) (events []event) {
	duel := duelOf(p)
	for i, shot := range duel.Record.Sides[mine].Shots {
		if turn := 2*i + 1; shot.Fired && !duel.Frames[turn-1].Alive[mine][shot.Slot] {
			events = append(events, eventf(turn, "On turn %d curSlot was %d. That slot is wrecked, so no rocket left it.", turn, shot.Slot))
		}
	}
	return events
}

// tellFlight uses the rows and columns of the student's grid.
func tellFlight(f rocket.Flight) event {
	at := f.At(f.Ended)
	tile := fmt.Sprintf("row %d, column %d", at.Y, at.X)
	var fate string
	switch {
	case f.Fate == rocket.Flying:
		fate = "was still flying at the end"
	case f.Fate == rocket.Spent:
		fate = "ran out of path at " + tile
	case f.Fate == rocket.Collided:
		fate = "collided with another at " + tile
	case f.Fate == rocket.Burned:
		fate = "flew into the fire at " + tile
	case f.Fate == rocket.LeftField:
		fate = "flew off the field at " + tile
	case !f.Destroyed:
		fate = fmt.Sprintf("hit the slot in column %d, which was wrecked already", at.X)
	case f.Hit.Side == theirs:
		fate = fmt.Sprintf("destroyed the enemy's slot in column %d", at.X)
	case f.Side == mine && f.Ended == f.Fired:
		fate = fmt.Sprintf("destroyed your own slot %d: a path cannot be empty, and must start with 7, 0 or 1", f.Hit.Slot)
	case f.Side == mine:
		fate = fmt.Sprintf("came back and destroyed your own slot %d", f.Hit.Slot)
	default:
		fate = fmt.Sprintf("destroyed your slot %d", f.Hit.Slot)
	}
	return eventf(f.Ended, "%s rocket of turn %d %s.", [2]string{"Your", "The enemy's"}[f.Side], f.Fired, fate)
}

// whyNoHit prefers a rocket that was meant for the enemy's slots to one that was meant to block.
func whyNoHit(p played, since, until int) event {
	wasted := func(f rocket.Flight) bool {
		return f.Side == mine && !destroys(theirs)(f) && f.Fate != rocket.Flying && f.Ended > since && f.Ended <= until
	}
	aimed := func(f rocket.Flight) bool { return wasted(f) && len(f.Route) > rocket.Rows }
	if found := slices.Concat(flights(aimed, tellMiss)(p), flights(wasted, tellMiss)(p)); len(found) > 0 {
		return found[0]
	}
	if len(shots(p)) == 0 {
		return event{until, "You never fired a rocket."}
	}
	return event{turn: until}
}

func tellMiss(f rocket.Flight) event {
	told := tellFlight(f)
	if f.Fate == rocket.Spent || f.Fate == rocket.LeftField {
		told.says += " The enemy's slots are in row 9, columns 6 to 8."
	}
	return told
}

// whyNoStop follows the first rocket that got through, and the first that was sent to meet it.
func whyNoStop(p played, _, until int) event {
	all := duelOf(p).Flights
	at := slices.IndexFunc(all, func(f rocket.Flight) bool { return f.Side == theirs && !crashes(theirs)(f) && f.Fired <= until })
	if at < 0 {
		return event{turn: until}
	}
	through := all[at]
	for _, f := range all[at:] {
		if f.Side == mine && f.Fired > through.Fired && f.Fired <= through.Ended {
			turn := min(f.Fired+len(f.Route)-2, f.Ended, through.Ended)
			ours, other := f.At(turn), through.At(turn)
			return eventf(turn, "On turn %d your rocket was at row %d, column %d, and the enemy's at row %d, column %d.", turn, ours.Y, ours.X, other.Y, other.X)
		}
	}
	return eventf((through.Fired+through.Ended)/2, "You fired nothing at the enemy's rocket of turn %d.", through.Fired)
}
