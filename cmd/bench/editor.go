package main

import (
	"fmt"
	"path/filepath"
	"strconv"
)

func init() { sections["editor"] = benchEditor }

// benchEditor times the check of a long bot: all the example bots in one file, and one that leans on the library.
func benchEditor() error {
	const checks = 30
	files, _ := filepath.Glob("bots/examples/rocket/*.java")
	command := script("bench-compile.ts", strconv.Itoa(checks))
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
