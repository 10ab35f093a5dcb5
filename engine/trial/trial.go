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

// Match plays one recorded match, with the bot on side 0.
type Match[Entrant any] func(seed rng.Seed, bot, opponent Entrant) (*record.Match, error)

// Duel tries a rocket bot.
func Duel(rules rocket.Rules) Match[rocket.Entrant] {
	return func(seed rng.Seed, bot, opponent rocket.Entrant) (*record.Match, error) {
		return record.OfDuel(rocket.Play(rules, seed, bot, opponent))
	}
}

// Fight tries a digimon, in a team of two of itself.
func Fight(settings digiwar.Settings) Match[digiwar.Entrant] {
	return func(seed rng.Seed, bot, opponent digiwar.Entrant) (*record.Match, error) {
		teams := [2]digiwar.Team{{Name: bot.Name, Digimons: [2]digiwar.Entrant{bot, bot}}, {Digimons: [2]digiwar.Entrant{opponent, opponent}}}
		return record.OfFight(digiwar.Play(digiwar.Fight{Settings: settings, Seed: seed, Teams: teams}))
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
		played, err := play(seed, bot, opponent)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if found := firstIn(played.Replay.Story()); found != nil {
			return found, nil
		}
	}
	return nil, nil
}

func firstIn(story match.Story) *Finding {
	for turn, chapter := range story.Turns {
		for _, line := range chapter.Lines {
			if line.Fault != nil && line.Side == 0 {
				return &Finding{turn, line}
			}
		}
	}
	return nil
}
