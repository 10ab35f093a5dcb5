package contest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/event"
	"botarena/internal/refusal"
)

// Entry is what was handed in, once it has been checked.
type Entry struct {
	// File is where it was found.
	File string `json:"file"`
	// Files are those that play, the first of them active.
	Files []File `json:"files"`
	// Fingerprint is a SHA-256: of the file, or for an archive or several files as `digiwar check` works it out.
	Fingerprint string `json:"fingerprint"`
	// Problems keep it from playing, and Notes do not.
	Problems []Problem `json:"problems,omitempty"`
	Notes    []string  `json:"notes,omitempty"`
	// Likeness is the same for entries that differ only in comments and spacing, and Example is the one that it is like.
	Likeness string `json:"likeness,omitempty"`
	Example  string `json:"example,omitempty"`
	// Squad is a tournament's submission, in place of Files.
	Squad *event.Submit `json:"squad,omitempty"`
}

// File is a Java file, or with no Source a built-in or a plan.
type File struct {
	Name string `json:"name"`
	// Path is where it lay in a download.
	Path   string `json:"path,omitempty"`
	Source []byte `json:"source,omitempty"`
	// Stats are keyed in for a digimon, in place of its own.
	Stats string `json:"stats,omitempty"`
}

func (f File) pick() roster.Pick {
	pick := roster.Pick{Name: f.Name, Stats: f.Stats}
	if f.Source != nil {
		pick.Source = new(string(f.Source))
	}
	return pick
}

// Problem is why an entry cannot play. Its place is empty where it has none.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	switch {
	case p.Column > 0:
		return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
	case p.Line > 0:
		return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	case p.File != "":
		return p.File + ": " + p.Message
	}
	return p.Message
}

// Playable is whether the entry has no problems.
func (e *Entry) Playable() bool { return len(e.Problems) == 0 }

func (e *Entry) hasSource() bool { return len(e.Files) > 0 && len(e.Files[0].Source) > 0 }

func (e *Entry) isBuiltIn() bool { return e.Playable() && !e.hasSource() }

func (e *Entry) sameAs(other *Entry) bool {
	return other != nil && e.Fingerprint == other.Fingerprint && slices.Equal(e.Problems, other.Problems)
}

// check refuses what no Check can have made.
func (e *Entry) check() error {
	if e.Playable() && (len(e.Files) == 0 || len(e.Fingerprint) != len(event.File{}.Fingerprint())) {
		return refusal.New(Invalid, "the entry has not been checked")
	}
	return nil
}

func fingerprintOf(files []File, packed bool) string {
	listed := make([]event.File, len(files))
	for i, file := range files {
		if listed[i] = (event.File{Name: file.Name, Source: file.Source}); file.Stats != "" {
			listed[i].Name, packed = file.Name+"@"+file.Stats, true
		}
	}
	if len(listed) == 1 && !packed {
		return string(listed[0].Fingerprint())
	}
	return string(event.FingerprintOfAll(listed))
}

func (e *Entry) asFile() (name string, data []byte, err error) {
	if len(e.Files) == 1 {
		return e.Files[0].Name, e.Files[0].Source, nil
	}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, file := range e.Files {
		entry, err := writer.Create(file.Name)
		if err == nil {
			_, err = entry.Write(file.Source)
		}
		if err != nil {
			return "", nil, err
		}
	}
	name = path.Base(e.File)
	err = writer.Close()
	return strings.TrimSuffix(name, path.Ext(name)) + ".zip", packed.Bytes(), err
}
