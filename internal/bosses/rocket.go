package bosses

import (
	"botarena/engine/match"
	"botarena/engine/rocket"
	"botarena/internal/bosses/seer"
)

type rocketBoss struct {
	name, habit, hint string
	new               func(*match.Seat) rocket.Bot
}

func rocketLadder() []rocketBoss {
	return []rocketBoss{
		{"Portcullis", "Drops fire in front of its three slots in turn, and attacks with every fourth shot.",
			"Five tiles lead to its slots, and it counts to three.", gunning(portcullis)},
		{"Metronome", "Swings from slot to slot and back, with one straight shot and one block at each.",
			"It never looks at the board. Where will it be in ten turns?", gunning(metronome)},
		{"Hailstorm", "Holds its rockets back in mid-air, so that five come down on the same turn.",
			"No wall stops the storm, but it takes 18 turns to gather, and nobody is minding the house.", gunning(hailstorm)},
		{"Sidewinder", "Attacks without pause, from the outside in, and blocks whatever comes straight at a slot.",
			"It stops attacking whenever it is frightened, and it only looks straight ahead.", gunning(sidewinder)},
		{"Augur", "Learns your routes and your rhythm, and posts sentries where your next rockets will be.",
			"It can only learn what you do twice.", seeing(seer.Temper{Boldness: 14, Foresight: 256, Trust: 256})},
		{"Heron", "Follows every rocket, and spears it on the turn that it should arrive.",
			"It is sure that everyone is in a hurry.", seeing(seer.Temper{Boldness: 8, Foresight: 80})},
		{"Eclipse", "Tracks, learns and bluffs. Its rockets stand guard on their way to attack.",
			"It fires one rocket in two turns, as you do, and it cannot tell when a waiting rocket will dive.",
			seeing(seer.Temper{Boldness: 52, Foresight: 29, Wariness: 14, Trust: 153})},
	}
}

func gunning(aim func(*gunner, *rocket.View) rocket.Shot) func(*match.Seat) rocket.Bot {
	return func(seat *match.Seat) rocket.Bot { return &gunner{aim: aim, random: &seat.Random} }
}

func seeing(temper seer.Temper) func(*match.Seat) rocket.Bot {
	return func(seat *match.Seat) rocket.Bot { return seer.New(temper, &seat.Random) }
}

// Rocket lists the Rocket Bots bosses, easiest first.
func Rocket() (bosses []Boss) {
	for _, boss := range rocketLadder() {
		bosses = append(bosses, Boss{boss.name, []string{boss.name}, boss.habit, boss.hint})
	}
	return bosses
}

// RocketBots are the same as entrants.
func RocketBots() (bots []rocket.Entrant) {
	for _, boss := range rocketLadder() {
		bots = append(bots, rocket.Entrant{Name: boss.name, Idea: boss.habit, New: boss.new})
	}
	return bots
}
