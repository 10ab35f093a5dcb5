//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
)

func init() { sections["memory"] = benchMemory }

// benchMemory runs the built command, and asks the system for its peak resident size.
func benchMemory() error {
	for _, duels := range []int{100, 10_000} {
		command := exec.Command("dist/botarena", "rocket", "league", "--rules", "classic", "--seed", "1", "--every-duel", "--duels", strconv.Itoa(duels))
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
		kilobytes := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
		figure(fmt.Sprintf("the league at %d duels a pairing", duels), "%8.1f MB", float64(kilobytes)/1024)
	}
	return nil
}
