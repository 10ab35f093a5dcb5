package tournament

import (
	"errors"
	"fmt"
	"slices"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

// Result is one thing that happened. Exactly one of its fields is set.
type Result struct {
	// Fight settles the next bout.
	Fight *Fight `json:"fight,omitempty"`
	// NoShow lists the schools of the next bout that did not come, and settles its game.
	NoShow []int `json:"noShow,omitempty"`
	// Withdrawn lists schools that lose every game that they have not finished.
	Withdrawn []int `json:"withdrawn,omitempty"`
}

// Fight is how a bout was fought and how it ended.
type Fight struct {
	Seed    rng.Seed        `json:"seed"`
	Picks   [2]Pick         `json:"picks"`
	Outcome digiwar.Outcome `json:"outcome"`
}

// Fought is the result of a fight.
func Fought(seed rng.Seed, picks [2]Pick, outcome digiwar.Outcome) Result {
	return Result{Fight: &Fight{Seed: seed, Picks: picks, Outcome: outcome}}
}

func (r Result) check(schools int, playing [2]int) error {
	switch kinds := min(len(r.NoShow), 1) + min(len(r.Withdrawn), 1); {
	case r.Fight != nil && kinds == 0:
		return r.Fight.check()
	case r.Fight != nil || kinds != 1:
		return errors.New("a result must be one fight, one no-show or one withdrawal")
	}
	for _, school := range r.NoShow {
		if !slices.Contains(playing[:], school) {
			return errors.New("only a school that is due to play can fail to show")
		}
	}
	for _, school := range r.Withdrawn {
		if school < 0 || school >= schools {
			return fmt.Errorf("there is no school %d to withdraw", school)
		}
	}
	return nil
}

func (f *Fight) check() error {
	if winner := f.Outcome.Winner; winner != nil && *winner != 0 && *winner != 1 {
		return fmt.Errorf("a fight's winner must be team 0 or 1, not %d", *winner)
	}
	if !slices.Contains([]digiwar.Reason{digiwar.Knockout, digiwar.Time, digiwar.Loop}, f.Outcome.Reason) {
		return fmt.Errorf("a fight ends by knockout, time or loop, not %.20q", f.Outcome.Reason)
	}
	return errors.Join(f.Seed.Check(), f.Picks[0].Check(SquadSize), f.Picks[1].Check(SquadSize))
}
