package rocket

import (
	"fmt"

	"botarena/engine/match"
	"botarena/engine/rng"
)

// Outcome is a duel's result.
type Outcome struct {
	Score [2]int
	Turns int
	// UsedChance is whether a bot drew a random number. If none did, every seed
	// gives this same duel.
	UsedChance bool
}

// Arena plays duels without recording them, reusing its memory. Its zero value
// is ready, for one goroutine at a time.
type Arena struct {
	board board
	seats [2]match.Seat
	views [2]View
}

// Score plays one duel.
func (a *Arena) Score(rules Rules, seed rng.Seed, bottom, top Entrant) Outcome {
	return a.play(rules, seed, [2]Entrant{bottom, top}, nil)
}

// Troubled is each seat's match.Seat.Troubled in the latest duel.
func (a *Arena) Troubled() [2]bool {
	return [2]bool{a.seats[Bottom].Troubled(), a.seats[Top].Troubled()}
}

// Play plays one duel and records it.
func Play(rules Rules, seed rng.Seed, bottom, top Entrant) *Record {
	record := &Record{Rules: rules, Seed: seed}
	arena, entrants := new(Arena), [2]Entrant{bottom, top}
	outcome := arena.play(rules, seed, entrants, record)
	record.Score, record.Turns = outcome.Score, outcome.Turns
	for side, entrant := range entrants {
		record.Sides[side].Name = match.CleanName(entrant.Name)
		record.Sides[side].Notes = arena.seats[side].Notes()
	}
	return record
}

func (a *Arena) play(rules Rules, seed rng.Seed, entrants [2]Entrant, record *Record) Outcome {
	b := &a.board
	b.reset(rules)
	var bots [2]Bot
	for side, entrant := range entrants {
		a.seats[side] = match.NewSeat(seed, side, record != nil)
		a.views[side] = newView(b, side)
		bots[side] = entrant.New(&a.seats[side])
	}
	for last := uint8(rules.Turns()); b.turn < last && !b.over(); {
		// The two sides are written out, since a loop over them is slower in WebAssembly.
		turn := int(b.turn) + 1
		a.seats[Bottom].Turn = turn
		bottom := bots[Bottom].Fire(&a.views[Bottom])
		if uint(bottom.Slot) >= Slots {
			bottom = a.refuseSlot(Bottom, bottom)
		}
		// A launch changes nothing that a bot can see, so both see the same board.
		b.launch(Bottom, bottom)
		a.seats[Top].Turn = turn
		top := bots[Top].Fire(&a.views[Top])
		if uint(top.Slot) >= Slots {
			top = a.refuseSlot(Top, top)
		}
		b.launch(Top, top)
		if record != nil {
			for side, shot := range [2]Shot{bottom, top} {
				record.Sides[side].Shots = append(record.Sides[side].Shots, shot.recorded())
			}
		}
		b.advance(min(2, last-b.turn))
	}
	return Outcome{
		Score:      b.score(),
		Turns:      int(b.turn),
		UsedChance: a.seats[Bottom].Random.Drawn() || a.seats[Top].Random.Drawn(),
	}
}

func isFiringTurn(turn int) bool { return turn&1 == 1 }

func (a *Arena) refuseSlot(side int, shot Shot) Shot {
	if seat := &a.seats[side]; shot.Fired && seat.Recording() {
		seat.Fault(match.Fault{
			Kind:    match.FaultAnswer,
			Message: fmt.Sprintf("there is no slot %d, so the shot is lost (the slots are 0, 1 and 2)", shot.Slot),
		})
	}
	return Shot{}
}
