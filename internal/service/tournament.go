//go:build !starter

package service

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/rng"
	"botarena/engine/tournament"
	"botarena/internal/game"
	"botarena/internal/game/digiwargame"
	"botarena/internal/refusal"
)

// A tournament with automatic picks has a worker to itself, and is played a few fights at a time.
func (s *Service) tournamentMethods() Methods {
	return Methods{
		"tournament.limits": method(func(struct{}) (tournamentLimits, error) {
			return tournamentLimits{tournament.MinSchools, tournament.MaxSchools, len(tournament.Pick{}), tournament.SquadSize}, nil
		}),
		"tournament.start":  method(s.startTournament),
		"tournament.play":   method(s.playTournament),
		"tournament.report": method(s.reportTournament),
		"tournament.csv": method(func(report tournament.Report) (map[string]string, error) {
			return map[string]string{"standings": report.StandingRows().CSV(), "games": report.GameRows().CSV()}, nil
		}),
	}
}

type openTournament = *tournament.Auto

var errNoTournament = refusal.New("not-open", "no tournament is open")

type tournamentLimits struct {
	MinSchools  int `json:"minSchools"`
	MaxSchools  int `json:"maxSchools"`
	MinDigimons int `json:"minDigimons"`
	MaxDigimons int `json:"maxDigimons"`
}

// tournamentOrder is Digiwar's round robin of schools, with automatic picks, as it was typed or found in a link.
type tournamentOrder struct {
	Schools []roster.SchoolPicks `json:"schools"`
	// Size is the number of schools, which demo schools make up.
	Size     string        `json:"size"`
	Legs     string        `json:"legs"`
	Settings game.Settings `json:"settings"`
	Seed     string        `json:"seed"`
}

// startTournament gives all the schools that take part.
func (s *Service) startTournament(asked tournamentOrder) ([]roster.SchoolPicks, error) {
	size, sizeErr := wholeNumber("schools", asked.Size)
	legs, legsErr := wholeNumber("legs", asked.Legs)
	seed, seedErr := rng.ParseSeed(asked.Seed)
	settings, settingsErr := digiwargame.ParseSettings(asked.Settings)
	if err := cmp.Or(sizeErr, legsErr, tournament.CheckSize(size, legs), seedErr, settingsErr); err != nil {
		return nil, err
	}
	entered := append(asked.Schools, roster.DemoSchools(size)...)[:size]
	schools, err := roster.Schools(entered)
	if err == nil {
		s.tournament, err = tournament.NewAuto(settings, seed, schools, legs)
	}
	return entered, err
}

func wholeNumber(of, text string) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0, fmt.Errorf("the number of %s must be a whole number, not %.20q", of, text)
	}
	return number, nil
}

type tournamentProgress struct {
	Played int                 `json:"played"`
	Needed int                 `json:"needed"`
	Added  []tournament.Result `json:"added"`
}

// playTournament plays up to so many fights, and gives their results.
func (s *Service) playTournament(params struct{ Fights int }) (tournamentProgress, error) {
	if s.tournament == nil {
		return tournamentProgress{}, errNoTournament
	}
	before := len(s.tournament.Save().Results)
	for range params.Fights {
		if more, err := s.tournament.Step(); err != nil {
			return tournamentProgress{}, err
		} else if !more {
			break
		}
	}
	played, needed := s.tournament.Progress()
	return tournamentProgress{played, needed, s.tournament.Save().Results[before:]}, nil
}

func (s *Service) reportTournament(struct{}) (tournament.Report, error) {
	if s.tournament == nil {
		return tournament.Report{}, errNoTournament
	}
	return s.tournament.Report(), nil
}
