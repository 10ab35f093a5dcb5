//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"time"
)

func benchMemory() error {
	for _, duels := range []int{100, 10_000} {
		command := exec.Command("dist/botarena", "rocket", "league", "--rules", "classic", "--seed", "1", "--every-duel", "--duels", strconv.Itoa(duels))
		kilobytes, err := peakKilobytes(command)
		if err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
		figure(fmt.Sprintf("the league at %d duels a pairing", duels), "%8.1f MB", float64(kilobytes)/1024)
	}
	return nil
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+)`)

// peakKilobytes watches a command's resident size until it ends. The figure that wait
// gives would not do, as a child starts with the peak of this process.
func peakKilobytes(command *exec.Cmd) (int, error) {
	if err := command.Start(); err != nil {
		return 0, err
	}
	for peak := 0; ; time.Sleep(time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		found := highWaterMark.FindSubmatch(status)
		if found == nil {
			return peak, command.Wait()
		}
		peak, _ = strconv.Atoi(string(found[1]))
	}
}
