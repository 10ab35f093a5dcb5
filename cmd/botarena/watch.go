package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"botarena/bots/java"
	"botarena/internal/classwork"
)

// watchFlag is embedded in the commands that can play again when a bot's file is saved.
type watchFlag struct {
	Watch bool `help:"Play again, with the same seed, whenever one of the .java files is saved. Ctrl-C ends it."`
}

// glanceEvery is how often the files are read. Reading them works on any disk, and however an editor saves.
const glanceEvery = 100 * time.Millisecond

// whenSaved plays once, or with --watch until Ctrl-C. A save gives up the play in hand, and a refusal waits for the next save.
func (f watchFlag) whenSaved(s *session, seeded *seedFlag, arguments []string, play func(*session) error) error {
	if !f.Watch {
		return play(s)
	}
	paths := javaFilesAmong(arguments)
	if len(paths) == 0 {
		return errors.New("--watch needs a .java file to watch")
	}
	for _, path := range paths {
		if _, err := readSource(path); err != nil {
			return err
		}
	}
	seed, err := seeded.seed(s)
	if err != nil {
		return err
	}
	seeded.Seed = &seed
	ctx, stop := s.interruptible()
	defer stop()
	for seen := contentsOf(paths); ; {
		current, outdate := context.WithCancel(ctx)
		saved := make(chan []string, 1)
		go func(seen []string) {
			saved <- nextSave(ctx, paths, seen)
			outdate()
		}(seen)
		playAndWait(&session{Service: s.Service, out: s.out, err: s.err, parent: current}, paths, play)
		if seen = <-saved; ctx.Err() != nil {
			return nil
		}
		fmt.Fprintf(s.err, "\nSaved at %s.\n", s.Now().Format(time.TimeOnly))
	}
}

func playAndWait(s *session, paths []string, play func(*session) error) {
	err := play(s)
	if s.parent.Err() != nil {
		return
	}
	if err != nil && !errors.Is(err, errReported) {
		fmt.Fprintln(s.err, plain(err.Error()))
	}
	fmt.Fprintf(s.err, "Watching %s. Ctrl-C ends it.\n", plain(strings.Join(paths, ", ")))
}

func javaFilesAmong(arguments []string) (paths []string) {
	for _, path := range arguments {
		if at := strings.LastIndexByte(path, '@'); at >= 0 && !classwork.IsJava(path) {
			path = path[:at]
		}
		if classwork.IsJava(path) && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// contentsOf takes a file that cannot be read for an empty one. Playing it says what is wrong.
func contentsOf(paths []string) (contents []string) {
	for _, path := range paths {
		data, _ := readFile(path, java.MaxSourceBytes)
		contents = append(contents, string(data))
	}
	return contents
}

// nextSave waits until the files have changed and have stopped changing, as an editor may empty or remove one on the way.
func nextSave(ctx context.Context, paths, seen []string) []string {
	for last, glances := seen, time.Tick(glanceEvery); ; {
		select {
		case <-ctx.Done():
			return seen
		case <-glances:
		}
		now := contentsOf(paths)
		if !slices.Equal(now, seen) && slices.Equal(now, last) {
			return now
		}
		last = now
	}
}
