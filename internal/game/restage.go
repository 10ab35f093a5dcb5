package game

import (
	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/engine/rng"
)

// Restageable is a Game whose recorded matches can be set up again without anyone's code.
type Restageable interface {
	Restage(played *record.Match) Staging
}

// Staging is a match in which each player is a plan of the moves that it made, under its own name and stats.
type Staging struct {
	Settings Settings
	Seed     rng.Seed
	Sides    [2][]roster.Pick
}
