package main

import (
	"botarena/bots/java"
	"botarena/engine/event"
	"botarena/engine/rocket"
	"botarena/engine/tournament"
	"botarena/internal/service"
)

// rules are the fixed values that the page writes or works with, some before any engine has loaded.
var rules = map[string]any{
	"duelPoints":     rocket.TotalScore,
	"maxSourceBytes": java.MaxSourceBytes,
	"reelLength":     service.ReelLength,
	"sameAsLast":     event.SameAsLast,
	"squadSize":      tournament.SquadSize,
}
