package direct

import (
	"fmt"
	"slices"

	"botarena/engine/match"
	"botarena/engine/rocket"
)

const (
	// warningMoves is how near to a live slot a rocket is a threat.
	warningMoves = 4
	// openingTurns takes the first rockets halfway across, where they may meet.
	openingTurns = 5
)

// ReadDuel reads a duel of Rocket Bots.
func ReadDuel(replay *rocket.Replay, story match.Story) Reading {
	reading := Reading{
		Tension: duelTension(replay),
		Pace: Pace{
			AfterProgress: 6, AfterThreat: 3, FalseAlarms: 20, Ramp: 3, Speed: 6,
			Caption: "Fast-forward: nothing new is getting through.",
		},
		Chart: Chart{Label: "Points"},
		Limit: replay.Record.Rules.Turns(),
	}
	for turn, frame := range replay.Frames {
		for side, score := range frame.Score {
			reading.Chart.Lines[side] = append(reading.Chart.Lines[side], float64(score))
		}
		if story.Turns[turn].Key != nil {
			reading.Keys = append(reading.Keys, turn)
		}
	}
	reading.Decider = decidingRocket(replay, story, reading)
	reading.Why = whyDuel(replay, story, reading)
	return reading
}

// duelTension calls a rocket a threat when it nears a live slot from a tile that no rocket
// bound for that slot has survived since the last point. One that is stopped where its like always are is no news.
func duelTension(replay *rocket.Replay) []Tension {
	type approach struct{ at, target rocket.Point }
	seen := map[approach]bool{}
	tension := make([]Tension, len(replay.Frames))
	for turn := 1; turn < len(tension); turn++ {
		raise := func(to Tension) { tension[turn] = max(tension[turn], to) }
		if turn <= openingTurns {
			raise(Progress)
		}
		if turn >= replay.Record.Rules.Turns()-1 {
			raise(Brink)
		}
		for i := range replay.Flights {
			flight := &replay.Flights[i]
			if flight.Destroyed && flight.Ended == turn {
				raise(Progress)
				clear(seen)
			}
			movesLeft := len(flight.Route) - 1 - (turn - flight.Fired + 1)
			inFlight := flight.Fired <= turn && (turn < flight.Ended || flight.Fate == rocket.Flying)
			here := approach{flight.At(turn), flight.Route[len(flight.Route)-1]}
			if !inFlight || movesLeft > warningMoves || !standsAt(replay, turn, here.target) {
				continue
			}
			if movesLeft == 1 {
				raise(Brink)
			} else if !seen[here] {
				raise(Threat)
			}
			seen[here] = true
		}
	}
	return tension
}

// standsAt is whether a hit on a tile would destroy a slot, as things stand after a turn.
func standsAt(replay *rocket.Replay, turn int, at rocket.Point) bool {
	for side, slots := range replay.Frames[turn].Alive {
		for slot := range slots {
			if rocket.SlotPoint(side, slot) != at {
				continue
			}
			if side == rocket.Top && replay.Record.Rules == rocket.Classic {
				slot = rocket.Slots - 1 - slot
			}
			return slots[slot]
		}
	}
	return false
}

// decidingRocket took the loser's last slot, or else put the winner ahead for good, or else was a draw's last.
func decidingRocket(replay *rocket.Replay, story match.Story, reading Reading) *Decider {
	turn := reading.Chart.settled()
	if story.Winner == nil || replay.Frames[replay.Record.Turns].Alive[1-*story.Winner] == [rocket.Slots]bool{} {
		turn = slices.Max(append([]int{0}, reading.Keys...))
	}
	index := slices.IndexFunc(replay.Flights, func(f rocket.Flight) bool {
		return f.Destroyed && f.Ended == turn && (story.Winner == nil || f.Hit.Side != *story.Winner)
	})
	if index < 0 {
		return nil
	}
	flight := replay.Flights[index]
	names, whose := story.Names(), "its own"
	if flight.Hit.Side != flight.Side {
		whose = names[flight.Hit.Side] + "'s"
	}
	caption := fmt.Sprintf("%s fires from slot %d on turn %d, and destroys %s slot %d on turn %d.",
		names[flight.Side], flight.Slot, flight.Fired, whose, flight.Hit.Slot, turn)
	return &Decider{Turn: turn, RunUp: min(flight.Ended-flight.Fired, 5), Caption: caption, Flight: &index}
}

// salvo is what became of one side's rockets.
type salvo struct {
	fired, hits, ownGoals int
	// lost counts the others that came down, in the order of losses.
	lost [len(losses)]int
}

var losses = [...]string{"collided", "flew into fire", "ran out of path", "left the field", "hit a wreck"}

func salvoOf(replay *rocket.Replay, side int) (s salvo) {
	for _, flight := range replay.Flights {
		if flight.Side != side {
			continue
		}
		s.fired++
		switch {
		case flight.Destroyed && flight.Hit.Side == side:
			s.ownGoals++
		case flight.Destroyed:
			s.hits++
		case flight.Fate != rocket.Flying:
			s.lost[slices.Index([]rocket.Fate{rocket.Collided, rocket.Burned, rocket.Spent, rocket.LeftField, rocket.HitSlot}, flight.Fate)]++
		}
	}
	return s
}

// commonestLoss is the end of a sentence, such as " (62 flew into fire)".
func (s salvo) commonestLoss() string {
	most := slices.Max(s.lost[:])
	if most == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d %s)", most, losses[slices.Index(s.lost[:], most)])
}

func whyDuel(replay *rocket.Replay, story match.Story, reading Reading) string {
	if story.Winner == nil {
		return whyDrawn(salvoOf(replay, rocket.Bottom), salvoOf(replay, rocket.Top), reading.Keys)
	}
	winner := *story.Winner
	won, lost := salvoOf(replay, winner), salvoOf(replay, 1-winner)
	name, other := story.Names()[winner], story.Names()[1-winner]
	if won.hits <= lost.hits+won.ownGoals {
		return fmt.Sprintf("%s won because %s destroyed %d of its own slots.", name, other, lost.ownGoals)
	}
	why := fmt.Sprintf("%s won by getting %s through, while %s ", name, match.Count(won.hits, "rocket"), other)
	switch {
	case lost.fired == 0:
		return why + "never fired."
	case lost.hits == 0:
		return why + fmt.Sprintf("scored with none of its %d%s.", lost.fired, lost.commonestLoss())
	default:
		return why + fmt.Sprintf("scored with %d of its %d%s.", lost.hits, lost.fired, lost.commonestLoss())
	}
}

func whyDrawn(both, other salvo, keys []int) string {
	both.fired += other.fired
	for i, count := range other.lost {
		both.lost[i] += count
	}
	switch {
	case len(keys) > 0:
		each := (both.hits + both.ownGoals + other.hits + other.ownGoals) / 2
		return fmt.Sprintf("Nobody won, because each bot lost %s, the last on turn %d.", match.Count(each, "slot"), keys[len(keys)-1])
	case both.fired == 0:
		return "Nobody won, because neither bot fired."
	default:
		return fmt.Sprintf("Nobody won, because no slot fell to the %s fired%s.", match.Count(both.fired, "rocket"), both.commonestLoss())
	}
}
