package submission

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"botarena/bots/internal/school"
	"botarena/bots/java"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/match"
	"botarena/engine/tournament"
)

// packagePrefix is followed by the school's name.
const packagePrefix = school.Model + "."

// A whole project, packed by mistake, is not gone through file by file.
const (
	maxListed          = 2 * tournament.SquadSize
	maxMistakesPerFile = 10
)

// source is a .java file and what the compiler made of it.
type source struct {
	name string
	data []byte
	java.Outline
	mistakes []java.Diagnostic
	digimon  digiwar.Entrant
	warnings []java.Warning
}

func check(name string, entries []Entry, unreadable error, settings digiwar.Settings) *Report {
	r := &Report{Archive: match.CleanName(name)}
	if cause, is := errors.AsType[*fs.PathError](unreadable); is {
		unreadable = fmt.Errorf("cannot read %s: %w", cause.Path, cause.Err)
	}
	if unreadable != nil {
		r.refuse("", 0, "%s", unreadable)
		return r
	}
	sources := r.checkContents(entries)
	for _, source := range sources {
		source.compile()
		if err := source.reservedPackage(); err != nil {
			r.refuse("", 0, "%s", err)
			return r
		}
	}
	r.findSchool(sources)
	for i, source := range sources {
		r.checkPackage(source)
		r.checkStandsAlone(source, sources[:i])
		r.checkCompiles(source, sources)
	}
	if r.Accepted() {
		r.accept(sources, settings)
	}
	return r
}

func (r *Report) refuse(file string, line int, format string, args ...any) {
	r.Problems = append(r.Problems, Finding{file, line, fmt.Sprintf(format, args...)})
}

func (r *Report) warn(file string, line int, format string, args ...any) {
	r.Warnings = append(r.Warnings, Finding{file, line, fmt.Sprintf(format, args...)})
}

func named(entries []Entry, extensions ...string) (found []*source) {
	for _, entry := range entries {
		if slices.ContainsFunc(extensions, entry.hasExtension) {
			found = append(found, &source{name: match.CleanName(entry.name()), data: entry.Data})
		}
	}
	slices.SortStableFunc(found, func(a, b *source) int { return strings.Compare(a.name, b.name) })
	return found
}

func (r *Report) checkContents(entries []Entry) []*source {
	sources, classes := slices.DeleteFunc(named(entries, ".java"), (*source).describesProject), named(entries, ".class")
	if len(sources) != tournament.SquadSize {
		found := fmt.Sprintf("%d .java files were found", len(sources))
		if len(sources) == 1 {
			found = "1 .java file was found"
		}
		r.refuse("", 0, "%s, and exactly %d are needed", found, tournament.SquadSize)
	}
	if len(sources) < tournament.SquadSize {
		r.explainMissing(entries)
	}
	for _, class := range classes[:min(len(classes), maxListed)] {
		r.refuse(class.name, 0, "compiled .class files are not allowed: hand in the .java files only")
	}
	if len(classes) > maxListed {
		r.refuse("", 0, "there are more .class files, %d in all", len(classes))
	}
	return sources[:min(len(sources), maxListed)]
}

// explainMissing points at the files that may have been meant to count.
func (r *Report) explainMissing(entries []Entry) {
	listed := len(r.Problems) + maxListed
	for _, file := range named(entries, ".rar", ".zip", ".txt", ".rtf", ".doc", ".docx") {
		switch extension := strings.ToLower(path.Ext(file.name)); {
		case len(r.Problems) == listed:
			return
		case extension == ".rar" || extension == ".zip":
			r.refuse(file.name, 0, "an archive inside a submission is not opened: hand that archive in by itself")
		case strings.EqualFold(path.Ext(stem(file.name)), ".java"):
			r.refuse(file.name, 0, "its name ends in %s, which Windows may hide: save it as plain text called %s", extension, stem(file.name))
		}
	}
}

func (s *source) compile() {
	program, err := java.Compile(s.name, s.data)
	if err == nil {
		s.Outline, s.warnings = program.Outline, program.Warnings()
		s.digimon, err = program.Digimon()
	}
	if failure, is := errors.AsType[*java.CompileError](err); is {
		s.Outline, s.mistakes = failure.Outline, failure.Diagnostics
	}
}

func (s *source) describesProject() bool { return java.DescribesProject(s.name) }

var schoolPackage = regexp.MustCompile(`(?m)^\W*package\s+` + regexp.QuoteMeta(packagePrefix) + `([a-z]+)\s*;`)

// reservedPackage finds the one mistake behind the many that a package such as class brings.
func (s *source) reservedPackage() error {
	if found := schoolPackage.FindSubmatch(s.data); len(s.mistakes) > 0 && found != nil {
		return school.CheckWord(string(found[1]))
	}
	return nil
}

