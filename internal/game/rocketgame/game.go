// Package rocketgame is Rocket Bots as a game.Game.
package rocketgame

import (
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/series"
	"botarena/internal/bosses"
	"botarena/internal/game"
)

// Game is Rocket Bots.
type Game struct{}

func (Game) About() game.About {
	return game.About{
		ID: record.Rocket, Title: "Rocket Bots", Player: "bot", Match: "duel", Seats: [2]string{"bottom", "top"},
		TeamSize: 1, HasPaths: true, Superclass: "Bot", Settings: game.Settings{"rules": string(rocket.Standard)},
	}
}

func (Game) BuiltIns() (players []game.Player) {
	for _, bot := range rocketbots.Published() {
		players = append(players, playerOf(bot))
	}
	return players
}

func (Game) Bosses() []bosses.Boss { return bosses.Rocket() }

func (Game) Resolve(pick roster.Pick) (game.Player, error) {
	bot, err := roster.RocketBot(pick)
	return playerOf(bot), err
}

func playerOf(bot rocket.Entrant) game.Player {
	return game.Player{Name: bot.Name, Idea: bot.Idea, Entrant: bot}
}

// BotOf is a side as the engine takes it.
func BotOf(side game.Side) rocket.Entrant {
	bot := side.Players[0].Entrant.(rocket.Entrant)
	bot.Name = side.Label()
	return bot
}

func (Game) Read(body []byte) (*record.Match, error) { return record.ReaderOf(record.OfDuel)(body) }

func (Game) Referee(settings game.Settings) (game.Referee, error) {
	rules, err := rocket.ParseRules(settings["rules"])
	return referee{rules}, err
}

type referee struct{ rules rocket.Rules }

func (r referee) Play(seed rng.Seed, sides [2]game.Side) (*record.Match, error) {
	return record.OfDuel(rocket.Play(r.rules, seed, BotOf(sides[rocket.Bottom]), BotOf(sides[rocket.Top])))
}

func (r referee) Series() series.Game[game.Side] {
	return series.Adapt(series.Duels(r.rules), game.Side.Label, BotOf)
}
