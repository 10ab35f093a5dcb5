package digiwar

import (
	"errors"
	"fmt"

	"botarena/engine/match"
	"botarena/engine/rng"
)

// Record is everything needed to show a fight again without its digimons. The
// dice are rolled again from the seed.
type Record struct {
	Settings Settings      `json:"settings"`
	Seed     rng.Seed      `json:"seed"`
	First    int           `json:"first"`
	Teams    [2]TeamRecord `json:"teams"`
	// Moves has one entry a turn, the teams alternating from First.
	Moves   []Move  `json:"moves"`
	Outcome Outcome `json:"outcome"`
}

// TeamRecord is who fought for a team, and what they printed or got wrong.
type TeamRecord struct {
	Name     string       `json:"name"`
	Digimons [2]Picked    `json:"digimons"`
	Notes    []match.Note `json:"notes"`
}

// Picked is a digimon's name and the points keyed in for it, before the budget.
type Picked struct {
	Name   string `json:"name"`
	Points Points `json:"points"`
}

func (r *Record) checkSetup() error {
	if r.First != 0 && r.First != 1 {
		return fmt.Errorf("the team that starts must be 0 or 1, not %d", r.First)
	}
	for _, team := range r.Teams {
		for _, digimon := range team.Digimons {
			if err := errors.Join(match.CheckName(digimon.Name), digimon.Points.Check()); err != nil {
				return fmt.Errorf("%s: %w", match.CleanName(digimon.Name), err)
			}
		}
		if err := errors.Join(match.CheckName(team.Name), match.CheckNotes(team.Notes, len(r.Moves))); err != nil {
			return err
		}
	}
	return errors.Join(r.Settings.Check(), r.Seed.Check())
}
