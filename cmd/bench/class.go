package main

import (
	"fmt"
	"os"
	"strconv"

	"botarena/internal/contest"
)

// benchClass plays a class's download in the built site's Organise screen.
func benchClass() error {
	const examples, entries = "bots/examples/rocket", "../shared/rocket/entries"
	for _, class := range []struct {
		size        int
		what, among string
	}{{60, "examples", examples}, {60, "published entries", entries}, {60, "example digimons", "bots/examples/digiwar"}, {contest.MaxEntrants, "examples", examples}} {
		label := fmt.Sprintf("%d %s", class.size, class.what)
		if _, err := os.Stat(class.among); err != nil {
			figure(label, "skipped, as there is no %s", class.among)
			continue
		}
		seconds, err := numbersFrom(script("bench-class.ts", "../"+class.among, strconv.Itoa(class.size)))
		if err != nil {
			return err
		}
		for i, stage := range []string{"from the drop to the table", "opened again", "published"} {
			figure(label+", "+stage, "%6.1f s, with %.1f s of CPU", seconds[2*i], seconds[2*i+1])
		}
	}
	return nil
}
