// Package roster turns what a person names (a built-in, a boss, an example, a plan or a Java file)
// into a player, the same way for the command line and the page.
package roster

import (
	"fmt"
	"strings"

	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rocket"
	"botarena/internal/bosses"
)

// Pick names a player.
type Pick struct {
	// Name is a built-in's, a boss's or an example's name, a plan such as "plan:1:000", or the file name of Source.
	Name string `json:"name"`
	// Source is a Java file's content, and nil for anything else.
	Source *string `json:"source,omitempty"`
	// Stats are a digimon's seven numbers, or empty for its own.
	Stats string `json:"stats,omitempty"`
	// Label, if it is given, is the player's name wherever it is shown, whatever it calls itself.
	Label string `json:"label,omitempty"`
}

// labelled gives a player the pick's label, or else says whose error it is: many files are called MyBot.java.
func (p Pick) labelled(name *string, err error) error {
	if p.Label == "" {
		return err
	}
	if *name = match.CleanName(p.Label); err != nil && p.Source != nil && *name+".java" != p.Name {
		return fmt.Errorf("%s: %w", *name, err)
	}
	return err
}

// RocketBot finds, parses or compiles a rocket bot.
func RocketBot(pick Pick) (rocket.Entrant, error) {
	bot, err := unlabelledBot(pick)
	err = pick.labelled(&bot.Name, err)
	return bot, err
}

func unlabelledBot(pick Pick) (rocket.Entrant, error) {
	if pick.Source != nil {
		return javaRocketBot(pick)
	}
	if text, isPlan := cutPlan(pick.Name); isPlan {
		shots, err := rocketbots.ParsePlan(text)
		return rocketbots.Plan(shots), err
	}
	if file, idea, found := exampleCalled(record.Rocket, pick.Name); found {
		bot, err := javaRocketBot(file)
		bot.Idea = idea
		return bot, err
	}
	named := append(rocketbots.Published(), bosses.RocketBots()...)
	return find("bot", pick.Name, named, func(bot rocket.Entrant) string { return bot.Name }, exampleNames(record.Rocket))
}

// Digimon finds, parses or compiles a digimon, and gives it the pick's stats.
func Digimon(pick Pick) (digiwar.Entrant, error) {
	digimon, err := unkeyedDigimon(pick)
	if err = pick.labelled(&digimon.Name, err); err != nil || pick.Stats == "" {
		return digimon, err
	}
	if digimon.Points, err = digiwar.ParsePoints(pick.Stats); err != nil {
		return digimon, fmt.Errorf("%s: %w", digimon.Name, err)
	}
	return digimon, nil
}

// Team is two digimons, the first of them active.
func Team(name string, picks [2]Pick) (team digiwar.Team, err error) {
	team.Name = name
	for i, pick := range picks {
		if team.Digimons[i], err = Digimon(MemberOf(bosses.Digiwar(), pick, i)); err != nil {
			break
		}
	}
	return team, err
}

func unkeyedDigimon(pick Pick) (digiwar.Entrant, error) {
	if pick.Source != nil {
		return javaDigimon(pick)
	}
	if text, isPlan := cutPlan(pick.Name); isPlan {
		moves, err := digimons.ParsePlan(text)
		return digimons.Plan(moves), err
	}
	if file, idea, found := exampleCalled(record.Digiwar, pick.Name); found {
		digimon, err := javaDigimon(file)
		digimon.Idea = idea
		return digimon, err
	}
	named, others := append(digimons.BuiltIn(), bosses.Digimons()...), exampleNames(record.Digiwar)
	for _, boss := range bosses.Digiwar() {
		others = append(others, boss.Name)
	}
	return find("digimon", MemberOf(bosses.Digiwar(), pick, 0).Name, named, func(digimon digiwar.Entrant) string { return digimon.Name }, others)
}

func cutPlan(name string) (plan string, isPlan bool) {
	prefix, plan, found := strings.Cut(name, ":")
	return plan, found && strings.EqualFold(strings.TrimSpace(prefix), "plan")
}
