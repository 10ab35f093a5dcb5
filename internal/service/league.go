//go:build !starter

package service

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/league"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/trial"
)

func (s *Service) leagueMethods() Methods {
	return Methods{
		"league.open":   method(s.openLeague),
		"league.faults": method(leagueFaults),
		"league.csv": method(func(report league.Report) (map[string]string, error) {
			return map[string]string{"standings": report.Rows().CSV(), "pairings": report.PairingRows().CSV()}, nil
		}),
	}
}

// leagueParams takes its numbers as text, just as they were typed or found in a link.
type leagueParams struct {
	Entrants []roster.Pick `json:"entrants"`
	Rules    rocket.Rules  `json:"rules"`
	Seed     string        `json:"seed"`
	// Duels is empty to leave the number to the rules.
	Duels     string `json:"duels"`
	EveryDuel bool   `json:"everyDuel"`
}

func (s *Service) openLeague(params leagueParams) (struct{}, error) {
	seed, seedErr := rng.ParseSeed(params.Seed)
	duels, duelsErr := parseDuels(params.Duels)
	entrants, err := resolveAll(params.Entrants, roster.RocketBot)
	if err := errors.Join(seedErr, duelsErr, err); err != nil {
		return struct{}{}, err
	}
	opened, err := league.New(league.Settings{Rules: params.Rules, Seed: seed, Duels: duels, EveryDuel: params.EveryDuel}, entrants)
	if err == nil {
		s.job.Job, s.job.report = opened.Job, func() any { return opened.Report() }
	}
	return struct{}{}, err
}

// leagueFaults is the first fault of each Java entrant that has one.
func leagueFaults(params leagueParams) ([]trial.Finding, error) {
	seed, seedErr := rng.ParseSeed(params.Seed)
	entrants, err := resolveAll(params.Entrants, roster.RocketBot)
	if err := errors.Join(seedErr, err); err != nil {
		return nil, err
	}
	findings := []trial.Finding{}
	for i, pick := range params.Entrants {
		if pick.Source == nil {
			continue
		}
		found, err := trial.Duel(params.Rules).FirstFault(context.Background(), seed, entrants[i], entrants)
		if err != nil {
			return nil, err
		}
		if found != nil {
			findings = append(findings, *found)
		}
	}
	return findings, nil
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
