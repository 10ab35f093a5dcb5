// Package submission reads what a school hands in (a RAR, a ZIP or a folder) and
// holds it to every rule of the contest, finding all its problems at once.
//
//	report := submission.Archive("NORTHFIELD.rar", data, digiwar.DefaultSettings())
//	if !report.Accepted() {
//		fmt.Print(report.Letter())
//	}
package submission

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/match"
	"botarena/engine/tournament"
)

// Report is all that checking a submission found.
type Report struct {
	// Archive is the name of the archive or folder.
	Archive string
	// School is the last part of the package that most files name, if any does.
	School string
	// Files are the ten digimons in order of name. A refused submission has none.
	Files []event.File
	// Problems refuse the submission, and Warnings do not.
	Problems, Warnings []Finding

	digimons []digiwar.Entrant
}

// Finding is a problem or a warning. File and Line are empty where it has none.
type Finding struct {
	File    string
	Line    int
	Message string
}

func (f Finding) String() string {
	switch {
	case f.Line > 0:
		return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message)
	case f.File != "":
		return f.File + ": " + f.Message
	default:
		return f.Message
	}
}

// Archive checks a RAR or ZIP file. The settings are for the trial fights.
func Archive(name string, data []byte, settings digiwar.Settings) *Report {
	entries, err := unpack(data)
	return check(name, entries, err, settings)
}

// Listed checks a folder that has been read already, as a browser hands it over.
func Listed(name string, entries []Entry, settings digiwar.Settings) *Report {
	entries, err := readListed(entries)
	return check(name, entries, err, settings)
}

// Path checks the archive or the folder at a path on this computer.
func Path(path string, settings digiwar.Settings) *Report {
	name := path
	if absolute, err := filepath.Abs(path); err == nil {
		name = filepath.Base(absolute)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		entries, err := readFolder(os.DirFS(path))
		return check(name, entries, err, settings)
	}
	file, err := os.Open(path)
	if err != nil {
		return check(name, nil, err, settings)
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return check(name, nil, err, settings)
	}
	return Archive(name, data, settings)
}

// Accepted is whether the submission keeps every rule.
func (r *Report) Accepted() bool { return len(r.Problems) == 0 }

// Contestant is an accepted submission, ready for a tournament.
func (r *Report) Contestant() tournament.School {
	return tournament.School{Name: strings.ToUpper(r.School), Digimons: r.digimons}
}

// Step is what an event is to do with the submission. The school may be nil.
func (r *Report) Step(school *int, delivery event.Delivery) event.Action {
	if !r.Accepted() {
		return &event.Refuse{Archive: r.Archive, Delivery: delivery, Letter: r.Letter()}
	}
	submit := &event.Submit{School: school, Package: r.School, Archive: r.Archive, Delivery: delivery, Files: r.Files}
	for _, warning := range r.Warnings {
		submit.Warnings = append(submit.Warnings, warning.String())
	}
	return submit
}

// Letter is the verdict and every finding, in words that can be forwarded to the school.
func (r *Report) Letter() string {
	var text strings.Builder
	if r.Accepted() {
		fmt.Fprintf(&text, "%s is accepted as the submission of %s.\n", match.Isolate(r.Archive), r.Contestant().Name)
	} else {
		fmt.Fprintf(&text, "%s is refused, with %s to mend.\n", match.Isolate(r.Archive), match.Count(len(r.Problems), "problem"))
	}
	for _, problem := range r.Problems {
		fmt.Fprintf(&text, "- %s\n", problem)
	}
	for _, warning := range r.Warnings {
		fmt.Fprintf(&text, "- Warning: %s\n", warning)
	}
	return text.String()
}

// Loader gives an event its digimons, compiling each file once.
func Loader() event.Loader {
	loaded := map[string]digiwar.Entrant{}
	return func(file event.File) (digimon digiwar.Entrant, err error) {
		if file.Meter > java.MeterVersion {
			return digimon, fmt.Errorf("its steps are counted by meter %d, and this version of Bot Arena has meter %d: update to play it", file.Meter, java.MeterVersion)
		}
		key := fmt.Sprint(file.Fingerprint(), file.Meter, file.Name)
		digimon, known := loaded[key]
		if known {
			return digimon, nil
		}
		if digimon, err = load(file); err == nil {
			loaded[key] = digimon
		}
		return digimon, err
	}
}

func load(file event.File) (digiwar.Entrant, error) {
	if len(file.Source) == 0 {
		return roster.Digimon(roster.Pick{Name: file.Name})
	}
	program, err := java.CompileAccepted(file.Name, file.Source)
	if err != nil {
		return digiwar.Entrant{}, err
	}
	return program.Digimon()
}
