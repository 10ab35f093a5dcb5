//go:build !starter

package digiwargame

import (
	"cmp"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/internal/game"
)

// Restage has a digimon that never moved attack.
func (Game) Restage(played *record.Match) game.Staging {
	replay := played.Replay.(*digiwar.Replay)
	fight := replay.Record
	staging := game.Staging{Settings: SettingsAsText(fight.Settings), Seed: fight.Seed}
	staging.Settings["first"] = [2]string{"a", "b"}[fight.First]
	var moves [2][2][]string
	for _, turn := range replay.Turns {
		made := &moves[turn.Team][turn.Before.Active[turn.Team]]
		*made = append(*made, turn.Move.String())
	}
	for side, team := range fight.Teams {
		for i, digimon := range team.Digimons {
			plan := cmp.Or(strings.Join(moves[side][i], ","), digiwar.Attack.String())
			staging.Sides[side] = append(staging.Sides[side], roster.Pick{Name: "plan:" + plan, Stats: digimon.Points.String(), Label: digimon.Name})
		}
	}
	return staging
}
