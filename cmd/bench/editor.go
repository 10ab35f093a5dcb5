package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// benchEditor times the first check of pasted code: the longest example, and then all of
// them with a bot that leans on the library.
func benchEditor() error {
	examples, _ := filepath.Glob("bots/examples/rocket/*.java")
	for _, files := range [][]string{{"bots/examples/rocket/Navigator.java"}, append(examples, "bots/java/testdata/portable/Almanac.java")} {
		source, err := inOneFile(files)
		if err != nil {
			return err
		}
		// A pitfall is found last, and shows on the page that the check is over.
		source += "class Slip { void run(boolean late) { if (late); } }"
		var sincePaste, sinceDrawing []float64
		for range javaRounds {
			measured, err := numbersFrom(script("bench-editor.ts", source))
			if err != nil {
				return err
			}
			sincePaste, sinceDrawing = append(sincePaste, measured[0]), append(sinceDrawing, measured[1])
		}
		figure(fmt.Sprintf("from pasting %d lines to their first check", strings.Count(source, "\n")+1), "%8.0f ms, %.0f of them after the paste began to be drawn",
			median(sincePaste), median(sinceDrawing))
	}
	return nil
}

func inOneFile(paths []string) (string, error) {
	var all strings.Builder
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		all.Write(source)
	}
	imports := regexp.MustCompile(`(?m)^import .*\n`)
	classes := regexp.MustCompile(`(?m)^(import .*\n|package .*\n|public )`).ReplaceAllString(all.String(), "")
	return strings.Join(imports.FindAllString(all.String(), -1), "") + classes, nil
}
