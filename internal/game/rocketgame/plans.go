//go:build !starter

package rocketgame

import (
	"botarena/bots/examples"
	"botarena/bots/rocketbots"
)

func (Game) Transcribe(class, steps, _ string) (string, error) {
	shots, err := rocketbots.ParsePlan(steps)
	if err != nil {
		return "", err
	}
	return examples.FromFlightPlan(class, shots)
}
