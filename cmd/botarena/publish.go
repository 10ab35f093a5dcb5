package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/cmd/botarena/internal/site"
	"botarena/internal/contest"
	"botarena/internal/publish"
)

type publishCommand struct {
	File   string         `arg:"" name:"contest-file" help:"An exported league or match day."`
	Folder string         `arg:"" help:"Where to put the site: a new or empty folder, or one that was published to before."`
	Names  publish.Naming `enum:"names,initials,aliases" default:"names" help:"What entrants are called on it: names, initials or aliases."`
}

func (publishCommand) Help() string {
	return example("botarena publish 9B.contest.json results --names aliases")
}

func (c *publishCommand) Run(s *session) error {
	if site.Files == nil {
		return errors.New("the site has to be built first: run ./build.sh, then dist/botarena publish")
	}
	opened, err := readContest(s, c.File)
	if err != nil {
		return err
	}
	earlier, err := earlierSite(c.Folder)
	if err != nil {
		return err
	}
	workers := runtime.GOMAXPROCS(0)
	if _, err := settle(s, opened, workers, false); err != nil {
		return err
	}
	results, err := publish.New(opened, c.Names)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	files := make([]publish.File, results.Matches())
	err = eachWithRunner(s, "matches", workers, len(files), func(runner *contest.Runner, i int) (err error) {
		files[i], err = results.Match(runner, i)
		return err
	})
	if err != nil {
		return err
	}
	pages, pagesErr := results.Pages()
	viewer, viewerErr := viewerFiles(site.Files)
	if err := errors.Join(pagesErr, viewerErr); err != nil {
		return err
	}
	if err := replaceSite(c.Folder, earlier, slices.Concat(pages, viewer, files)); err != nil {
		return err
	}
	fmt.Fprintf(s.out, "Published to %s, with %d to watch. Put the whole folder on any web server.\n", plain(c.Folder), len(files))
	if c.Names != publish.Names {
		var rows []table.Row
		for _, disguise := range results.Key {
			rows = append(rows, table.Row{disguise.Name, disguise.Shown})
		}
		fmt.Fprintln(s.out)
		printTable(s.out, table.Row{"Entrant", "Shown as"}, rows)
	}
	return nil
}

func viewerFiles(built fs.FS) (files []publish.File, err error) {
	list, err := fs.ReadFile(built, publish.ViewerList)
	var paths []string
	if err == nil {
		err = json.Unmarshal(list, &paths)
	}
	for _, path := range paths {
		data, readErr := fs.ReadFile(built, path)
		files, err = append(files, publish.File{Path: path, Text: string(data)}), errors.Join(err, readErr)
	}
	return files, err
}

// earlierSite lists what was published to a folder before, which may hold names that are now to be hidden.
// It refuses a folder that is in other use.
func earlierSite(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fileError("read", folder, err)
	}
	front, _ := os.ReadFile(filepath.Join(folder, "index.html")) // without one, it is not a site of ours
	if !bytes.Contains(front, []byte(publish.Mark)) {
		if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }) {
			return nil, fmt.Errorf("%s holds other files: name a new or empty folder", folder)
		}
		return nil, nil
	}
	for _, pattern := range []string{"entrant-*.html", "matches/*.json"} {
		found, _ := fs.Glob(os.DirFS(folder), pattern) // fails only for a bad pattern
		paths = append(paths, found...)
	}
	return paths, nil
}

func replaceSite(folder string, earlier []string, files []publish.File) error {
	for _, path := range earlier {
		if err := os.Remove(filepath.Join(folder, path)); err != nil {
			return fileError("remove", filepath.Join(folder, path), err)
		}
	}
	// The front page is the first, so a folder that could not be finished can be tried again.
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if err == nil {
			err = os.WriteFile(path, []byte(file.Text), 0o644)
		}
		if err != nil {
			return fileError("write", path, err)
		}
	}
	return nil
}
