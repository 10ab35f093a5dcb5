package rocket

import (
	"errors"
	"fmt"

	"botarena/engine/match"
	"botarena/engine/rng"
)

// Record is everything needed to show a duel again without its bots.
type Record struct {
	Rules Rules         `json:"rules"`
	Seed  rng.Seed      `json:"seed"`
	Sides [2]SideRecord `json:"sides"`
	Score [2]int        `json:"score"`
	Turns int           `json:"turns"`
}

// SideRecord is what one bot did.
type SideRecord struct {
	Name string `json:"name"`
	// Shots has one entry for each firing turn, dropped shots included.
	Shots []Shot       `json:"shots"`
	Notes []match.Note `json:"notes"`
}

func (r *Record) check() error {
	if r.Rules != Standard && r.Rules != Classic {
		return fmt.Errorf("it names unknown rules, %.40q", r.Rules)
	}
	if r.Turns < 1 || r.Turns > r.Rules.Turns() {
		return fmt.Errorf("no duel has %d turns", r.Turns)
	}
	for _, side := range r.Sides {
		if want := (r.Turns + 1) / 2; len(side.Shots) != want {
			return fmt.Errorf("a side has %s where %d turns need %d", match.Count(len(side.Shots), "shot"), r.Turns, want)
		}
		if err := errors.Join(match.CheckName(side.Name), match.CheckNotes(side.Notes, r.Turns)); err != nil {
			return err
		}
	}
	return r.Seed.Check()
}
