package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"botarena/bots/examples"
	"botarena/engine/record"
)

// notFound adds what was probably meant to the error about a name that is no built-in and no file.
func notFound(name string, err error) error {
	folder, base := filepath.Split(name)
	stem, _, _ := strings.Cut(base, ".")
	entries, _ := os.ReadDir(filepath.Clean(folder)) // A folder that cannot be listed has nothing to suggest.
	for _, entry := range entries {
		path := folder + entry.Name()
		switch {
		case strings.EqualFold(entry.Name(), stem+".java") && path != name:
			return fmt.Errorf("%w\nhint: did you mean %s?", err, path)
		case strings.EqualFold(entry.Name(), stem+".java.txt"):
			return fmt.Errorf("%w\nhint: rename %s so that it ends in .java", err, path)
		}
	}
	for _, example := range slices.Concat(examples.Of(record.Rocket), examples.Of(record.Digiwar)) {
		if strings.EqualFold(example.Name, stem) {
			return fmt.Errorf("%w\nhint: download %s.java from the page's Workbench", err, example.Name)
		}
	}
	return err
}

// usageAdvice shows an example of the command that was meant.
func usageAdvice(app *kong.Application, args []string, parseErr error) string {
	meant := app.Node
	if failed, is := errors.AsType[*kong.ParseError](parseErr); is && failed.Context.Selected() != nil {
		meant = failed.Context.Selected()
	}
	// A command with its game left out, or under the wrong one.
	for _, command := range app.Leaves(true) {
		if !meant.Leaf() && slices.Contains(args, command.Name) {
			meant = command
		}
	}
	advice := fmt.Sprintf("Run \"%s --help\" for usage.", meant.FullPath())
	if at := strings.Index(meant.Detail, exampleHeading); at >= 0 {
		return strings.Replace(meant.Detail[at:], "\n\n", "\n", 1) + "\n" + advice
	}
	return advice
}
