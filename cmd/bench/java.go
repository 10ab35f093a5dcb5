package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"botarena/bots/java"
	"botarena/engine/league"
	"botarena/engine/rocket"
)

func init() { sections["java"] = benchJava }

// A Java measurement takes seconds, so there are fewer of them.
const javaRounds = 3

func benchJava() error {
	if err := benchCompiling(); err != nil {
		return err
	}
	programs, _ := filepath.Glob("../shared/java/bench/*.java")
	entries, _ := filepath.Glob("../shared/rocket/entries/*.java")
	if len(programs) == 0 || len(entries) == 0 {
		figure("skipped", "the reference programs are not in ../shared")
		return nil
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, path := range programs {
		if err := benchProgram(path); err != nil {
			return err
		}
	}
	return benchJavaLeague(entries)
}

// benchCompiling times the editor's check of a long bot: all the example bots in one file, and one that leans on the library.
func benchCompiling() error {
	const checks = 30
	files, _ := filepath.Glob("bots/examples/rocket/*.java")
	command := exec.Command("node", "--import", "tsx", "scripts/bench-compile.ts", strconv.Itoa(checks))
	command.Dir = "web"
	for _, file := range append(files, "bots/java/testdata/portable/Almanac.java") {
		command.Args = append(command.Args, filepath.Join("..", file))
	}
	measured, err := numbersFrom(command)
	if err != nil {
		return err
	}
	lines, millis := measured[0], measured[1:]
	figure(fmt.Sprintf("checking a %.0f-line bot in a Web Worker", lines), "%8.1f ms, and %.0f ms the first time", median(millis), millis[0])
	return nil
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

// againstJVM times a whole java process, and compares.
func againstJVM(ours float64, name string, args ...string) (string, error) {
	theirs, err := medianSeconds(func() error { return exec.Command("java", args...).Run() })
	if err != nil {
		return "", fmt.Errorf("java %s: %w", strings.Join(args, " "), err)
	}
	return fmt.Sprintf(", %.2f times the %.2f s of %s", ours/theirs, theirs, name), nil
}

func benchProgram(path string) error {
	name := strings.TrimSuffix(filepath.Base(path), ".java")
	ours, err := medianSeconds(func() error {
		program, err := compileJava(path)
		if err != nil {
			return err
		}
		return program.RunMain(io.Discard, os.Stderr, 1)
	})
	if err != nil {
		return err
	}
	comparison, err := againstInterpreter(ours, path, name)
	figure(name+", compiled and run on one core", "%8.2f s%s", ours, comparison)
	return err
}

func againstInterpreter(ours float64, path, class string) (string, error) {
	javac, _ := exec.LookPath("javac")
	if javac == "" {
		return "", nil
	}
	classes, err := os.MkdirTemp("", "bench")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(classes) }()
	if output, err := exec.Command(javac, "-d", classes, path).CombinedOutput(); err != nil {
		return "", fmt.Errorf("javac %s: %w\n%s", path, err, output)
	}
	return againstJVM(ours, "java -Xint", "-Xint", "-cp", classes, class)
}

func benchJavaLeague(entries []string) error {
	ours, err := medianSeconds(func() error { return playJavaLeague(entries) })
	if err != nil {
		return err
	}
	comparison := ""
	if classPath := os.Getenv("ROCKET_PEER"); classPath != "" {
		comparison, err = againstJVM(ours, "the 2015 controller", "-cp", classPath, "mechanics.Main")
	}
	figure("twelve .java entries, 6,600 duels, one core", "%8.2f s%s", ours, comparison)
	return err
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
