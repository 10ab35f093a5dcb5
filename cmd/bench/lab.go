package main

import (
	"os"
	"path/filepath"
	"strings"

	"botarena/bots/examples"
	"botarena/engine/record"
)

// marking makes two of Navigator's numbers into constants to tune.
var marking = strings.NewReplacer(
	"FIRST_SLOT = 6;", "FIRST_SLOT = 6;\nstatic final int FIRE = 50; // tune: 0..200\nstatic final int USED = 10; // tune: 0..100",
	"? 50 : 0", "? FIRE : 0", "+= 10;", "+= USED;",
)

// benchLab times the lab's searches in the page, on the example bot that thinks the most.
func benchLab() error {
	folder, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	bots, file := examples.Of(record.Rocket), filepath.Join(folder, "Navigator.java")
	if err := os.WriteFile(file, []byte(marking.Replace(bots[len(bots)-1].Source)), 0o600); err != nil {
		return err
	}
	seconds, err := numbersFrom(script("bench-lab.ts", file))
	if err != nil {
		return err
	}
	for i, label := range []string{"tuning two constants of Navigator", "a counter to a team of plans", "a counter's longest search"} {
		figure(label+", in the page", "%8.1f s, and %.1f s of CPU", seconds[2*i], seconds[2*i+1])
	}
	return nil
}
