package gauntlet

import (
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/series"
)

// Game is how a gauntlet's matches are played and scored.
type Game[Entrant any] struct {
	scoring
	err        error
	name       func(Entrant) string
	newReferee func() referee[Entrant]
}

// referee plays one match, and gives the outcome for side 0.
type referee[Entrant any] func(seed rng.Seed, side0, side1 Entrant) series.Outcome

type scoring struct {
	measure  Measure
	best     int
	estimate func(*series.Average) series.Estimate
	// fairSeed gives a seed under which changing sides evens out every advantage.
	fairSeed func(rng.Seed) rng.Seed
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

// Rocket is a gauntlet of duels. Side 0 is the bottom.
func Rocket(rules rocket.Rules) Game[rocket.Entrant] {
	rules, err := rocket.ParseRules(string(rules))
	return Game[rocket.Entrant]{
		scoring: scoring{MeanScore, rocket.TotalScore, (*series.Average).Estimate, func(seed rng.Seed) rng.Seed { return seed }},
		err:     err,
		name:    func(bot rocket.Entrant) string { return bot.Name },
		newReferee: func() referee[rocket.Entrant] {
			arena := new(rocket.Arena)
			return func(seed rng.Seed, bottom, top rocket.Entrant) series.Outcome {
				duel := arena.Score(rules, seed, bottom, top)
				return series.Outcome{Score: duel.Score[rocket.Bottom], Against: duel.Score[rocket.Top], Turns: duel.Turns, Chance: duel.UsedChance}
			}
		},
	}
}

// Digiwar is a gauntlet of fights, in which each team is two of one digimon.
// Side 0 is team A, which starts.
func Digiwar(settings digiwar.Settings) Game[digiwar.Entrant] {
	play := func(seed rng.Seed, a, b digiwar.Entrant) series.Outcome {
		teams := [2]digiwar.Team{{Digimons: [2]digiwar.Entrant{a, a}}, {Digimons: [2]digiwar.Entrant{b, b}}}
		fight := digiwar.Score(digiwar.Fight{Settings: settings, Seed: seed, Teams: teams})
		var points [2]int
		if fight.Winner != nil {
			points[*fight.Winner] = 1
		}
		return series.Outcome{Score: points[0], Against: points[1], Turns: fight.Turns, Chance: true}
	}
	return Game[digiwar.Entrant]{
		scoring:    scoring{WinRate, 1, (*series.Average).Rate, tossedForA},
		err:        settings.Check(),
		name:       func(digimon digiwar.Entrant) string { return digimon.Name },
		newReferee: func() referee[digiwar.Entrant] { return play },
	}
}

// tossedForA finds a seed whose toss lets team A start, so that the seed alone plays the fight again.
func tossedForA(seed rng.Seed) rng.Seed {
	for digiwar.Toss(seed) != 0 {
		seed = seed.Derive(0)
	}
	return seed
}
