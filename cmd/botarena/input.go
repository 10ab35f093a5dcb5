package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/internal/classwork"
	"botarena/internal/service"
)

// expandPatterns does for *.rar what a Unix shell does, and Windows' shells do not.
func expandPatterns(args []string) (expanded []string) {
	for _, arg := range args {
		paths, _ := filepath.Glob(arg) // a bad pattern is some other text
		if len(paths) == 0 || !strings.Contains(arg, "*") {
			paths = []string{arg}
		}
		expanded = append(expanded, paths...)
	}
	return expanded
}

// readFile reads at most one byte more than the limit, which is enough for the
// file's own reader to refuse it.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("read", path, err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	return data, fileError("read", path, err)
}

func fileError(verb, path string, err error) error {
	if cause, is := errors.AsType[*fs.PathError](err); is {
		return fmt.Errorf("cannot %s %s: %w", verb, path, cause.Err)
	}
	if cause, is := errors.AsType[*os.LinkError](err); is {
		return fmt.Errorf("cannot %s %s: %w", verb, path, cause.Err)
	}
	return err
}

func readSource(path string) ([]byte, error) {
	source, err := readFile(path, java.MaxSourceBytes)
	if errors.Is(err, fs.ErrNotExist) {
		err = notFound(path, err)
	}
	return source, err
}

// readPick reads a BOT or DIGIMON argument: a built-in's name, a plan or a .java
// file, then @ and its stats if the game has them.
func readPick(s *session, gameID, argument string) (roster.Pick, error) {
	pick := roster.Pick{Name: argument}
	g, err := s.Games.Find(gameID)
	if err != nil {
		return pick, err
	}
	if at := strings.LastIndexByte(argument, '@'); at >= 0 && g.About().HasStats && !classwork.IsJava(argument) {
		if pick.Name, pick.Stats = argument[:at], argument[at+1:]; pick.Stats == "" {
			return pick, fmt.Errorf("%s: put seven stats after the @, as in @%s", pick.Name, digiwar.DefaultPoints)
		}
	}
	if classwork.IsJava(pick.Name) {
		source, err := readSource(pick.Name)
		pick.Source = new(string(source))
		return pick, err
	}
	return pick, nil
}

// loadPicks reads each argument and reports every one that cannot play, with what was probably meant.
func loadPicks(s *session, gameID string, arguments ...string) ([]roster.Pick, error) {
	return loadAll(arguments, func(argument string) (roster.Pick, error) {
		pick, err := readPick(s, gameID, argument)
		if err != nil {
			return pick, err
		}
		player, err := s.Describe(service.Entry{Game: gameID, Pick: pick})
		if err != nil && pick.Source == nil {
			return pick, notFound(pick.Name, err)
		}
		if err == nil && player.Warning != "" {
			fmt.Fprintln(s.err, plain(player.Warning))
		}
		return pick, err
	})
}

// loadAll reads each argument, and reports once every one that is refused.
func loadAll[T any](arguments []string, load func(string) (T, error)) (loaded []T, err error) {
	refusals := map[string]bool{}
	for _, argument := range arguments {
		one, refusal := load(argument)
		if loaded = append(loaded, one); refusal != nil && !refusals[argument] {
			refusals[argument], err = true, errors.Join(err, refusal)
		}
	}
	return loaded, err
}
