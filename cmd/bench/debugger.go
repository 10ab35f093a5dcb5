package main

import (
	"fmt"
	"path/filepath"
)

// benchDebugger times turn 199 of an ordinary bot, and of one whose every move takes nearly all of its steps.
func benchDebugger() error {
	for _, duel := range [][2]string{{"examples/rocket/Navigator.java", "Portcullis"}, {"java/testdata/debug/Brooder.java", "plan:-"}} {
		measured, err := numbersFrom(script("bench-debugger.ts", "../bots/"+duel[0], duel[1]))
		if err != nil {
			return err
		}
		for i, name := range []string{"the duel", "opening turn 199", "a step back", "a step over", "a jump within the move"} {
			figure(fmt.Sprintf("%s, %.0f steps: %s", filepath.Base(duel[0]), measured[5], name), "%8.0f ms of CPU", measured[i])
		}
		figure(filepath.Base(duel[0])+": the tab's peak memory", "%8.0f MB", measured[6])
	}
	return nil
}
