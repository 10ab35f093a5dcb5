//go:build !starter

package service

import (
	"cmp"
	"errors"

	"botarena/bots/roster"
	"botarena/engine/gauntlet"
	"botarena/engine/rng"
	"botarena/internal/game"
)

func (s *Service) gauntletMethods() Methods {
	return Methods{
		"series.openGauntlet": method(opening(s, s.OpenGauntlet)),
		"gauntlet.csv":        method(func(report gauntlet.Report) (string, error) { return report.Rows().CSV(), nil }),
	}
}

// Gauntlet measures a bot against opponents, from both sides.
type Gauntlet struct {
	Terms
	Bot roster.Pick `json:"bot"`
	// Old is an earlier version, to play the same seeds.
	Old *roster.Pick `json:"old,omitempty"`
	// Opponents are the built-ins if left out.
	Opponents []roster.Pick `json:"opponents,omitempty"`
	// Seeds is the matches on each side against each opponent.
	Seeds *int `json:"seeds,omitempty"`
}

// OpenGauntlet checks a gauntlet and plays nothing yet. The function reports what has been played so far.
func (s *Service) OpenGauntlet(asked Gauntlet) (*Competition, func() gauntlet.Report, error) {
	on, err := s.groundOf(asked.Terms)
	if err != nil {
		return nil, nil, err
	}
	picks := []roster.Pick{asked.Bot}
	if asked.Old != nil {
		picks = append(picks, *asked.Old)
	}
	versions, versionsErr := sidesOf(on.game, picks)
	opponents, err := sidesOf(on.game, asked.Opponents)
	if err := errors.Join(versionsErr, err); err != nil {
		return nil, nil, err
	}
	everyone := append(opponents, versions[0])
	label(everyone)
	opponents, versions[0] = everyone[:len(opponents)], everyone[len(opponents)]
	field := gauntlet.Field[game.Side]{Bot: versions[0], Opponents: opponents}
	if asked.Old != nil {
		field.Old = &versions[1]
		field.Old.Name = "The old " + field.Old.Label()
	}
	opened, err := gauntlet.New(gauntlet.Of(on.referee.Series()), field, on.seed, *cmp.Or(asked.Seeds, new(gauntlet.DefaultSeeds)))
	if err != nil {
		return nil, nil, err
	}
	lineUps := func(meeting, number int) (_ rng.Seed, lineUps [][2]game.Side) {
		seating := opened.Seating(meeting, number)
		for _, version := range versions {
			sides := [2]game.Side{version, version}
			for side, seat := range seating.Seats {
				if seat != gauntlet.TheBot {
					sides[side] = opponents[seat]
				}
			}
			lineUps = append(lineUps, sides)
		}
		return seating.Seed, lineUps
	}
	return &Competition{opened.Job, on, versions[:1], opponents, lineUps}, opened.Report, nil
}
