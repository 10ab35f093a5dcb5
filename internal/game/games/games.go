// Package games is where a game is registered.
package games

import (
	"botarena/internal/game"
	"botarena/internal/game/digiwargame"
	"botarena/internal/game/rocketgame"
)

// All is the games that Bot Arena plays.
func All() game.Set { return game.Set{rocketgame.Game{}, digiwargame.Game{}} }
