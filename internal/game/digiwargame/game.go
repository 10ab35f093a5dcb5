// Package digiwargame is Digiwar as a game.Game.
package digiwargame

import (
	"fmt"
	"strings"

	"botarena/bots/digimons"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/internal/bosses"
	"botarena/internal/game"
)

// Game is Digiwar.
type Game struct{}

func (Game) About() game.About {
	return game.About{
		ID: record.Digiwar, Title: "Digiwar", Player: "digimon", Match: "fight", Seats: [2]string{"team A", "team B"},
		TeamSize: 2, HasStats: true, Superclass: "Digimon", Settings: SettingsAsText(digiwar.DefaultSettings()),
	}
}

func (Game) BuiltIns() (players []game.Player) {
	for _, digimon := range digimons.BuiltIn() {
		players = append(players, playerOf(digimon))
	}
	return players
}

func (Game) Bosses() []bosses.Boss { return bosses.Digiwar() }

func (Game) Resolve(pick roster.Pick) (game.Player, error) {
	digimon, err := roster.Digimon(pick)
	return playerOf(digimon), err
}

func playerOf(digimon digiwar.Entrant) game.Player {
	player := game.Player{Name: digimon.Name, Idea: digimon.Idea, Points: digimon.Points[:], Entrant: digimon}
	if cuts := digimon.Points.Cuts(); len(cuts) > 0 {
		player.Warning = fmt.Sprintf("%s is over the %d-point budget, which cuts %s", digimon.Name, digiwar.Budget, strings.Join(cuts, ", "))
	}
	return player
}

// TeamOf is a side as the engine takes it.
func TeamOf(side game.Side) digiwar.Team {
	team := digiwar.Team{Name: side.Name}
	for i, player := range side.Players {
		team.Digimons[i] = player.Entrant.(digiwar.Entrant)
	}
	return team
}

func (Game) Read(body []byte) (*record.Match, error) { return record.ReaderOf(record.OfFight)(body) }

func (Game) Referee(text game.Settings) (game.Referee, error) {
	settings, err := ParseSettings(text)
	if err != nil {
		return nil, err
	}
	first, err := choose(text, "first", "toss", "a", "b")
	return referee{settings, first - 1}, err
}

const byToss = -1

type referee struct {
	settings digiwar.Settings
	// first is for a lone fight. In a series, the seed always tosses.
	first int
}

func (r referee) Play(seed rng.Seed, sides [2]game.Side) (*record.Match, error) {
	fight := digiwar.Fight{Settings: r.settings, Seed: seed, Teams: [2]digiwar.Team{TeamOf(sides[0]), TeamOf(sides[1])}, First: r.first}
	if r.first == byToss {
		fight.First = digiwar.Toss(seed)
	}
	return record.OfFight(digiwar.Play(fight))
}

func (r referee) Series() series.Game[game.Side] {
	return series.Adapt(series.Fights(r.settings), game.Side.Label, TeamOf)
}
