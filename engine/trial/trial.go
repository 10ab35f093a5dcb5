// Package trial looks for a bot's faults in a few recorded matches. A competition's
// own matches are not recorded, so a bot that only ever throws would just look weak.
package trial

import (
	"cmp"
	"context"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// Match plays one recorded match with the bot on side 0, and finds its first fault, if any.
type Match[Entrant any] func(seed rng.Seed, bot, opponent Entrant) (*Finding, error)

// Duel tries a rocket bot.
func Duel(rules rocket.Rules) Match[rocket.Entrant] {
	return func(seed rng.Seed, bot, opponent rocket.Entrant) (*Finding, error) {
		return First(record.OfDuel(rocket.Play(rules, seed, bot, opponent)))
	}
}

// Fight tries a digimon, in a team of two of itself.
func Fight(settings digiwar.Settings) Match[digiwar.Entrant] {
	return func(seed rng.Seed, bot, opponent digiwar.Entrant) (*Finding, error) {
		teams := [2]digiwar.Team{{Name: bot.Name, Digimons: [2]digiwar.Entrant{bot, bot}}, {Digimons: [2]digiwar.Entrant{opponent, opponent}}}
		return First(record.OfFight(digiwar.Play(digiwar.Fight{Settings: settings, Seed: seed, Teams: teams})))
	}
}

// Finding is a fault's line in the story of a trial, and its turn.
type Finding struct {
	Turn int `json:"turn"`
	match.Line
}

const maxOpponents = 14

// FirstFault tries the bot against the first opponents, and is nil if it never faults.
func (play Match[Entrant]) FirstFault(ctx context.Context, seed rng.Seed, bot Entrant, opponents []Entrant) (*Finding, error) {
	for _, opponent := range opponents[:min(len(opponents), maxOpponents)] {
		found, err := play(seed, bot, opponent)
		if err := cmp.Or(err, ctx.Err()); found != nil || err != nil {
			return found, err
		}
	}
	return nil, nil
}

// First is side 0's first fault in a match that could be recorded, or nil.
func First(played *record.Match, err error) (*Finding, error) {
	if err != nil {
		return nil, err
	}
	if found := Faults(played, 0); len(found) > 0 {
		return &found[0], nil
	}
	return nil, nil
}

// Faults are a side's, in order. It looks at the notes first, since telling a match's story costs far more than playing it.
func Faults(played *record.Match, side int) (found []Finding) {
	if match.FirstFault(played.Notes[side]) == nil {
		return nil
	}
	for turn, chapter := range played.Replay.Story().Turns {
		for _, line := range chapter.Lines {
			if line.Fault != nil && line.Side == side {
				found = append(found, Finding{turn, line})
			}
		}
	}
	return found
}
