package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// A Java measurement takes seconds, so there are fewer of them.
const javaRounds = 3

// A runner gives the seconds of CPU that a program took, which a busy machine changes little, and what it printed.
type runner func(path string) (seconds float64, printed string, err error)

// againstXint has the two sides take turns, so that a slow minute slows both.
func againstXint(ours runner) error {
	reference, _ := filepath.Glob("../shared/java/bench/*.java")
	bots, _ := filepath.Glob("cmd/bench/bots/*.java")
	programs := append(reference, bots...)
	if _, err := outputOf(exec.Command("javac", append([]string{"-d", classes}, programs...)...)); err != nil {
		return err
	}
	for _, path := range programs {
		var seconds [2][javaRounds]float64
		for round := range javaRounds {
			var printed [2]string
			for side, run := range []runner{ours, runOnXint} {
				var err error
				if seconds[side][round], printed[side], err = run(path); err != nil {
					return err
				}
			}
			if printed[0] != printed[1] {
				return fmt.Errorf("%s printed %q, but %q on the JDK", path, printed[0], printed[1])
			}
		}
		our, their := median(seconds[0][:]), median(seconds[1][:])
		figure(classIn(path), "%8.2f s, %.2f times the %.2f s of java -Xint", our, our/their, their)
	}
	return nil
}

func classIn(path string) string { return strings.TrimSuffix(filepath.Base(path), ".java") }

func runOnXint(path string) (float64, string, error) {
	return runProcess(exec.Command("java", "-Xint", "-cp", classes, classIn(path)))
}

func runNatively(path string) (float64, string, error) {
	return runProcess(exec.Command("dist/botarena", "java", path))
}

func runProcess(command *exec.Cmd) (float64, string, error) {
	printed, err := outputOf(command)
	if err != nil {
		return 0, "", err
	}
	return (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), printed, nil
}

func runInChromium(path string) (float64, string, error) {
	output, err := outputOf(script("bench-java.ts", "../.cache/runmain.wasm", filepath.Join("..", path)))
	if err != nil {
		return 0, "", err
	}
	first, printed, _ := strings.Cut(output, "\n")
	seconds, err := strconv.ParseFloat(first, 64)
	return seconds, printed, err
}