// unread is whether the compiler gave up before it knew what the file declares.
func (s *source) unread() bool { return len(s.mistakes) > 0 && len(s.Types) == 0 }

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// findSchool takes the one that most packages name. The archive's name breaks a tie.
func (r *Report) findSchool(sources []*source) {
	votes := map[string]int{}
	for _, source := range sources {
		name, inModel := strings.CutPrefix(source.Package, packagePrefix)
		if !inModel || strings.Contains(name, ".") || match.CheckName(name) != nil {
			continue
		}
		if votes[name] += 2; strings.EqualFold(name, stem(r.Archive)) {
			votes[name] |= 1
		}
		if votes[name] > votes[r.School] {
			r.School = name
		}
	}
}

func (r *Report) checkPackage(s *source) {
	wanted := packagePrefix + cmp.Or(r.School, "<school>")
	switch {
	case s.Package == wanted || s.Package == "" && s.unread():
	case s.Package == "":
		r.refuse(s.name, 1, "it names no package, and must begin with: package %s;", wanted)
	default:
		r.refuse(s.name, s.PackageLine, "its package is %.120s, and must be %s", s.Package, wanted)
	}
}

// own is the top-level type that the file is for.
func (s *source) own() java.Type {
	for _, fits := range []func(java.Type) bool{
		func(t java.Type) bool { return t.Name == stem(s.name) },
		func(t java.Type) bool { return t.Extends == "Digimon" },
		func(java.Type) bool { return true },
	} {
		if i := slices.IndexFunc(s.Types, fits); i >= 0 {
			return s.Types[i]
		}
	}
	return java.Type{Name: stem(s.name)}
}

func (r *Report) checkStandsAlone(s *source, earlier []*source) {
	own := s.own()
	for _, declared := range s.Types[:min(len(s.Types), maxMistakesPerFile)] {
		if declared != own {
			r.refuse(s.name, declared.Line, "%.80s is a second top-level class: declare it inside %.80s", declared.Name, own.Name)
		}
	}
	for _, other := range earlier {
		if other.name == s.name {
			r.refuse(s.name, 0, "there are two files of this name: keep one")
			return
		}
		if other.own().Name == own.Name {
			copied, original := s, other
			if own.Name == stem(s.name) {
				copied, original = other, s
			}
			r.refuse(copied.name, copied.own().Line, "%.80s is declared in %s too, and the ten digimons must be different classes", own.Name, original.name)
			return
		}
	}
}

func (r *Report) checkCompiles(s *source, all []*source) {
	for _, mistake := range s.mistakes[:min(len(s.mistakes), maxMistakesPerFile)] {
		missing := mistake.UnknownName[strings.LastIndexByte(mistake.UnknownName, '.')+1:]
		message := mistake.Message
		if slices.ContainsFunc(all, func(other *source) bool { return other != s && other.own().Name == missing }) {
			message = fmt.Sprintf("it uses %s, another of the ten, and each digimon must stand alone: copy what it needs into %s", missing, s.name)
		} else if mistake.Hint != "" {
			message += " (" + mistake.Hint + ")"
		}
		if finding := (Finding{s.name, mistake.Line, message}); !slices.Contains(r.Problems, finding) {
			r.Problems = append(r.Problems, finding)
		}
	}
	if more := len(s.mistakes) - maxMistakesPerFile; more > 0 {
		r.refuse(s.name, 0, "it has %s", match.Count(more, "more mistake"))
	}
}

func (r *Report) accept(sources []*source, settings digiwar.Settings) {
	if !strings.EqualFold(stem(r.Archive), r.School) {
		r.warn("", 0, "the files' package names the school %s, and the submission is called %s", strings.ToUpper(r.School), r.Archive)
	}
	for _, s := range sources {
		file := event.File{Name: s.name, Source: s.data, Digimon: s.digimon.Name, Points: s.digimon.Points, Meter: java.MeterVersion}
		r.digimons = append(r.digimons, s.digimon)
		if own := s.own(); own.Name != stem(s.name) {
			r.warn(s.name, own.Line, "its class is %s, and it fights under that name", s.digimon.Name)
		}
		for _, warning := range s.warnings {
			if warning.Code == java.UnreadStats {
				r.warn(s.name, warning.Line, "%s (%s)", warning.Message, warning.Hint)
			}
		}
		if cuts := s.digimon.Points.Cuts(); len(cuts) > 0 {
			r.warn(s.name, 0, "its stats are over the %d-point budget, which cuts %s", digiwar.Budget, strings.Join(cuts, ", "))
		}
		if fault := trial(s.digimon, settings); fault != nil {
			r.warn(s.name, fault.Line, "in a trial fight, %s", fault.Message)
			file.Fault = fault.Message
		}
		r.Files = append(r.Files, file)
	}
}
