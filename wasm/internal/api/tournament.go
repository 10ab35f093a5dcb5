//go:build !starter

package api

import (
	"errors"

	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

// A tournament with automatic picks has a worker to itself, and is played a few fights at a time.
func init() {
	method("tournament.demoSchools", func(struct{}) ([]roster.SchoolPicks, error) { return roster.DemoSchools(tournament.MaxSchools), nil })
	method("tournament.open", openTournament)
	method("tournament.play", playTournament)
	method("tournament.report", reportTournament)
	method("tournament.csv", func(report tournament.Report) (map[string]string, error) {
		return map[string]string{"standings": report.StandingRows().CSV(), "games": report.GameRows().CSV()}, nil
	})
}

var (
	openedTournament *tournament.Auto
	errNoTournament  = errors.New("no tournament is open")
)

type tournamentParams struct {
	Schools  []roster.SchoolPicks `json:"schools"`
	Settings digiwar.Settings     `json:"settings"`
	Seed     string               `json:"seed"`
	Legs     int                  `json:"legs"`
}

func openTournament(params tournamentParams) (struct{}, error) {
	seed, seedErr := rng.ParseSeed(params.Seed)
	schools, err := roster.Schools(params.Schools)
	if err := errors.Join(err, seedErr, params.Settings.Check()); err != nil {
		return struct{}{}, err
	}
	openedTournament, err = tournament.NewAuto(params.Settings, seed, schools, params.Legs)
	return struct{}{}, err
}

type tournamentProgress struct {
	Played int                 `json:"played"`
	Needed int                 `json:"needed"`
	Added  []tournament.Result `json:"added"`
}

// playTournament plays up to so many fights, and gives their results.
func playTournament(params struct{ Fights int }) (tournamentProgress, error) {
	if openedTournament == nil {
		return tournamentProgress{}, errNoTournament
	}
	before := len(openedTournament.Save().Results)
	for range params.Fights {
		if more, err := openedTournament.Step(); err != nil {
			return tournamentProgress{}, err
		} else if !more {
			break
		}
	}
	played, needed := openedTournament.Progress()
	return tournamentProgress{played, needed, openedTournament.Save().Results[before:]}, nil
}

func reportTournament(struct{}) (tournament.Report, error) {
	if openedTournament == nil {
		return tournament.Report{}, errNoTournament
	}
	return openedTournament.Report(), nil
}
