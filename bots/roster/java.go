package roster

import (
	"fmt"

	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

func javaRocketBot(pick Pick) (rocket.Entrant, error) {
	return rocket.Entrant{}, fmt.Errorf("%s: Java is not supported", pick.Name)
}

func javaDigimon(pick Pick) (digiwar.Entrant, error) {
	return digiwar.Entrant{}, fmt.Errorf("%s: Java is not supported", pick.Name)
}
