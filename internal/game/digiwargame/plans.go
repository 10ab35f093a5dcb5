//go:build !starter

package digiwargame

import (
	"cmp"

	"botarena/bots/digimons"
	"botarena/bots/examples"
	"botarena/engine/digiwar"
)

func (Game) Transcribe(class, steps, stats string) (string, error) {
	moves, movesErr := digimons.ParsePlan(steps)
	points, pointsErr := digiwar.ParsePoints(stats)
	if err := cmp.Or(movesErr, pointsErr); err != nil {
		return "", err
	}
	return examples.FromMovePlan(class, moves, points)
}
