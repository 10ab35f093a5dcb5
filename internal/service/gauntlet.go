//go:build !starter

package service

import (
	"cmp"
	"errors"
	"fmt"

	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/gauntlet"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

func (s *Service) gauntletMethods() Methods {
	return Methods{
		"gauntlet.open": method(s.openGauntlet),
		"gauntlet.csv":  method(func(report gauntlet.Report) (string, error) { return report.Rows().CSV(), nil }),
	}
}

// gauntletParams may leave out all but the game, the bot and the seed.
type gauntletParams struct {
	Game      string        `json:"game"`
	Bot       roster.Pick   `json:"bot"`
	Old       *roster.Pick  `json:"old"`
	Opponents []roster.Pick `json:"opponents"`
	Rules     string        `json:"rules"`
	// Settings are Digiwar's, and stand in for Rules.
	Settings *digiwar.Settings `json:"settings"`
	Seed     string            `json:"seed"`
	Seeds    *int              `json:"seeds"`
}

func (s *Service) openGauntlet(params gauntletParams) (struct{}, error) {
	switch params.Game {
	case record.Rocket:
		game := gauntlet.Rocket(cmp.Or(rocket.Rules(params.Rules), rocket.Standard))
		return struct{}{}, openGauntletOf(s, game, params, roster.RocketBot, rocketbots.Published())
	case record.Digiwar:
		settings := digiwar.DefaultSettings()
		settings.Rules = cmp.Or(digiwar.Rules(params.Rules), settings.Rules)
		game := gauntlet.Digiwar(*cmp.Or(params.Settings, &settings))
		return struct{}{}, openGauntletOf(s, game, params, roster.Digimon, digimons.BuiltIn())
	default:
		return struct{}{}, fmt.Errorf("there is no game called %.40q", params.Game)
	}
}

func openGauntletOf[Entrant any](s *Service, game gauntlet.Game[Entrant], params gauntletParams, resolve func(roster.Pick) (Entrant, error), builtIns []Entrant) error {
	field := gauntlet.Field[Entrant]{Opponents: builtIns}
	seed, seedErr := rng.ParseSeed(params.Seed)
	var botErr, oldErr, opponentErr error
	field.Bot, botErr = resolve(params.Bot)
	if params.Old != nil {
		field.Old = new(Entrant)
		*field.Old, oldErr = resolve(*params.Old)
	}
	if params.Opponents != nil {
		field.Opponents, opponentErr = resolveAll(params.Opponents, resolve)
	}
	if err := errors.Join(seedErr, botErr, oldErr, opponentErr); err != nil {
		return err
	}
	opened, err := gauntlet.New(game, field, seed, *cmp.Or(params.Seeds, new(gauntlet.DefaultSeeds)))
	if err == nil {
		s.job.Job, s.job.report = opened.Job, func() any { return opened.Report() }
	}
	return err
}
