package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// peerDuels is what one call of the controller's main plays: 66 pairings of 100.
const peerDuels = 6600

// peerRate is the warm controller's duels a second, or 0 without ROCKET_PEER.
var peerRate = sync.OnceValues(func() (float64, error) {
	classPath := os.Getenv("ROCKET_PEER")
	if classPath == "" {
		return 0, nil
	}
	// Run from source, the driver would bring the compiler into the JVM, which slows the controller down.
	driver := filepath.Join(".cache", "bench")
	if _, err := numbersFrom(exec.Command("javac", "-d", driver, "cmd/bench/TimeMain.java")); err != nil {
		return 0, err
	}
	const warmUps = 2
	classPath += string(os.PathListSeparator) + driver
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

// numbersFrom runs a program that prints only numbers.
func numbersFrom(command *exec.Cmd) ([]float64, error) {
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", command, err)
	}
	var numbers []float64
	for field := range strings.FieldsSeq(string(output)) {
		number, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", command, err)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
