//go:build !starter

package service

import (
	"cmp"
	"errors"

	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/internal/game"
	"botarena/internal/lab"
	"botarena/internal/project"
	"botarena/internal/refusal"
)

// An experiment is played as a competition is, through the series methods.
func (s *Service) labMethods() Methods {
	return Methods{
		"series.openTune":    method(reporting(s, s.OpenTune)),
		"series.openCounter": method(reporting(s, s.OpenCounter)),
		"series.openTeams":   method(reporting(s, s.OpenTeams)),
		"teams.csv":          method(func(report lab.TeamsReport) (string, error) { return report.Rows().CSV(), nil }),
		"source.project": method(func(params struct{ File, Source string }) (project.Project, error) {
			return project.Of(s.Games, params.File, params.Source)
		}),
	}
}

// reporting opens an experiment, and answers with its report from before any match.
func reporting[Params, Report any](s *Service, open func(Params) (*Competition, func() Report, error)) func(Params) (Report, error) {
	return func(params Params) (report Report, err error) {
		if _, err = opening(s, open)(params); err == nil {
			report = s.competition.report().(Report)
		}
		return report, err
	}
}

func experimentOn(on ground, e *lab.Experiment, suspects, field []game.Side) *Competition {
	return &Competition{e, on, suspects, field, e.LineUps}
}

// Tune searches a bot's marked constants.
type Tune struct {
	Terms
	Bot roster.Pick `json:"bot"`
	// Opponents are the built-ins if left out.
	Opponents []roster.Pick `json:"opponents,omitempty"`
	// Stats has a digimon's stats searched too.
	Stats bool `json:"stats,omitempty"`
	// Effort is how many times as long as usual to go on.
	Effort *int `json:"effort,omitempty"`
}

// OpenTune checks a tuning and plays nothing yet. The function reports the search so far.
func (s *Service) OpenTune(asked Tune) (*Competition, func() lab.TuneReport, error) {
	on, err := s.groundOf(asked.Terms)
	if err != nil {
		return nil, nil, err
	}
	opponents, err := sidesOf(on.game, asked.Opponents)
	if err != nil {
		return nil, nil, err
	}
	label(opponents)
	tuner, err := lab.NewTuner(on.game, on.referee, lab.Tuning{
		Bot: asked.Bot, Opponents: opponents, Stats: asked.Stats, Seed: on.seed, Effort: *cmp.Or(asked.Effort, new(1)),
	})
	if err != nil {
		return nil, nil, err
	}
	return experimentOn(on, tuner.Experiment, []game.Side{tuner.Side}, opponents), tuner.Report, nil
}

// Counter looks for a team of plans that beats a Digiwar team.
type Counter struct {
	Terms
	Target []roster.Pick `json:"target"`
	// Effort is how many times as long as usual to go on.
	Effort *int `json:"effort,omitempty"`
}

// OpenCounter checks the target and plays nothing yet. The function reports the search so far.
func (s *Service) OpenCounter(asked Counter) (*Competition, func() lab.CounterReport, error) {
	on, err := s.groundOf(asked.Terms)
	if err != nil {
		return nil, nil, err
	}
	if about := on.game.About(); about.ID != record.Digiwar {
		return nil, nil, refusal.New("other-game", "a counter is made of stats and moves, which %s does not have", about.Title)
	}
	target, err := game.SideOf(on.game, lab.TargetName, asked.Target...)
	if err != nil {
		return nil, nil, err
	}
	counter, err := lab.NewCounter(on.referee, target, on.seed, *cmp.Or(asked.Effort, new(1)))
	if err != nil {
		return nil, nil, err
	}
	return experimentOn(on, counter.Experiment, []game.Side{target}, game.BuiltInSides(on.game)), counter.Report, nil
}

// Teams tries every pair of a squad.
type Teams struct {
	Terms
	Squad []roster.Pick `json:"squad"`
	// Opponents have a pick for each member, or one that stands for both. They are the built-ins if left out.
	Opponents [][]roster.Pick `json:"opponents,omitempty"`
	// Seeds is each pair's matches on each side against each opponent.
	Seeds *int `json:"seeds,omitempty"`
}

// OpenTeams checks the squad and plays nothing yet. The function reports what has been played so far.
func (s *Service) OpenTeams(asked Teams) (*Competition, func() lab.TeamsReport, error) {
	on, err := s.groundOf(asked.Terms)
	if err != nil {
		return nil, nil, err
	}
	if about := on.game.About(); about.TeamSize != 2 {
		return nil, nil, refusal.New("other-game", "%s is not played in pairs", about.Title)
	}
	opponents, err := teamsOf(on.game, asked.Opponents)
	var squad []game.Player
	var twins []game.Side
	for _, pick := range asked.Squad {
		player, problem := on.game.Resolve(pick)
		squad, twins, err = append(squad, player), append(twins, game.Side{Players: []game.Player{player, player}}), errors.Join(err, problem)
	}
	if err != nil {
		return nil, nil, err
	}
	teams, err := lab.NewTeams(on.referee, squad, opponents, on.seed, *cmp.Or(asked.Seeds, new(lab.DefaultSeeds)))
	if err != nil {
		return nil, nil, err
	}
	return experimentOn(on, teams.Experiment, twins, opponents), teams.Report, nil
}

// teamsOf is sidesOf for teams whose members may differ.
func teamsOf(g game.Game, teams [][]roster.Pick) (sides []game.Side, err error) {
	if len(teams) == 0 {
		return game.BuiltInSides(g), nil
	}
	for _, picks := range teams {
		side, problem := game.SideOf(g, "", picks...)
		if err = errors.Join(err, problem); problem == nil && len(picks) > 1 && side.Players[0].Name != side.Players[1].Name {
			side.Name = side.Players[0].Name + " and " + side.Players[1].Name
		}
		sides = append(sides, side)
	}
	if err == nil {
		label(sides)
	}
	return sides, err
}
