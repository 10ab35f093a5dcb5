package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
)

// classes is where javac writes.
const classes = ".cache/bench"

// peerDuels is what one call of the controller's main plays: 66 pairings of 100.
const peerDuels = 6600

// peerRate is the warm controller's duels a second, or 0 without ROCKET_PEER.
var peerRate = sync.OnceValues(func() (float64, error) {
	classPath := os.Getenv("ROCKET_PEER")
	if classPath == "" {
		return 0, nil
	}
	// Run from source, the driver would bring the compiler into the JVM, which slows the controller down.
	if _, err := numbersFrom(exec.Command("javac", "-d", classes, "cmd/bench/TimeMain.java")); err != nil {
		return 0, err
	}
	const warmUps = 2
	classPath += string(os.PathListSeparator) + classes
	seconds, err := numbersFrom(exec.Command("java", "-cp", classPath, "TimeMain", "mechanics.Main", strconv.Itoa(warmUps+rounds)))
	if err != nil {
		return 0, err
	}
	return peerDuels / slices.Min(seconds[warmUps:]), nil
})

func againstPeer(rate, peer float64) string {
	if peer == 0 {
		return ""
	}
	return fmt.Sprintf(", %.1f times the warm controller", rate/peer)
}
