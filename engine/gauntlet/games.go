package gauntlet

import (
	"botarena/engine/digiwar"
	"botarena/engine/rocket"
	"botarena/engine/series"
)

// Game is how a gauntlet's matches are played and scored.
type Game[Entrant any] struct {
	game series.Game[Entrant]
	err  error
}

// Measure is what a gauntlet's means are of.
type Measure string

// The measures.
const (
	// MeanScore is a duel's score, from 0 to 6.
	MeanScore Measure = "score"
	// WinRate is the share of fights won, from 0 to 1. A tie is not a win.
	WinRate Measure = "win rate"
)

// MeasureOf names a game's means.
func MeasureOf(scoring series.Scoring) Measure {
	if scoring.Wins {
		return WinRate
	}
	return MeanScore
}

// Of is a gauntlet of any game.
func Of[Entrant any](game series.Game[Entrant]) Game[Entrant] { return Game[Entrant]{game: game} }

// Rocket is a gauntlet of duels. Side 0 is the bottom.
func Rocket(rules rocket.Rules) Game[rocket.Entrant] {
	rules, err := rocket.ParseRules(string(rules))
	return Game[rocket.Entrant]{series.Duels(rules), err}
}

// Digiwar is a gauntlet of fights, in which each team is two of one digimon.
// Side 0 is team A, which starts.
func Digiwar(settings digiwar.Settings) Game[digiwar.Entrant] {
	name := func(digimon digiwar.Entrant) string { return digimon.Name }
	twice := func(digimon digiwar.Entrant) digiwar.Team {
		return digiwar.Team{Digimons: [2]digiwar.Entrant{digimon, digimon}}
	}
	return Game[digiwar.Entrant]{series.Adapt(series.Fights(settings), name, twice), settings.Check()}
}
