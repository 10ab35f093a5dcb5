// Package league is the Rocket Bots round robin: every bot meets every other,
// the one listed first at the bottom, and the table is the sum of the scores.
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
	entrants []rocket.Entrant
	labels   []string
	pairings [][2]int
}

// New sets a league up and plays nothing yet.
func New(settings Settings, entrants []rocket.Entrant) (*League, error) {
	rules, err := rocket.ParseRules(string(settings.Rules))
	if err := errors.Join(err, settings.Seed.Check(), checkSize(len(entrants), settings.Duels)); err != nil {
		return nil, err
	}
	settings.Rules = rules
	l := &League{settings: settings, entrants: entrants}
	names := make([]string, len(entrants))
	for bottom, entrant := range entrants {
		names[bottom] = entrant.Name
		for top := bottom + 1; top < len(entrants); top++ {
			l.pairings = append(l.pairings, [2]int{bottom, top})
		}
	}
	l.labels = table.Labels(names)
	l.Job = series.NewJob(series.Plan{Series: len(l.pairings), Length: l.duels, EveryMatch: settings.EveryDuel, NewPlayer: l.newPlayer})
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

// seed does not depend on who is listed later, so adding an entrant leaves the other duels as they were.
func (l *League) seed(pairing, duel int) rng.Seed {
	pair := l.pairings[pairing]
	return l.settings.Seed.Derive(uint64(pair[rocket.Bottom]), uint64(pair[rocket.Top]), uint64(duel))
}

func (l *League) newPlayer() series.Player {
	arena := new(rocket.Arena)
	return func(pairing, duel int) series.Outcome {
		pair := l.pairings[pairing]
		outcome := arena.Score(l.settings.Rules, l.seed(pairing, duel), l.entrants[pair[rocket.Bottom]], l.entrants[pair[rocket.Top]])
		return series.Outcome{Score: outcome.Score[rocket.Bottom], Against: outcome.Score[rocket.Top], Chance: outcome.UsedChance}
	}
}
