package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/game"
	"botarena/internal/service"
	"botarena/internal/wholefile"
)

// classFlags are for a league that is played as a contest.
type classFlags struct {
	Contest string `placeholder:"FILE" help:"Keep a class's league in this file. If it is there already, its entrants get new versions, and only the pairings that changed are played."`
	Reports bool   `xor:"format" help:"Print each entrant's report, in place of a class's table."`
}

type digiwarLeagueCommand struct {
	Entries []string `arg:"" name:"entry" help:"A class's archive or folder, or for each entrant a digimon, or a folder or archive of two."`
	Rules   string   `enum:"standard,literal" default:"standard" help:"standard follows the contest's prose; literal follows its formulas."`
	Duels   *int     `placeholder:"N" help:"Fights from each side in a pairing, up to 1000. Without it, 10."`
	seedFlag
	workersFlag
	formatFlags
	classFlags
}

func (digiwarLeagueCommand) Help() string {
	return example("botarena digiwar league week1.zip --contest 9B.contest.json", "botarena digiwar league Mine.java Knucklebur Zipwing")
}

func (c *digiwarLeagueCommand) Run(s *session) error {
	flags := leagueFlags{seedFlag: c.seedFlag, Duels: c.Duels, workersFlag: c.workersFlag, formatFlags: c.formatFlags, classFlags: c.classFlags}
	return flags.runClass(s, service.Terms{Game: record.Digiwar, Settings: game.Settings{"rules": c.Rules}}, c.Entries)
}

// runClass plays a league as a contest, in which an entry that cannot play stops nobody.
func (f leagueFlags) runClass(s *session, terms service.Terms, arguments []string) error {
	workers, err := f.workers()
	if err != nil {
		return err
	}
	league, err := f.openClass(s, terms)
	if err != nil {
		return err
	}
	if len(arguments) > 0 || len(league.Lines()) == 1 {
		if err := bringIn(s, league, arguments); err != nil {
			return err
		}
	}
	played, err := settle(s, league, workers, f.EveryDuel)
	if err != nil {
		return err
	}
	if f.Contest != "" {
		if err := wholefile.Write(f.Contest, league.Encode(), 0o600); err != nil {
			return fileError("write", f.Contest, err)
		}
	}
	return f.printClass(s, league, played)
}

func (f leagueFlags) openClass(s *session, terms service.Terms) (*contest.Contest, error) {
	asked := contest.Setup{Title: "Class league", Game: terms.Game, Format: contest.League, Rules: terms.Settings["rules"]}
	if f.Duels != nil {
		if asked.Duels = *f.Duels; asked.Duels == 0 {
			return nil, contest.CheckDuels(asked.Duels)
		}
	}
	if f.Contest != "" {
		if league, err := readContest(s, f.Contest); !errors.Is(err, fs.ErrNotExist) {
			return league, cmp.Or(err, f.agreeWith(league, asked))
		}
		asked.Title = cmp.Or(strings.TrimSuffix(titleOf(f.Contest), ".contest"), asked.Title)
	}
	var err error
	if asked.Seed, err = f.seed(s); err != nil {
		return nil, err
	}
	return contest.New(s.Games, s.Now(), asked)
}

// agreeWith refuses flags that a kept league would have to pass over.
func (f leagueFlags) agreeWith(league *contest.Contest, asked contest.Setup) error {
	if league == nil {
		return nil
	}
	switch kept := league.Setup(); {
	case kept.Game != asked.Game || kept.Format != contest.League:
		return fmt.Errorf("%s is a %s %s", f.Contest, league.About().Title, kept.Format)
	case f.Seed != nil && *f.Seed != kept.Seed, f.Duels != nil && *f.Duels != kept.Duels, asked.Rules != "standard" && asked.Rules != kept.Rules:
		return fmt.Errorf("%s keeps its own settings: --rules %s --duels %d --seed %d", f.Contest, kept.Rules, kept.Duels, kept.Seed)
	}
	return nil
}

func readContest(s *session, path string) (*contest.Contest, error) {
	data, err := readFile(path, contest.MaxBytes)
	if err != nil {
		return nil, err
	}
	opened, err := contest.Decode(s.Games, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return opened, nil
}

// settle plays the pairings that are waiting, and counts the matches that it really played.
func settle(s *session, league *contest.Contest, workers int, everyMatch bool) (matches int, err error) {
	waiting := league.Waiting()
	all, results := league.Job(waiting), make([]contest.Result, len(waiting))
	err = eachWithRunner(s, "pairings", workers, len(waiting), func(runner *contest.Runner, i int) error {
		runner.EveryMatch = everyMatch
		played, err := runner.Play(contest.Job{Setup: all.Setup, Players: all.Players, Pairings: waiting[i : i+1]})
		if err == nil {
			results[i] = played.Results[0]
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	for _, result := range results {
		matches += result.Played
	}
	_, err = league.Do(s.Now(), &contest.Played{Results: results})
	return matches, err
}

// eachWithRunner does so many pieces of work under a progress bar, giving each worker a runner of its own.
func eachWithRunner(s *session, noun string, workers, count int, work func(*contest.Runner, int) error) error {
	return withProgress(s, noun, func(ctx context.Context, show func(done, total int)) error {
		var next, done atomic.Int64
		group, ctx := errgroup.WithContext(ctx)
		for range min(workers, count) {
			group.Go(func() error {
				for runner := contest.NewRunner(s.Games); ctx.Err() == nil; show(int(done.Add(1)), count) {
					i := int(next.Add(1)) - 1
					if i >= count {
						break
					}
					if err := work(runner, i); err != nil {
						return err
					}
				}
				return nil
			})
		}
		return group.Wait()
	})
}
