//go:build !starter

package service

import (
	"errors"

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
		"tournament.demoSchools": method(func(struct{}) ([]roster.SchoolPicks, error) { return roster.DemoSchools(tournament.MaxSchools), nil }),
		"tournament.open":        method(s.openTournamentTheOldWay),
		"tournament.start":       method(s.startTournament),
		"tournament.play":        method(s.playTournament),
		"tournament.report":      method(s.reportTournament),
		"tournament.csv": method(func(report tournament.Report) (map[string]string, error) {
			return map[string]string{"standings": report.StandingRows().CSV(), "games": report.GameRows().CSV()}, nil
		}),
	}
}

type openTournament = *tournament.Auto

var errNoTournament = refusal.New("not-open", "no tournament is open")

// Tournament is Digiwar's round robin of schools, with automatic picks.
type Tournament struct {
	Schools  []roster.SchoolPicks `json:"schools"`
	Settings game.Settings        `json:"settings,omitempty"`
	Seed     string               `json:"seed"`
	Legs     int                  `json:"legs"`
}

func (s *Service) startTournament(asked Tournament) (struct{}, error) {
	seed, seedErr := rng.ParseSeed(asked.Seed)
	settings, settingsErr := digiwargame.ParseSettings(asked.Settings)
	schools, err := roster.Schools(asked.Schools)
	if err := errors.Join(err, seedErr, settingsErr); err != nil {
		return struct{}{}, err
	}
	s.tournament, err = tournament.NewAuto(settings, seed, schools, asked.Legs)
	return struct{}{}, err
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
