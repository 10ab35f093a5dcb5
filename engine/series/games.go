package series

import (
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// Game is how a competition's matches are played and scored.
type Game[Entrant any] struct {
	Scoring
	Name       func(Entrant) string
	NewReferee func() Referee[Entrant]
}

// Referee plays one match, and gives the outcome for side 0. It serves one goroutine at a time.
type Referee[Entrant any] func(seed rng.Seed, side0, side1 Entrant) Outcome

// Seating is who meets in a match, by their indexes, and its seed.
type Seating struct {
	Seats [2]int
	Seed  rng.Seed
}

// Scoring is what a game's scores mean.
type Scoring struct {
	// Best is the most that a side can score in a match.
	Best int
	// Wins is set where a score only says whether the side won.
	Wins bool
	// FairSeed gives a seed under which changing sides evens out every advantage.
	FairSeed func(rng.Seed) rng.Seed
}

// Estimate is the interval that suits the scores.
func (s Scoring) Estimate(average *Average) Estimate {
	if s.Wins {
		return average.Rate()
	}
	return average.Estimate()
}

// Adapt is the same game for entrants of another type.
func Adapt[From, To any](game Game[To], name func(From) string, convert func(From) To) Game[From] {
	return Game[From]{game.Scoring, name, func() Referee[From] {
		play := game.NewReferee()
		return func(seed rng.Seed, side0, side1 From) Outcome { return play(seed, convert(side0), convert(side1)) }
	}}
}

// Duels is Rocket Bots. Side 0 is the bottom.
func Duels(rules rocket.Rules) Game[rocket.Entrant] {
	return Game[rocket.Entrant]{
		Scoring: Scoring{Best: rocket.TotalScore, FairSeed: func(seed rng.Seed) rng.Seed { return seed }},
		Name:    func(bot rocket.Entrant) string { return bot.Name },
		NewReferee: func() Referee[rocket.Entrant] {
			arena := new(rocket.Arena)
			return func(seed rng.Seed, bottom, top rocket.Entrant) Outcome {
				duel := arena.Score(rules, seed, bottom, top)
				return Outcome{Score: duel.Score[rocket.Bottom], Against: duel.Score[rocket.Top], Turns: duel.Turns, Chance: duel.UsedChance, Troubled: arena.Troubled()}
			}
		},
	}
}

// Fights is Digiwar. Side 0 is team A, and the seed tosses for the start. A tie is not a win.
func Fights(settings digiwar.Settings) Game[digiwar.Team] {
	play := func(seed rng.Seed, a, b digiwar.Team) Outcome {
		fight, conduct := digiwar.Meter(digiwar.Fight{Settings: settings, Seed: seed, Teams: [2]digiwar.Team{a, b}, First: digiwar.Toss(seed)})
		var points [2]int
		if fight.Winner != nil {
			points[*fight.Winner] = 1
		}
		outcome := Outcome{Score: points[0], Against: points[1], Lead: conduct.Lead, Turns: fight.Turns, Chance: true, Troubled: conduct.Troubled}
		if fight.Reason == digiwar.Loop {
			outcome.Looped = conduct.Steps[1-*fight.Winner]
		}
		return outcome
	}
	return Game[digiwar.Team]{
		Scoring:    Scoring{Best: 1, Wins: true, FairSeed: tossedForA},
		Name:       func(team digiwar.Team) string { return team.Name },
		NewReferee: func() Referee[digiwar.Team] { return play },
	}
}

// tossedForA finds a seed whose toss lets team A start, so that the seed alone plays the fight again.
func tossedForA(seed rng.Seed) rng.Seed {
	for digiwar.Toss(seed) != 0 {
		seed = seed.Derive(0)
	}
	return seed
}
