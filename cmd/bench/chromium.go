package main

import (
	"slices"
	"strconv"
)

// benchChromium times the built site's League screen.
func benchChromium() error {
	peer, err := peerRate()
	if err != nil {
		return err
	}
	var rates [2]float64
	for i := range rates {
		measured, err := numbersFrom(script("bench-engine.ts", strconv.Itoa(i+1), strconv.Itoa(rounds)))
		if err != nil {
			return err
		}
		rates[i] = slices.Max(measured)
	}
	figure("classic, one Web Worker", "%8.0f duels/s%s", rates[0], againstPeer(rates[0], peer))
	figure("classic, two Web Workers", "%8.0f duels/s, %.2f times one", rates[1], rates[1]/rates[0])
	return nil
}
