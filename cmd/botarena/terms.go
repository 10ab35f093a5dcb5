package main

import (
	"fmt"
	"strconv"
	"strings"

	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/internal/game"
	"botarena/internal/game/digiwargame"
	"botarena/internal/service"
)

// seedFlag is embedded in every command that leaves something to chance.
type seedFlag struct {
	Seed *rng.Seed `placeholder:"N" help:"Decides everything left to chance. Without it a fresh one is drawn and shown."`
}

func (f seedFlag) seed(s *session) (rng.Seed, error) { return rng.ParseSeed(f.seedText(s)) }

func (f seedFlag) seedText(s *session) string {
	if f.Seed != nil {
		return fmt.Sprint(*f.Seed)
	}
	const shortEnoughToType = 1_000_000_000
	fresh := s.FreshSeed() % shortEnoughToType
	fmt.Fprintf(s.err, "seed %d\n", fresh)
	return fmt.Sprint(fresh)
}

// rulesFlags are one game's settings, as its commands take them.
type rulesFlags interface {
	// terms lack only the seed.
	terms() service.Terms
	// matchCommand plays one match under the same flags, with each side's one player standing for its team.
	matchCommand(sides [2]string) string
}

type rocketRulesFlag struct {
	Rules string `enum:"standard,classic" default:"standard" help:"standard is the challenge's text; classic is its 2015 controller."`
}

func (f rocketRulesFlag) terms() service.Terms {
	return service.Terms{Game: record.Rocket, Settings: game.Settings{"rules": f.Rules}}
}

func (f rocketRulesFlag) matchCommand(sides [2]string) string {
	return fmt.Sprintf("rocket duel %s %s --rules %s", sides[0], sides[1], f.Rules)
}

type digiwarSettingsFlags struct {
	Rules          string  `enum:"standard,literal" default:"standard" help:"standard follows the contest's prose; literal follows its formulas."`
	Clock          float64 `default:"60" placeholder:"60" help:"Seconds on the fight clock."`
	TurnTime       float64 `default:"0.5" placeholder:"0.5" help:"Seconds that a turn takes off the clock."`
	StepsPerSecond int64   `default:"2000000" placeholder:"2000000" help:"Steps of thinking that count as one second."`
	LiveStats      bool    `help:"Give a digimon a fresh copy of its stats before each move."`
	OnTime         string  `enum:"hp,tie" default:"hp" help:"When the clock runs out: hp (the team with more wins) or tie."`
}

func (f digiwarSettingsFlags) terms() service.Terms {
	settings := game.Settings{
		"rules": f.Rules, "clock": fmt.Sprint(f.Clock), "turnTime": fmt.Sprint(f.TurnTime),
		"stepsPerSecond": strconv.FormatInt(f.StepsPerSecond, 10), "onTime": f.OnTime,
	}
	if f.LiveStats {
		settings["liveStats"] = "on"
	}
	return service.Terms{Game: record.Digiwar, Settings: settings}
}

func (f digiwarSettingsFlags) settings() (digiwar.Settings, error) {
	return digiwargame.ParseSettings(f.terms().Settings)
}

func (f digiwarSettingsFlags) matchCommand(sides [2]string) string {
	return f.fightCommand(sides[0], sides[0], sides[1], sides[1])
}

func (f digiwarSettingsFlags) fightCommand(digimons ...string) string {
	command := "digiwar fight " + strings.Join(digimons, " ")
	if settings, _ := f.settings(); settings == digiwar.DefaultSettings() {
		return command
	}
	return fmt.Sprintf("%s --rules %s --clock %g --turn-time %g --steps-per-second %d --live-stats=%t --on-time %s",
		command, f.Rules, f.Clock, f.TurnTime, f.StepsPerSecond, f.LiveStats, f.OnTime)
}
