package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// trial plays one recorded match. A competition's own matches are not recorded,
// so without trials a bot that only ever throws would just look weak.
type trial[Entrant any] func(seed rng.Seed, bot, opponent Entrant) (*record.Match, error)

func trialDuel(rules rocket.Rules) trial[rocket.Entrant] {
	return func(seed rng.Seed, bot, opponent rocket.Entrant) (*record.Match, error) {
		return record.OfDuel(rocket.Play(rules, seed, bot, opponent))
	}
}

func trialFight(settings digiwar.Settings) trial[digiwar.Entrant] {
	return func(seed rng.Seed, bot, opponent digiwar.Entrant) (*record.Match, error) {
		teams := [2]digiwar.Team{{Name: bot.Name, Digimons: [2]digiwar.Entrant{bot, bot}}, {Digimons: [2]digiwar.Entrant{opponent, opponent}}}
		return record.OfFight(digiwar.Play(digiwar.Fight{Settings: settings, Seed: seed, Teams: teams}))
	}
}

const maxTrials = 14

// warn tries each bot against the first opponents, and reports its first fault.
func (play trial[Entrant]) warn(s *session, seed rng.Seed, bots, opponents []Entrant) error {
	var warnings strings.Builder
	err := withProgress(s, "trials", func(ctx context.Context, show func(done, total int)) error {
		for i, bot := range bots {
			show(i, len(bots))
			for _, opponent := range opponents[:min(len(opponents), maxTrials)] {
				played, err := play(seed, bot, opponent)
				if err := cmp.Or(err, ctx.Err()); err != nil {
					return err
				}
				if turn, line := firstFault(played.Replay.Story()); line != nil {
					fmt.Fprintf(&warnings, "turn %d of a trial match: %s\n", turn, plain(describeFault(*line)))
					break
				}
			}
		}
		return nil
	})
	if err == nil {
		fmt.Fprint(s.err, warnings.String())
	}
	return err
}

func firstFault(story match.Story) (int, *match.Line) {
	for turn, chapter := range story.Turns {
		for _, line := range chapter.Lines {
			if line.Fault != nil && line.Side == 0 {
				return turn, &line
			}
		}
	}
	return 0, nil
}
