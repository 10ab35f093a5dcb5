package java

import (
	"strings"
	"unicode/utf16"

	"botarena/bots/java/internal/check"
	catalogue "botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// Suggestion is a name that a program can use.
type Suggestion struct {
	Name string `json:"name"`
	// Kind is variable, field, constant, method, constructor, class or package.
	Kind      string `json:"kind"`
	Signature string `json:"signature,omitempty"`
	Doc       string `json:"doc,omitempty"`
	// Import is the class to import first, if any.
	Import string `json:"import,omitempty"`
}

func suggestions(names []check.Completion) []Suggestion {
	list, seen := make([]Suggestion, 0, len(names)), map[Suggestion]bool{}
	for _, c := range names {
		if s := (Suggestion{c.Name, string(c.Kind), c.Signature, c.Doc, c.Import}); !seen[s] {
			list, seen[s] = append(list, s), true
		}
	}
	return list
}

// Complete lists the names that can stand at an offset in unfinished source, the nearest first. The
// offset counts UTF-16 units. The word that it touches is ignored: the editor matches that against the names.
func Complete(source string, offset int) []Suggestion {
	if len(source) > MaxSourceBytes {
		return suggestions(nil)
	}
	cut := len(source)
	for i, r := range source {
		if offset <= 0 {
			cut = i
			break
		}
		offset -= utf16.RuneLen(r)
	}
	marked := syntax.NewSource(strings.TrimRightFunc(source[:cut], syntax.IsNamePart) + syntax.Cursor + strings.TrimLeftFunc(source[cut:], syntax.IsNamePart))
	file, _ := syntax.Parse(marked)
	compiler.Lock()
	defer compiler.Unlock()
	return suggestions(check.Complete(checkedLibrary, marked, file))
}

// ReferenceClass is a class of the library, with the members that it declares itself.
type ReferenceClass struct {
	Package   string `json:"package"`
	Name      string `json:"name"`
	Signature string `json:"signature"`
	Doc       string `json:"doc,omitempty"`
	// Parents are the public classes and interfaces that it has further members from, apart from Object.
	Parents []string     `json:"parents,omitempty"`
	Members []Suggestion `json:"members"`
}

// Reference lists all that the library offers a bot, by package and name.
func Reference() []ReferenceClass {
	compiler.Lock()
	defer compiler.Unlock()
	var list []ReferenceClass
	for _, pkg := range catalogue.Packages() {
		for _, entry := range catalogue.InPackage(pkg) {
			list = appendReference(list, checkedLibrary.Class(entry.QualifiedName()))
		}
	}
	return list
}

func appendReference(list []ReferenceClass, class *types.Class) []ReferenceClass {
	if !class.Flags.Has(syntax.Public) {
		return list
	}
	self, members := check.Describe(class)
	entry := ReferenceClass{Package: class.Package, Name: class.String(), Signature: self.Signature, Doc: self.Doc, Members: suggestions(members)}
	for _, super := range class.Supers()[1:] {
		if super.Class.Flags.Has(syntax.Public) && !types.IsObject(super) {
			entry.Parents = append(entry.Parents, super.Class.String())
		}
	}
	list = append(list, entry)
	for _, member := range class.MemberClasses() {
		list = appendReference(list, member)
	}
	return list
}
