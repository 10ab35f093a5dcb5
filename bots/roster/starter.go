//go:build starter

package roster

import (
	"errors"

	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

// The page's first download leaves Java out, and hands such picks on to the whole engine.

func javaRocketBot(Pick) (rocket.Entrant, error) { return rocket.Entrant{}, errors.ErrUnsupported }

func javaDigimon(Pick) (digiwar.Entrant, error) { return digiwar.Entrant{}, errors.ErrUnsupported }
