// Package check resolves names and types. It turns a file's syntax into
// classes and typed code, and reports what javac would.
//
// The class library is checked by the same code, but on demand: a file is read
// when one of its classes is first named, a method's signature when a method of
// that name is looked for, and its body when it is first run. Nothing here is
// safe for concurrent use.
package check

import (
	"errors"
	"strings"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// Library holds the library's classes that have been read so far. It never refers to a student's.
type Library struct {
	files map[*library.File]*checker
	lang  map[string]*types.Class
}

// NewLibrary returns a library of which nothing is read yet.
func NewLibrary() *Library {
	return &Library{files: map[*library.File]*checker{}, lang: map[string]*types.Class{}}
}

// Class returns the class with a binary name such as "java.util.Map$Entry", or nil.
func (l *Library) Class(binaryName string) *types.Class {
	names := strings.Split(binaryName, "$")
	entry, ok := library.Find(names[0])
	if !ok {
		return nil
	}
	class := l.file(entry.File).classes[entry.Name]
	for _, member := range names[1:] {
		if class != nil {
			class = class.MemberClass(member)
		}
	}
	return class
}

func (l *Library) langClass(simpleName string) *types.Class {
	class := l.lang[simpleName]
	if class == nil {
		class = l.Class("java.lang." + simpleName)
		l.lang[simpleName] = class
	}
	return class
}

func (l *Library) file(file *library.File) *checker {
	c := l.files[file]
	if c == nil {
		source := syntax.NewSource(file.Source)
		outline, diagnostics := syntax.Outline(source)
		c = newChecker(l, source, outline)
		c.libraryPath, c.report.List = file.Path, diagnostics
		l.files[file] = c
		c.declareClasses()
	}
	return c
}

// CheckFile checks the whole of a library file, as a student's is checked.
func (l *Library) CheckFile(file *library.File) *Result { return l.file(file).checkAll() }

// faults turns a library file's diagnostics into an error.
func (c *checker) faults(diagnostics []diag.Diagnostic) error {
	var faults []error
	for _, d := range diagnostics {
		faults = append(faults, errors.New(d.Format(c.libraryPath)))
	}
	return errors.Join(faults...)
}
