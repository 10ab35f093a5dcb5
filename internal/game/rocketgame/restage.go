//go:build !starter

package rocketgame

import (
	"strings"

	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/engine/rocket"
	"botarena/internal/game"
)

func (Game) Restage(played *record.Match) game.Staging {
	duel := played.Replay.(*rocket.Replay).Record
	staging := game.Staging{Settings: game.Settings{"rules": string(duel.Rules)}, Seed: duel.Seed}
	for i, side := range duel.Sides {
		var shots []string
		for _, shot := range side.Shots {
			shots = append(shots, shot.String())
		}
		staging.Sides[i] = []roster.Pick{{Name: "plan:" + strings.Join(shots, ","), Label: side.Name}}
	}
	return staging
}
