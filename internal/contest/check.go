package contest

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"botarena/bots/java"
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/match"
	"botarena/internal/archive"
	"botarena/internal/classwork"
	"botarena/internal/refusal"
)

// MaxEntryBytes is the size of the largest archive that an entrant may hand in.
const MaxEntryBytes = classwork.MaxOwnBytes

// MaxSourceBytes is the size of the largest Java file.
const MaxSourceBytes = java.MaxSourceBytes

// maxListed is how many problems, or names of files, an entry's owner is told.
const maxListed = 10

// Check is the job of checking what one entrant has handed in. It holds all that it needs.
type Check struct {
	Setup Setup `json:"setup"`
	// Settings are a tournament's, for its trial fights.
	Settings *digiwar.Settings `json:"settings,omitempty"`
	Name     string            `json:"name"`
	Data     []byte            `json:"data"`
}

// Check makes the job for a Java file or an archive.
func (c *Contest) Check(name string, data []byte) Check {
	check := Check{Setup: c.setup, Name: match.CleanName(path.Base(archive.CleanPath(name))), Data: data}
	if c.day != nil {
		check.Settings = new(c.day.Setup().Settings)
	}
	return check
}

// Check compiles the entry. Whatever is wrong with it is among its Problems.
func (r *Runner) Check(c Check) Entry {
	if c.Settings != nil {
		return squadEntry(submission.Archive(c.Name, c.Data, *c.Settings))
	}
	judge, err := r.refereeOf(c.Setup)
	if err != nil {
		return unplayable(c.Name, Problem{Message: err.Error()})
	}
	if !archive.Is(c.Data) && (classwork.IsJava(c.Name) || !classwork.Wanted(c.Name)) {
		return judge.entry([]File{{Name: c.Name, Source: append([]byte{}, c.Data...)}})
	}
	work, err := classwork.ReadOne(classwork.Item{Name: c.Name, Data: c.Data})
	if err != nil {
		return unplayable(c.Name, Problem{Message: err.Error()})
	}
	work.Place = c.Name
	entry, _ := judge.entryOf(work, nil)
	if entry.File = c.Name; entry.Playable() {
		entry.Fingerprint = fingerprintOf(entry.Files, true)
	}
	return entry
}

// EntryOf checks files that have been chosen already, such as some of a Lot's Choices.
func (c *Contest) EntryOf(files []File) (Entry, error) {
	if len(files) == 0 || len(files) > c.judge.about.TeamSize {
		return Entry{}, refusal.New(Invalid, "an entry is %s", c.judge.entryInWords())
	}
	return c.judge.entry(files), nil
}

func unplayable(file string, problems ...Problem) Entry {
	return Entry{File: file, Files: []File{}, Problems: problems}
}

func squadEntry(report *submission.Report) Entry {
	entry := unplayable(report.Archive)
	for _, found := range report.Problems {
		entry.Problems = append(entry.Problems, Problem{File: found.File, Line: found.Line, Message: found.Message})
	}
	if submit, accepted := report.Step(nil, event.Delivery{}).(*event.Submit); accepted {
		entry.Squad, entry.Notes, entry.Fingerprint = submit, submit.Warnings, string(event.FingerprintOfAll(submit.Files))
	}
	return entry
}

func (r *referee) entryInWords() string {
	if r.about.TeamSize == 1 {
		return "one file"
	}
	return fmt.Sprintf("at most %d files", r.about.TeamSize)
}

// entryOf finds the entry in a person's work. If there are too many bots in it, they are the
// choices, and only the names of the files that played before can settle the matter.
func (r *referee) entryOf(work classwork.Work, before *Entry) (entry Entry, choices []File) {
	bots, notes := r.botsAmong(work.Sources)
	switch {
	case len(bots) == 0:
		return unplayable(work.Place, r.whyNoBot(work)...), []File{}
	case len(bots) <= r.about.TeamSize:
		entry, choices = r.entry(bots), []File{}
	default:
		same := slices.DeleteFunc(slices.Clone(bots), func(bot File) bool {
			return before == nil || !slices.ContainsFunc(before.Files, func(old File) bool { return old.Name == bot.Name })
		})
		if len(same) == 0 || len(same) != len(before.Files) {
			told := fmt.Sprintf("there are %d files that could play (%s), and an entry is %s: say which, or hand in only that", len(bots), listed(bots), r.entryInWords())
			return unplayable(work.Place, Problem{Message: told}), bots
		}
		entry, choices = r.entry(same), bots
		notes = append(notes, fmt.Sprintf("Of %d files that could play, %s was taken, as last time.", len(bots), listed(same)))
	}
	for _, unread := range work.Unread {
		notes = append(notes, fmt.Sprintf("%s could not be opened: %s.", unread.Name, unread.Why))
	}
	entry.Notes = append(entry.Notes, notes...)
	return entry, choices
}

