// Package league is a round robin: every entrant meets every other, the
// one listed first on side 0, and the table is the sum of the scores.
//
//	l, err := league.New(league.Settings{Rules: rocket.Standard, Seed: 7}, entrants)
//	err = l.Run(ctx, workers, func() {})
//	report := l.Report()
package league

import (
	"errors"
	"fmt"

	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/series"
	"botarena/engine/table"
)

// The size of a league.
const (
	MaxEntrants = 256
	MaxDuels    = 1_000_000
	// ChanceDuels is the length of every pairing once any bot draws a random number.
	ChanceDuels = 1000
)

// Settings are the choices for a league.
type Settings struct {
	Rules rocket.Rules `json:"rules"`
	Seed  rng.Seed     `json:"seed"`
	// Duels is the number in each pairing. If nil it is 1, or ChanceDuels.
	Duels *int `json:"duels"`
	// EveryDuel plays a pairing out even if it draws no random number.
	EveryDuel bool `json:"everyDuel"`
}

// League is a job with one series for each pairing.
type League struct {
	*series.Job
	settings Settings
	scoring  series.Scoring
	labels   []string
	pairings [][2]int
}

// New sets a league of Rocket Bots up.
func New(settings Settings, entrants []rocket.Entrant) (*League, error) {
	var rulesErr error
	settings.Rules, rulesErr = rocket.ParseRules(string(settings.Rules))
	l, err := Of(series.Duels(settings.Rules), settings, entrants)
	if err := errors.Join(rulesErr, err); err != nil {
		return nil, err
	}
	return l, nil
}

// Of sets a league of any game up, and plays nothing yet. Its settings' Rules are only reported.
func Of[Entrant any](game series.Game[Entrant], settings Settings, entrants []Entrant) (*League, error) {
	if err := errors.Join(settings.Seed.Check(), checkSize(len(entrants), settings.Duels)); err != nil {
		return nil, err
	}
	l := &League{settings: settings, scoring: game.Scoring}
	names := make([]string, len(entrants))
	for first, entrant := range entrants {
		names[first] = game.Name(entrant)
		for second := first + 1; second < len(entrants); second++ {
			l.pairings = append(l.pairings, [2]int{first, second})
		}
	}
	l.labels = table.Labels(names)
	newPlayer := func() series.Player {
		play := game.NewReferee()
		return func(pairing, duel int) series.Outcome {
			seating := l.Seating(pairing, duel)
			return play(seating.Seed, entrants[seating.Seats[0]], entrants[seating.Seats[1]])
		}
	}
	l.Job = series.NewJob(series.Plan{Series: len(l.pairings), Length: l.duels, EveryMatch: settings.EveryDuel, NewPlayer: newPlayer})
	return l, nil
}

func checkSize(entrants int, duels *int) error {
	switch {
	case entrants < 2:
		return fmt.Errorf("a league needs at least two entrants, and this one has %d", entrants)
	case entrants > MaxEntrants:
		return fmt.Errorf("a league takes at most %d entrants, and this one has %d", MaxEntrants, entrants)
	case duels != nil && (*duels < 1 || *duels > MaxDuels):
		return fmt.Errorf("the duels in a pairing must be from 1 to %d, not %d", MaxDuels, *duels)
	}
	return nil
}

func (l *League) duels(_ int, anyChance bool) int {
	switch {
	case l.settings.Duels != nil:
		return *l.settings.Duels
	case anyChance:
		return ChanceDuels
	default:
		return 1
	}
}

// Seating tells a pairing's numbered duel. Its seed does not depend on who is listed
// later, so adding an entrant leaves the other duels as they were.
func (l *League) Seating(pairing, duel int) series.Seating {
	pair := l.pairings[pairing]
	return series.Seating{Seats: pair, Seed: l.settings.Seed.Derive(uint64(pair[0]), uint64(pair[1]), uint64(duel))}
}
