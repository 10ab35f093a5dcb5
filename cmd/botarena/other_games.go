package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"botarena/internal/service"
)

// commandsOfOtherGames gives a match, a league and a gauntlet to each game that has no commands of its own.
func commandsOfOtherGames(s *session) (options []kong.Option) {
	for _, g := range s.Games {
		about := g.About()
		if _, has := reflect.TypeFor[commands]().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, about.ID) }); !has {
			options = append(options, kong.DynamicCommand(about.ID, "Play "+about.Title+".", "", &anyGameCommands{id: about.ID}))
		}
	}
	return options
}

type anyGameCommands struct {
	id  string
	Set map[string]string `placeholder:"NAME=VALUE" help:"One of the game's settings."`

	Play     anyMatchCommand    `cmd:"" help:"Play one match."`
	League   anyLeagueCommand   `cmd:"" help:"Play everyone against everyone."`
	Gauntlet anyGauntletCommand `cmd:"" help:"Measure a player against the built-ins."`
}

func (c *anyGameCommands) terms() service.Terms { return service.Terms{Game: c.id, Settings: c.Set} }

func (c *anyGameCommands) matchCommand(sides [2]string) string {
	command := fmt.Sprintf("%s play %s %s", c.id, sides[0], sides[1])
	for _, name := range slices.Sorted(maps.Keys(c.Set)) {
		command += " --set " + shellWord(name+"="+c.Set[name])
	}
	return command
}

type anyMatchCommand struct {
	Players []string `arg:"" help:"One side's players, then the other's."`
	matchFlags
}

func (c *anyMatchCommand) Run(s *session, game *anyGameCommands) error {
	return c.play(s, game.terms(), c.Players...)
}

type anyLeagueCommand struct {
	Players []string `arg:"" optional:"" help:"Without any, the built-ins."`
	leagueFlags
}

func (c *anyLeagueCommand) Run(s *session, game *anyGameCommands) error {
	return c.run(s, game, c.Players)
}

type anyGauntletCommand struct {
	Player string `arg:"" help:"The player to measure."`
	gauntletFlags
}

func (c *anyGauntletCommand) Run(s *session, game *anyGameCommands) error {
	return c.run(s, game, c.Player)
}
