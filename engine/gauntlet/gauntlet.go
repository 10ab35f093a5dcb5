// Package gauntlet measures one bot, of either game, against a field of opponents
// over many seeds and from both sides, and can compare it with an older version.
//
//	g, err := gauntlet.New(gauntlet.Rocket(rocket.Standard), gauntlet.Field[rocket.Entrant]{Bot: mine, Opponents: builtIns}, seed, 100)
//	err = g.Run(ctx, workers, func() {})
//	report := g.Report()
package gauntlet

import (
	"errors"
	"fmt"

	"botarena/engine/rng"
	"botarena/engine/series"
	"botarena/engine/table"
)

// The size of a gauntlet. Seeds are counted for each side against each opponent.
const (
	DefaultSeeds = 100
	MaxSeeds     = 100_000
	MaxOpponents = 256
	// rivalSeeds is the most for two opponents' own matches, which only place the bot among them.
	rivalSeeds = 25
)

// Field is who takes part.
type Field[Entrant any] struct {
	Bot Entrant
	// Old is an earlier version of Bot to play the same matches, or nil.
	Old       *Entrant
	Opponents []Entrant
}

// Gauntlet is a job with one series for each meeting.
type Gauntlet struct {
	*series.Job
	scoring  series.Scoring
	seed     rng.Seed
	seeds    int
	compared bool
	name     string
	labels   []string
	meetings []meeting
}

// meeting is the bot, or an opponent in its stead, on one side against an opponent.
type meeting struct{ who, side, opponent int }

// TheBot stands for the bot that is measured, among the opponents' indexes.
const TheBot = -1

// New sets a gauntlet up and plays nothing yet.
func New[Entrant any](game Game[Entrant], field Field[Entrant], seed rng.Seed, seeds int) (*Gauntlet, error) {
	if err := errors.Join(game.err, seed.Check(), checkSize(len(field.Opponents), seeds)); err != nil {
		return nil, err
	}
	g := &Gauntlet{scoring: game.game.Scoring, seed: seed, seeds: seeds, compared: field.Old != nil}
	var names []string
	for _, opponent := range field.Opponents {
		names = append(names, game.game.Name(opponent))
	}
	labels := table.Labels(append(names, game.game.Name(field.Bot)))
	g.labels, g.name = labels[:len(names)], labels[len(names)]
	for who := TheBot; who < len(names); who++ {
		for opponent := who + 1; opponent < len(names); opponent++ {
			g.meetings = append(g.meetings, meeting{who, 0, opponent}, meeting{who, 1, opponent})
		}
	}
	g.Job = series.NewJob(series.Plan{
		Series: len(g.meetings), Length: g.length,
		NewPlayer: func() series.Player { return newPlayer(g, game.game.NewReferee(), field) },
	})
	return g, nil
}

func checkSize(opponents, seeds int) error {
	if opponents < 1 || opponents > MaxOpponents {
		return fmt.Errorf("a gauntlet needs 1 to %d opponents, not %d", MaxOpponents, opponents)
	}
	if seeds < 1 || seeds > MaxSeeds {
		return fmt.Errorf("the seeds for each side must be from 1 to %d, not %d", MaxSeeds, seeds)
	}
	return nil
}

func (g *Gauntlet) length(index int, _ bool) int {
	if g.meetings[index].who == TheBot {
		return g.seeds
	}
	return min(g.seeds, rivalSeeds)
}

func (g *Gauntlet) seedOf(m meeting, number int) rng.Seed {
	return g.scoring.FairSeed(g.seed.Derive(uint64(m.who-TheBot), uint64(m.side), uint64(m.opponent), uint64(number)))
}

// Seating tells a series' numbered match. A seat holds an opponent's index, or TheBot.
func (g *Gauntlet) Seating(index, number int) (seating series.Seating) {
	m := g.meetings[index]
	seating.Seats[m.side], seating.Seats[1-m.side], seating.Seed = m.who, m.opponent, g.seedOf(m, number)
	return seating
}

func newPlayer[Entrant any](g *Gauntlet, play series.Referee[Entrant], field Field[Entrant]) series.Player {
	return func(index, number int) series.Outcome {
		m := g.meetings[index]
		seed := g.seedOf(m, number)
		playAs := func(bot Entrant) series.Outcome {
			opponent := field.Opponents[m.opponent]
			if m.side == 0 {
				return play(seed, bot, opponent)
			}
			return play(seed, opponent, bot).Reversed()
		}
		if m.who != TheBot {
			return playAs(field.Opponents[m.who])
		}
		outcome := playAs(field.Bot)
		if field.Old != nil {
			old := playAs(*field.Old)
			outcome.Old, outcome.OldChance = old.Score, old.Chance
			outcome.Looped += old.Looped
		}
		return outcome
	}
}
