package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"botarena/bots/java"
	"botarena/engine/league"
	"botarena/engine/rocket"
)

// benchEntries plays the published league from its Java sources, against a whole process of the controller.
func benchEntries() error {
	entries, _ := filepath.Glob("../shared/rocket/entries/*.java")
	if len(entries) == 0 {
		figure("skipped", "the entries are not in ../shared")
		return nil
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ours, err := medianSeconds(func() error { return playJavaLeague(entries) })
	if err != nil {
		return err
	}
	figure("twelve .java entries, 6,600 duels, one core", "%8.2f s", ours)
	classPath := os.Getenv("ROCKET_PEER")
	if classPath == "" {
		return nil
	}
	theirs, err := medianSeconds(func() error { return exec.Command("java", "-cp", classPath, "mechanics.Main").Run() })
	if err == nil {
		figure("the 2015 controller", "%8.2f s, of which ours is %.2f", theirs, ours/theirs)
	}
	return err
}

func compileJava(path string) (*java.Program, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return java.Compile(path, source)
}

func medianSeconds(work func() error) (float64, error) {
	seconds := make([]float64, javaRounds)
	for i := range seconds {
		start := time.Now()
		if err := work(); err != nil {
			return 0, err
		}
		seconds[i] = time.Since(start).Seconds()
	}
	return median(seconds), nil
}

func playJavaLeague(entries []string) error {
	entrants := make([]rocket.Entrant, len(entries))
	for i, path := range entries {
		program, err := compileJava(path)
		if err != nil {
			return err
		}
		if entrants[i], err = program.RocketBot(); err != nil {
			return err
		}
	}
	played, err := league.New(league.Settings{Rules: rocket.Classic, Seed: 1, Duels: new(100), EveryDuel: true}, entrants)
	if err != nil {
		return err
	}
	return played.Run(context.Background(), 1, func() {})
}
