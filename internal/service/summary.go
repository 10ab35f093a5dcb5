//go:build !starter

package service

import (
	"fmt"

	"github.com/shopspring/decimal"

	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/rocket"
)

func summaryMethods() Methods {
	return Methods{
		"match.summary": method(summarise),
	}
}

// summary is a finished match in figures, for a student who wants to know why it was lost.
type summary struct {
	Tallies []tally `json:"tallies"`
	// Advice names each side's likely mistakes, the gravest first.
	Advice [2][]string `json:"advice"`
	// Flights are a duel's, in the order in which the stage numbers them.
	Flights []flightSummary `json:"flights,omitempty"`
}

type tally struct {
	Label  string     `json:"label"`
	Values [2]float64 `json:"values"`
	// advice is for a side whose value is not 0, where that is always a mistake.
	advice string
}

func (t tally) advising(advice string) tally {
	t.advice = advice
	return t
}

func summaryOf(tallies ...tally) summary {
	summed := summary{Tallies: tallies, Advice: [2][]string{{}, {}}}
	for _, counted := range tallies {
		for side, value := range counted.Values {
			if value != 0 && counted.advice != "" {
				summed.Advice[side] = append(summed.Advice[side], counted.advice)
			}
		}
	}
	return summed
}

type flightSummary struct {
	Side  int `json:"side"`
	Slot  int `json:"slot"`
	Fired int `json:"fired"`
	// Path is an arrow for each move as it looks on screen.
	Path string `json:"path"`
	Fate string `json:"fate"`
}

func summarise(params struct{ Record string }) (summary, error) {
	played, err := record.Decode([]byte(params.Record))
	if err != nil {
		return summary{}, err
	}
	switch replay := played.Replay.(type) {
	case *rocket.Replay:
		return summariseDuel(replay), nil
	case *digiwar.Replay:
		return summariseFight(replay), nil
	default:
		return summary{}, fmt.Errorf("%s has no summary", played.Game)
	}
}

func summariseDuel(replay *rocket.Replay) summary {
	count := func(label string, counts func(rocket.Flight) bool) tally {
		counted := tally{Label: label}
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
	duel := summaryOf(
		shots,
		hits,
		count("Own goals", func(f rocket.Flight) bool { return f.Destroyed && f.Hit.Side == f.Side }).
			advising("You destroyed a slot of your own. A path does that if it is empty, or starts sideways or with a number outside 0 to 7."),
		count("Collisions", met(rocket.Collided)),
		count("Lost in a fire", met(rocket.Burned)),
		spent,
		count("Hit a wreck", func(f rocket.Flight) bool { return f.Fate == rocket.HitSlot && !f.Destroyed }),
		count("Left the field", met(rocket.LeftField)).
			advising("A rocket left the field. The enemy's slots are ten moves up, in columns 6, 7 and 8."),
		droppedShots(replay).advising("You fired from a wrecked slot, which loses the shot. getSlot(i) tells you whether slot i is alive."),
	)
	for side, fired := range shots.Values {
		if fired == 0 {
			duel.Advice[side] = []string{"Your bot never fired. It needs a method fireRocket(Rocket[][] grid) that returns a path."}
		} else if hits.Values[side] == 0 && spent.Values[side] > 0 {
			duel.Advice[side] = append(duel.Advice[side], "A rocket ran out of path, and none hit. It takes ten moves up to reach the enemy's slots, in columns 6, 7 and 8.")
		}
	}
	for _, flight := range replay.Flights {
		duel.Flights = append(duel.Flights, flightSummary{flight.Side, flight.Slot, flight.Fired, arrowsAlong(flight.Route), fateOf(flight)})
	}
	return duel
}

func droppedShots(replay *rocket.Replay) tally {
	dropped := tally{Label: "Tried a wrecked slot"}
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

func summariseFight(replay *digiwar.Replay) summary {
	total := func(label string, of func(digiwar.Turn) decimal.Decimal) tally {
		var sums [2]decimal.Decimal
		for _, turn := range replay.Turns {
			sums[turn.Team] = sums[turn.Team].Add(of(turn))
		}
		return tally{Label: label, Values: [2]float64{sums[0].InexactFloat64(), sums[1].InexactFloat64()}}
	}
	// Damage is what the target lost, so the part of a blow beyond a knockout is not counted.
	damage := func(move digiwar.Move) func(digiwar.Turn) decimal.Decimal {
		return func(t digiwar.Turn) decimal.Decimal {
			return onlyIf(t.Move == move, t.Before.TotalHP(1-t.Team).Sub(t.After.TotalHP(1-t.Team)))
		}
	}
	one := decimal.NewFromInt(1)
	blows, spells := total("ATTACK damage", damage(digiwar.Attack)), total("MATTACK damage", damage(digiwar.MagicAttack))
	fight := summaryOf(
		blows,
		spells,
		total("HEAL gained", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Move == digiwar.Heal, t.Amount) }),
		total("Tags", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Move == digiwar.Tag && !t.Wasted, one) }),
		total("Attacks blocked", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Blocked, one) }),
		total("Moves wasted", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Wasted, one) }).
			advising("You wasted a move. A MATTACK without enough MP does nothing, and neither does a TAG with a dead partner."),
		total("Moves forfeited", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Move == digiwar.NoMove, one) }).
			advising("An exception, a null answer or too much thinking forfeits the move."),
	)
	for team := range fight.Advice {
		if blows.Values[team]+spells.Values[team] == 0 {
			fight.Advice[team] = append(fight.Advice[team], "Your team did no damage. An ATTACK needs points in physical attack, and a MATTACK in magic attack.")
		}
	}
	return fight
}

func onlyIf(condition bool, amount decimal.Decimal) decimal.Decimal {
	if condition {
		return amount
	}
	return decimal.Zero
}
