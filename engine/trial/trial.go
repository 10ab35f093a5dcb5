// Package trial looks for a bot's faults in a few recorded matches. A competition's
// own matches are not recorded, so a bot that only ever throws would just look weak.
package trial

import (
	"cmp"
	"context"
	"slices"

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
		duel := rocket.Play(rules, seed, bot, opponent)
		return firstIn(duel, duel.Sides[0].Notes, record.OfDuel)
	}
}

// Fight tries a digimon, in a team of two of itself.
func Fight(settings digiwar.Settings) Match[digiwar.Entrant] {
	return func(seed rng.Seed, bot, opponent digiwar.Entrant) (*Finding, error) {
		teams := [2]digiwar.Team{{Name: bot.Name, Digimons: [2]digiwar.Entrant{bot, bot}}, {Digimons: [2]digiwar.Entrant{opponent, opponent}}}
		fight := digiwar.Play(digiwar.Fight{Settings: settings, Seed: seed, Teams: teams})
		return firstIn(fight, fight.Teams[0].Notes, record.OfFight)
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

// firstIn looks at the notes first, since telling a match's story costs far more than playing it.
func firstIn[Record any](played Record, notes []match.Note, open func(Record) (*record.Match, error)) (*Finding, error) {
	if !slices.ContainsFunc(notes, func(note match.Note) bool { return note.Fault != nil }) {
		return nil, nil
	}
	opened, err := open(played)
	if err != nil {
		return nil, err
	}
	for turn, chapter := range opened.Replay.Story().Turns {
		for _, line := range chapter.Lines {
			if line.Fault != nil && line.Side == 0 {
				return &Finding{turn, line}, nil
			}
		}
	}
	return nil, nil
}
