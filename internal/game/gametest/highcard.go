// Package gametest is a third game, which only tests register. It shows that what
// lies above game.Game knows neither of the real two.
package gametest

import (
	"fmt"
	"slices"
	"strconv"

	"botarena/bots/roster"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/internal/game"
)

// HighCard gives each side a card, its own number plus the luck of the draw. The higher wins.
type HighCard struct{}

func (HighCard) About() game.About {
	return game.About{
		ID: "highcard", Title: "High Card", Player: "gambler", Match: "deal", Seats: [2]string{"left", "right"},
		TeamSize: 1, Settings: game.Settings{"luck": "0"},
	}
}

func (HighCard) BuiltIns() []game.Player {
	return []game.Player{{Name: "Two", Entrant: 2}, {Name: "Five", Entrant: 5}, {Name: "Nine", Entrant: 9}}
}

func (h HighCard) Resolve(pick roster.Pick) (game.Player, error) {
	at := slices.IndexFunc(h.BuiltIns(), func(player game.Player) bool { return player.Name == pick.Name })
	if at < 0 {
		return game.Player{}, fmt.Errorf("there is no gambler called %q", pick.Name)
	}
	return h.BuiltIns()[at], nil
}

func (HighCard) Referee(settings game.Settings) (game.Referee, error) {
	luck, err := strconv.ParseUint(settings["luck"], 10, 8)
	return dealer(luck), err
}

func (HighCard) Read(body []byte) (*record.Match, error) { return record.ReaderOf(open)(body) }

// dealer is the most that luck can add to a card.
type dealer int

func (d dealer) deal(seed rng.Seed, sides [2]game.Side) (dealt deal) {
	for i, side := range sides {
		dealt.Names[i], dealt.Cards[i] = side.Label(), side.Players[0].Entrant.(int)+int(seed.Derive(uint64(i))%rng.Seed(d+1))
	}
	return dealt
}

func (d dealer) Play(seed rng.Seed, sides [2]game.Side) (*record.Match, error) {
	return open(new(d.deal(seed, sides)))
}

func (d dealer) Series() series.Game[game.Side] {
	score := func(seed rng.Seed, left, right game.Side) series.Outcome {
		won := d.deal(seed, [2]game.Side{left, right}).won()
		return series.Outcome{Score: won[0], Against: won[1], Turns: 1, Chance: d > 0}
	}
	return series.Game[game.Side]{
		Scoring: series.Scoring{Best: 1, Wins: true, FairSeed: func(seed rng.Seed) rng.Seed { return seed }},
		Name:    game.Side.Label, NewReferee: func() series.Referee[game.Side] { return score },
	}
}

type deal struct {
	Names [2]string `json:"names"`
	Cards [2]int    `json:"cards"`
}

func open(dealt *deal) (*record.Match, error) {
	return record.Of(dealt, record.Match{Game: HighCard{}.About().ID, Replay: dealt, Trace: func() any { return dealt }}), nil
}

func (d deal) won() (points [2]int) {
	for side := range points {
		points[side] = max(0, min(1, d.Cards[side]-d.Cards[1-side]))
	}
	return points
}

func (d deal) Story() match.Story {
	story := match.NewStory(d.Names, HighCard{}.About().Seats, 1)
	story.TurnSeconds = 1
	story.Headline, story.Reason = "A tie", fmt.Sprintf("The cards were %d and %d.", d.Cards[0], d.Cards[1])
	if won := d.won(); won[0] != won[1] {
		story.Winner, story.Headline = &won[1], story.Sides[won[1]]+" wins"
	}
	return story
}
