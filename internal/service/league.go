//go:build !starter

package service

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/league"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/internal/game"
)

func (s *Service) leagueMethods() Methods {
	return Methods{
		"series.openLeague": method(opening(s, s.OpenLeague)),
		"league.csv": method(func(report league.Report) (map[string]string, error) {
			return map[string]string{"standings": report.Rows().CSV(), "pairings": report.PairingRows().CSV()}, nil
		}),
	}
}

// League has everyone meet everyone, the one listed first on side 0.
type League struct {
	Terms
	// Entrants are the built-ins if left out.
	Entrants []roster.Pick `json:"entrants,omitempty"`
	// Duels is the matches in each pairing as it was typed, or empty to leave that to the rules.
	Duels     string `json:"duels,omitempty"`
	EveryDuel bool   `json:"everyDuel,omitempty"`
}

// OpenLeague checks a league and plays nothing yet. The function reports what has been played so far.
func (s *Service) OpenLeague(asked League) (*Competition, func() league.Report, error) {
	on, err := s.groundOf(asked.Terms)
	if err != nil {
		return nil, nil, err
	}
	duels, duelsErr := parseDuels(asked.Duels)
	sides, err := sidesOf(on.game, asked.Entrants)
	if err := errors.Join(duelsErr, err); err != nil {
		return nil, nil, err
	}
	label(sides)
	rules := strings.ToLower(cmp.Or(strings.TrimSpace(asked.Settings["rules"]), on.game.About().Settings["rules"]))
	settings := league.Settings{Rules: rocket.Rules(rules), Seed: on.seed, Duels: duels, EveryDuel: asked.EveryDuel}
	opened, err := league.Of(on.referee.Series(), settings, sides)
	if err != nil {
		return nil, nil, err
	}
	competition := &Competition{Schedule: opened.Job, ground: on, field: sides}
	competition.lineUps = func(pairing, duel int) (rng.Seed, [][2]game.Side) {
		seating := opened.Seating(pairing, duel)
		return seating.Seed, [][2]game.Side{{sides[seating.Seats[0]], sides[seating.Seats[1]]}}
	}
	for i, pick := range asked.Entrants {
		if pick.Source != nil {
			competition.suspects = append(competition.suspects, sides[i])
		}
	}
	return competition, opened.Report, nil
}

func parseDuels(text string) (*int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	}
	duels, err := strconv.Atoi(text)
	if err != nil {
		return nil, fmt.Errorf("the duels in a pairing must be a whole number from 1 to %d, not %.20q", league.MaxDuels, text)
	}
	return &duels, nil
}
