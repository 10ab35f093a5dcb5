// Package backup reads the ZIP that the workbench's Download all gives, and any other archive of Java files.
package backup

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"botarena/bots/java"
	"botarena/internal/archive"
	"botarena/internal/classwork"
)

// The limits of an archive, packed or unpacked.
const (
	MaxBytes   = 32 << 20
	MaxEntries = 5000
)

const (
	indexName = "bot-arena.json"
	format    = "botarena-library"
	version   = 1
)

// Index lists what the Java files alone do not say. An archive need not have one.
type Index struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Bots    []Entry `json:"bots"`
}

// Entry is what is known of one file.
type Entry struct {
	// File is its path, from the index's folder.
	File  string `json:"file"`
	Game  string `json:"game,omitempty"`
	Label string `json:"label,omitempty"`
	// Edited is in milliseconds since 1970.
	Edited  int64     `json:"edited,omitempty"`
	Plan    *Plan     `json:"plan,omitempty"`
	Mission *Progress `json:"mission,omitempty"`
	Beaten  []Win     `json:"beaten,omitempty"`
}

// Win is a gauntlet in which a bot beat a boss: its mean share of the points, and the interval around that.
type Win struct {
	Boss string  `json:"boss"`
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Plan is what a bot without code was made from.
type Plan struct {
	Steps string `json:"steps"`
	Stats string `json:"stats,omitempty"`
}

// Progress is how far the work on a mission has got.
type Progress struct {
	ID string `json:"id"`
	// Stars are the most that it has earned, and Hints how many have been shown.
	Stars uint8 `json:"stars"`
	Hints uint8 `json:"hints"`
	// Text is the file of a mission that is not built in.
	Text string `json:"text,omitempty"`
}

// Bot is one Java file.
type Bot struct {
	Entry
	Data []byte `json:"data"`
}

func isIndex(name string) bool { return strings.EqualFold(path.Base(name), indexName) }

// isScaffolding is true of what a project holds beside its bots: an IDE's files, and the games' own classes.
func isScaffolding(name string, api map[string]string) bool {
	for class := range api {
		if strings.HasSuffix("/"+name, "/"+class) {
			return true
		}
	}
	return java.DescribesProject(path.Base(name))
}

// Read gives an archive's bots in its own order.
func Read(data []byte) ([]Bot, error) {
	reader := archive.Reader{MaxBytes: MaxBytes, MaxEntries: MaxEntries, Wanted: func(name string) bool { return classwork.IsJava(name) || isIndex(name) }}
	files, err := reader.Unpack(data)
	if errors.Is(err, archive.ErrTooLarge) || errors.Is(err, archive.ErrTooMany) {
		err = fmt.Errorf("%w: the limits are %d MB and %d files", err, MaxBytes>>20, MaxEntries)
	}
	if err != nil {
		return nil, err
	}
	known, err := entriesIn(files)
	if err != nil {
		return nil, err
	}
	var bots []Bot
	api := java.API(java.Rocket)
	maps.Copy(api, java.API(java.Digiwar))
	for _, file := range files {
		if entry, listed := known[strings.ToLower(file.Path)]; classwork.IsJava(file.Path) && (listed || !isScaffolding(file.Path, api)) {
			entry.File = file.Path
			bots = append(bots, Bot{entry, file.Data})
		}
	}
	if len(bots) == 0 {
		return nil, errors.New("it holds no bot's .java file")
	}
	return bots, nil
}

// entriesIn reads the index, if there is one. The keys are the files' whole paths, in lower case.
func entriesIn(files []archive.File) (map[string]Entry, error) {
	known := map[string]Entry{}
	at := slices.IndexFunc(files, func(file archive.File) bool { return isIndex(file.Path) })
	if at < 0 {
		return known, nil
	}
	var index Index
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), files[at].Data)
	if err == nil {
		err = json.Unmarshal(text, &index)
	}
	switch {
	case index.Version > version:
		return nil, errors.New("it is from a newer Bot Arena: reload the page, and try again")
	case err != nil || index.Format != format:
		return nil, fmt.Errorf("its %s is damaged: unpack it, and import the .java files", indexName)
	}
	for _, entry := range index.Bots {
		known[strings.ToLower(path.Join(path.Dir(files[at].Path), archive.CleanPath(entry.File)))] = entry
	}
	return known, nil
}
