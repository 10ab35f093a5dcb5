package main

import (
	"fmt"

	"botarena/bots/examples"
	"botarena/engine/record"
	"botarena/internal/bosses"
)

// benchBosses times a challenge to each boss in the page, by its game's strongest example.
func benchBosses() error {
	for game, ladder := range map[string][]bosses.Boss{record.Rocket: bosses.Rocket(), record.Digiwar: bosses.Digiwar()} {
		all := examples.Of(game)
		bot := all[len(all)-1].Name
		seconds, err := numbersFrom(script("bench-bosses.ts", game, fmt.Sprintf("../bots/examples/%s/%s.java", game, bot)))
		if err != nil {
			return err
		}
		for i, boss := range ladder {
			figure(fmt.Sprintf("%s against %s, in the page", bot, boss.Name), "%8.1f s, and %.1f s of CPU", seconds[2*i], seconds[2*i+1])
		}
	}
	return nil
}
