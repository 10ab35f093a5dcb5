//go:build !starter

package roster

import (
	"botarena/bots/java"
	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

func javaRocketBot(pick Pick) (rocket.Entrant, error) {
	program, err := java.Compile(pick.Name, []byte(*pick.Source))
	if err != nil {
		return rocket.Entrant{}, err
	}
	return program.RocketBot()
}

func javaDigimon(pick Pick) (digiwar.Entrant, error) {
	program, err := java.Compile(pick.Name, []byte(*pick.Source))
	if err != nil {
		return digiwar.Entrant{}, err
	}
	return program.Digimon()
}
