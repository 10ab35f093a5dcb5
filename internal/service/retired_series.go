//go:build !starter

package service

import (
	"context"

	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/trial"
	"botarena/internal/game"
	"botarena/internal/game/digiwargame"
)

type leagueParams struct {
	Entrants  []roster.Pick `json:"entrants"`
	Rules     string        `json:"rules"`
	Seed      string        `json:"seed"`
	Duels     string        `json:"duels"`
	EveryDuel bool          `json:"everyDuel"`
}

func (p leagueParams) league() League {
	return League{Terms{record.Rocket, game.Settings{"rules": p.Rules}, p.Seed}, p.Entrants, p.Duels, p.EveryDuel}
}

type gauntletParams struct {
	Game      string            `json:"game"`
	Bot       roster.Pick       `json:"bot"`
	Old       *roster.Pick      `json:"old"`
	Opponents []roster.Pick     `json:"opponents"`
	Rules     string            `json:"rules"`
	Settings  *digiwar.Settings `json:"settings"`
	Seed      string            `json:"seed"`
	Seeds     *int              `json:"seeds"`
}

type tournamentParams struct {
	Schools  []roster.SchoolPicks `json:"schools"`
	Settings digiwar.Settings     `json:"settings"`
	Seed     string               `json:"seed"`
	Legs     int                  `json:"legs"`
}

func (s *Service) openTournamentTheOldWay(p tournamentParams) (struct{}, error) {
	return s.startTournament(Tournament{p.Schools, digiwargame.SettingsAsText(p.Settings), p.Seed, p.Legs})
}

// retiredSeriesMethods go once the page calls series.openLeague, series.openGauntlet and series.faults.
func (s *Service) retiredSeriesMethods() Methods {
	return Methods{
		"league.open": method(func(p leagueParams) (struct{}, error) { return opening(s, s.OpenLeague)(p.league()) }),
		"league.faults": method(func(p leagueParams) ([]trial.Finding, error) {
			opened, _, err := s.OpenLeague(p.league())
			if err != nil {
				return nil, err
			}
			return opened.Faults(context.Background(), func(int, int) {})
		}),
		"gauntlet.open": method(func(p gauntletParams) (struct{}, error) {
			settings := game.Settings{"rules": p.Rules}
			if p.Settings != nil && p.Game == record.Digiwar {
				settings = digiwargame.SettingsAsText(*p.Settings)
			}
			return opening(s, s.OpenGauntlet)(Gauntlet{Terms{p.Game, settings, p.Seed}, p.Bot, p.Old, p.Opponents, p.Seeds})
		}),
	}
}