// botsAmong leaves out helpers, second copies, and examples that came with the project. A lone
// file is the bot whatever it holds, so that the compiler says what is wrong with it.
func (r *referee) botsAmong(sources []classwork.Source) (bots []File, notes []string) {
	var examples []File
	seen := map[string]bool{}
	for _, source := range sources {
		file, code := File{Name: source.Name, Path: source.Path, Source: append([]byte{}, source.Data...)}, bareCode(source.Data)
		switch {
		case len(sources) > 1 && !r.extendsPlayer.MatchString(code) || seen[string(source.Data)]:
		case r.exampleLike(likeness(code)) != "":
			examples = append(examples, file)
		default:
			bots = append(bots, file)
		}
		seen[string(source.Data)] = true
	}
	switch {
	case len(bots) == 0 || len(bots)+len(examples) <= r.about.TeamSize:
		bots = append(bots, examples...)
	case len(examples) > 0:
		notes = append(notes, fmt.Sprintf("Unchanged examples were passed over: %s.", listed(examples)))
	}
	slices.SortFunc(bots, func(a, b File) int { return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.Path, b.Path)) })
	return bots, notes
}

func (r *referee) whyNoBot(work classwork.Work) (problems []Problem) {
	for _, unread := range work.Unread[:min(len(work.Unread), maxListed)] {
		problems = append(problems, Problem{File: unread.Name, Message: unread.Why.Error()})
	}
	switch {
	case len(work.Sources) > 0:
		return append(problems, Problem{Message: fmt.Sprintf("none of the %d .java files has a class that extends %s", len(work.Sources), r.about.Superclass)})
	case len(problems) > 0:
		return problems
	case len(work.Others) > 0:
		return []Problem{{Message: fmt.Sprintf("there is no .java file, only %s: hand in the Java source", shortList(work.Others))}}
	}
	return []Problem{{Message: "there is no .java file: hand in the Java source"}}
}

func listed(files []File) string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	return shortList(names)
}

func shortList(names []string) string {
	if len(names) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxListed], ", "), len(names)-maxListed)
	}
	return strings.Join(names, ", ")
}

// entry compiles the files that are to play.
func (r *referee) entry(files []File) Entry {
	entry := Entry{File: cmp.Or(files[0].Path, files[0].Name), Files: files, Fingerprint: fingerprintOf(files, false)}
	var code strings.Builder
	for _, file := range files {
		_, err := r.load([]File{file})
		entry.Problems = append(entry.Problems, problemsOf(file, err)...)
		code.WriteString(bareCode(file.Source))
		if len(file.Source) > MaxSourceBytes {
			entry.Files = []File{}
		}
	}
	if entry.Playable() && code.Len() > 0 {
		entry.Likeness = likeness(code.String())
		entry.Example = r.exampleLike(entry.Likeness)
	}
	return entry
}

func problemsOf(file File, err error) (problems []Problem) {
	failure, compiled := errors.AsType[*java.CompileError](err)
	switch {
	case err == nil:
		return nil
	case !compiled:
		return []Problem{{File: file.Name, Message: err.Error()}}
	}
	for _, mistake := range failure.Diagnostics[:min(len(failure.Diagnostics), maxListed)] {
		problem := Problem{file.Name, mistake.Line, mistake.Column, mistake.Message}
		if mistake.Hint != "" {
			problem.Message += " (" + mistake.Hint + ")"
		}
		problems = append(problems, problem)
	}
	return problems
}
