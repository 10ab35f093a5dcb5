package main

import (
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/tournament"
)

// benchDigiwar plays the largest tournament, which mixes every built-in with every other.
func benchDigiwar() error {
	schools, err := roster.Schools(roster.DemoSchools(tournament.MaxSchools))
	if err != nil {
		return err
	}
	rate, err := perSecond(1, func() (int, error) {
		played, err := tournament.NewAuto(digiwar.DefaultSettings(), 1, schools, tournament.MaxLegs)
		fights := -1
		for more := true; more && err == nil; fights++ {
			more, err = played.Step()
		}
		return fights, err
	})
	if err == nil {
		figure("a tournament of 32 schools, one core", "%8.0f fights/s", rate)
	}
	return err
}
