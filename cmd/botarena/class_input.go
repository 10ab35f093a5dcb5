package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"botarena/bots/roster"
	"botarena/internal/classwork"
	"botarena/internal/contest"
	"botarena/internal/service"
)

// isClasswork is whether an argument is an archive or a folder. A folder that has a built-in's name is not.
func isClasswork(s *session, gameID, argument string) bool {
	if info, err := os.Stat(argument); err != nil || !info.IsDir() {
		return classwork.Wanted(argument) && !classwork.IsJava(argument)
	}
	_, err := s.Describe(service.Entry{Game: gameID, Pick: roster.Pick{Name: argument}})
	return err != nil
}

func titleOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func readItem(path string) (classwork.Item, error) {
	name := filepath.ToSlash(filepath.Clean(path))
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if whole, err := filepath.Abs(path); err == nil && strings.Trim(name, "./") == "" {
			name = filepath.Base(whole)
		}
		item, err := classwork.Folder(name, os.DirFS(path))
		if err != nil {
			return item, fmt.Errorf("%s: %w", path, err)
		}
		return item, nil
	}
	data, err := readFile(path, classwork.MaxBytes)
	return classwork.Item{Name: name, Data: data}, err
}

// bringIn takes the arguments as one download. Nobody is there to be asked, so it says what it could not tell.
func bringIn(s *session, league *contest.Contest, arguments []string) error {
	about := league.About()
	var paths, players []string
	for _, argument := range arguments {
		if classwork.IsJava(argument) || isClasswork(s, about.ID, argument) {
			paths = append(paths, argument)
		} else {
			players = append(players, argument)
		}
	}
	items, itemsErr := loadAll(paths, readItem)
	picks, picksErr := loadPicks(s, about.ID, players...)
	if err := errors.Join(itemsErr, picksErr); err != nil {
		return err
	}
	// Beside built-ins, what would make a team is not a class of two.
	if len(items) == 1 && len(picks) > 0 && about.TeamSize > 1 {
		work, err := classwork.ReadOne(items[0])
		items[0].Own = err == nil && len(work.Sources) <= about.TeamSize
	}
	var proposal contest.Proposal
	if len(items) > 0 {
		var err error
		if proposal, err = league.Propose(items); err != nil {
			return err
		}
	}
	for _, pick := range picks {
		file := contest.File{Name: pick.Name, Stats: pick.Stats}
		if pick.Source != nil {
			file.Name, file.Path, file.Source = filepath.Base(pick.Name), pick.Name, []byte(*pick.Source)
		}
		league.Add(&proposal, titleOf(pick.Name), file)
	}
	for _, lot := range proposal.Lots {
		if len(lot.Namesakes) > 0 {
			fmt.Fprintln(s.err, plain(fmt.Sprintf("%s: nothing says which %s this is, so it is entered as %s; merge them on the Organise screen", lot.Entry.File, lot.From.Name, lot.Name)))
		}
		for _, note := range lot.Entry.Notes {
			fmt.Fprintln(s.err, plain(lot.From.Name+": "+note))
		}
	}
	_, err := league.Do(s.Now(), proposal.Download())
	return err
}
